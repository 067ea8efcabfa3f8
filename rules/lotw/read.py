"""Reading a whole sheet: the orders in turn, then the stated figures against their sums."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.core.orders import Line, Problem, Reading, numbered
from rules.lotw import check, figures, land, parse
from rules.lotw.ledger import Ledger, ledger_of
from rules.lotw.orders import Move, Order
from rules.lotw.parse import Balance, Heading, Statement, Total
from rules.lotw.spelling import Unreadable, names_place
from rules.lotw.view import View

# A title may name the turn or the date, but has no sum of money and no second number on its own.
_LIKE_AN_ORDER = re.compile(
    r"^#?[0-9]+ ?[-:=] ?[0-9]|(?<![0-9.])[0-9]*00(?![0-9])|(?:^| )#?[0-9]+ (?:.* )?#?[0-9]+(?: |$)"
)
_SENDER = re.compile(r"^(?:faction|фракция):? ", re.IGNORECASE)


@dataclass
class _Entry:
    number: int
    text: str
    body: str = ""  # tidied, without its heading and comment
    heading: Heading | None = None
    statement: Statement | None = None  # none if it was refused
    closing: bool = False  # a figure here is a closing one
    problems: list[Problem] = field(default_factory=list)


def read(view: View, text: str) -> Reading[Order]:
    ledger = Ledger(view.world, view.faction or "")
    entries = [_Entry(number, line) for number, line in numbered(text)]
    closing = False
    for entry in entries:
        entry.closing = closing
        _read_entry(entry, ledger, may_be_title=entry is entries[0] and len(entries) > 1)
        if entry.heading and entry.heading.section in ("opening", "closing"):
            closing = entry.heading.section == "closing"
        closing = closing or isinstance(entry.statement, Move)
    sums = ledger_of(view.world, ledger.faction, ledger.orders)
    manoeuvring = view.world.turn and not view.world.war and land.is_played(view.world, view.faction)
    advice = tuple(check.revolt_warnings(sums)) if manoeuvring else ()
    return Reading(tuple(_line(entry, sums) for entry in entries), advice)


def _read_entry(entry: _Entry, ledger: Ledger, may_be_title: bool) -> None:
    entry.body, entry.heading = parse.split_heading(parse.bare(entry.text))
    if entry.heading and entry.heading.turn not in (None, ledger.world.turn):
        entry.problems.append(
            check.doubtful("L2.5", "wrong_turn", stated=entry.heading.turn, right=ledger.world.turn)
        )
    if not entry.body:
        return
    try:
        _enter(entry, parse.parse(ledger.world.board, entry.body), ledger)
    except Unreadable as error:
        entry.problems.extend(_unreadable(entry.body, error, ledger, may_be_title))


def _enter(entry: _Entry, statement: Statement, ledger: Ledger) -> None:
    if not isinstance(statement, Balance | Total):
        if refusal := check.refusal(ledger, statement):
            entry.problems.append(refusal)
            return
        ledger.enter(statement)
    entry.statement = statement


def _unreadable(body: str, error: Unreadable, ledger: Ledger, may_be_title: bool) -> Iterator[Problem]:
    """Nothing for the line that names the sender, or for a title."""
    if named := ledger.world.board.faction_names.find(_SENDER.sub("", body)):
        if ledger.faction not in named:
            yield check.doubtful("L2.5", "other_sender", faction=named[0])
    elif not may_be_title or error.cause.code != "form_unknown" or _like_an_order(body, ledger):
        mended = body.replace(*error.meant, 1) if error.meant else ""
        yield Problem(error.severity, error.cause, "L6", "" if mended == body else mended)


def _like_an_order(body: str, ledger: Ledger) -> bool:
    words = re.findall(r"[^\W\d]{3,}", body[: parse.MAX_LINE])
    board = ledger.world.board
    places = (word for word in words if names_place(board, word))
    return bool(_LIKE_AN_ORDER.search(body) or any(places) or any(map(parse.is_verb, words)))


def _line(entry: _Entry, sums: Ledger) -> Line[Order]:
    statement, problems = entry.statement, tuple(entry.problems)
    if statement is None:
        return Line(entry.number, entry.text, (), problems)
    if not isinstance(statement, Balance | Total):
        return Line(entry.number, entry.text, (statement,), (*problems, *check.advice(sums, statement)))
    if wrong := _wrong_figure(entry, statement, sums):
        heading = f" {entry.heading.text}" if entry.heading else ""
        problems += (wrong.but(suggestion=wrong.suggestion + heading),)
    return Line(entry.number, entry.text, (), problems)


def _wrong_figure(entry: _Entry, stated: Balance | Total, sums: Ledger) -> Problem | None:
    if isinstance(stated, Total):
        return figures.check_total(sums, stated, entry.body)
    checker = figures.check_closing if entry.closing or stated.section else figures.check_opening
    return checker(sums, stated, entry.body)
