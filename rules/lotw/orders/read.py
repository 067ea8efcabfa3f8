"""Reading a whole sheet: the orders in turn, then the stated figures against their sums."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.core.markup import unmarked
from rules.core.misread import Misread, unread
from rules.core.orders import MAX_SHEET_LINES, Line, Problem, Reading
from rules.core.sheet_lines import SheetLine, sheet_lines
from rules.lotw.model import land
from rules.lotw.model.orders import AnyOrder, Move
from rules.lotw.model.sums import Ledger, ledger_of
from rules.lotw.model.view import View
from rules.lotw.orders import check, figures, parse
from rules.lotw.orders.parse import Balance, Heading, Statement, Total
from rules.lotw.orders.spelling import names_place

# A title may name the turn or the date, but has no sum of money and no second number on its own.
_LIKE_AN_ORDER = re.compile(
    r"^#?[0-9]+ ?[-:=] ?[0-9]|(?<![0-9.])[0-9]*00(?![0-9])|(?:^| )#?[0-9]+ (?:.* )?#?[0-9]+(?: |$)"
)
_MOST_IN_LINE = 20
_SENDER = re.compile(r"^(?:faction|фракция):? ", re.IGNORECASE)


@dataclass
class _Entry:
    """One statement of a line."""

    line: SheetLine
    body: str = ""  # tidied, without its heading and comment
    around: tuple[str, str] = ("", "")  # the rest of the line
    verb: str = ""  # that it shares with the rest of the line
    heading: Heading | None = None
    statement: Statement | None = None  # none if it was refused
    closing: bool = False  # a figure here is a closing one
    problems: list[Problem] = field(default_factory=list)


def read(view: View, text: str) -> Reading[AnyOrder]:
    ledger = Ledger(view.world, view.faction or "")
    typed = sheet_lines(text, parse.STYLE)
    most = min(_MOST_IN_LINE, MAX_SHEET_LINES // max(len(typed), 1))  # no more work than the longest sheet
    lines = [_entries(line, most) for line in typed]
    entries = [entry for line in lines for entry in line]
    closing = False
    for entry in entries:
        entry.closing = closing
        _read_entry(entry, ledger, may_be_title=entry.line.may_be_title and len(lines[0]) == 1)
        if entry.heading and entry.heading.section in ("opening", "closing"):
            closing = entry.heading.section == "closing"
        closing = closing or isinstance(entry.statement, Move)
    sums = ledger_of(view.world, ledger.faction, ledger.orders)
    manoeuvring = view.world.turn and not view.world.war and land.is_played(view.world, view.faction)
    advice = tuple(check.revolt_warnings(sums)) if manoeuvring else ()
    return Reading(tuple(_line(line, sums) for line in lines), advice)


def _entries(line: SheetLine, most: int) -> list[_Entry]:
    whole = line.text
    body, heading = parse.split_heading(whole)
    entries, end = [], 0
    for verb, words in parse.split_statements(body, most) or [("", "")]:
        start = whole.index(words, end)
        end = start + len(words)
        entries.append(_Entry(line, words, (whole[:start], whole[end:]), verb))
    entries[-1].heading = heading
    return entries


def _read_entry(entry: _Entry, ledger: Ledger, may_be_title: bool) -> None:
    if entry.heading and entry.heading.turn not in (None, ledger.world.turn):
        entry.problems.append(
            check.doubtful("L2.5", "wrong_turn", stated=entry.heading.turn, right=ledger.world.turn)
        )
    if not entry.body or _is_label(entry, ledger):
        return
    try:
        _enter(entry, parse.parse(ledger.world.board, entry.verb + entry.body, ledger.fresh), ledger)
    except Misread as error:
        entry.problems.extend(_unreadable(entry.body, error, ledger, may_be_title))


def _is_label(entry: _Entry, ledger: Ledger) -> bool:
    """Such as «Переводы:». A plague is the only order of one word."""
    word = entry.body
    alone = word.isalpha() and unmarked(entry.line.typed) == f"{word}:"
    return alone and parse.verb_of(word) != "plague" and not ledger.world.board.faction_names.find(word)


def _enter(entry: _Entry, statement: Statement, ledger: Ledger) -> None:
    if not isinstance(statement, Balance | Total):
        if refusal := check.refusal(ledger, statement):
            entry.problems.append(refusal)
            return
        ledger.enter(statement)
    entry.statement = statement


def _unreadable(body: str, error: Misread, ledger: Ledger, may_be_title: bool) -> Iterator[Problem]:
    """Nothing for the line that names the sender, or for a title."""
    if named := ledger.world.board.faction_names.find(_SENDER.sub("", body)):
        if ledger.faction not in named:
            yield check.doubtful("L2.5", "other_sender", faction=named[0])
    elif not may_be_title or error.cause.code != "form_unknown" or _like_an_order(body, ledger):
        mended = error.mended(body)
        yield unread(error.cause, "L6", "" if mended == body else mended)


def _like_an_order(body: str, ledger: Ledger) -> bool:
    words = re.findall(r"[^\W\d]{3,}", body[: parse.MAX_LINE])
    board = ledger.world.board
    places = (word for word in words if names_place(board, word))
    return bool(_LIKE_AN_ORDER.search(body) or any(places) or any(map(parse.is_verb, words)))


def _line(entries: list[_Entry], sums: Ledger) -> Line[AnyOrder]:
    orders = (e.statement for e in entries if e.statement and not isinstance(e.statement, Balance | Total))
    problems = (
        problem.but(suggestion=problem.suggestion and problem.suggestion.join(entry.around))
        for entry in entries
        for problem in _problems(entry, sums)
    )
    checked = any(isinstance(entry.statement, Balance | Total) for entry in entries)
    return entries[0].line.read_as(orders, problems).but(checked=checked)


def _problems(entry: _Entry, sums: Ledger) -> Iterator[Problem]:
    yield from entry.problems
    if isinstance(entry.statement, Balance | Total):
        if wrong := _wrong_figure(entry, entry.statement, sums):
            yield wrong
    elif entry.statement:
        yield from check.advice(sums, entry.statement)


def _wrong_figure(entry: _Entry, stated: Balance | Total, sums: Ledger) -> Problem | None:
    if isinstance(stated, Total):
        return figures.check_total(sums, stated, entry.body)
    checker = figures.check_closing if entry.closing or stated.section else figures.check_opening
    return checker(sums, stated, entry.body)
