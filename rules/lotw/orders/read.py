"""Reading a whole sheet: the orders in turn, then the stated figures against their sums."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rules.core.clues import Clue
from rules.core.markup import unmarked
from rules.core.misread import Misread, misread, unread
from rules.core.orders import MAX_SHEET_LINES, AsideKind, Line, Problem, Reading
from rules.core.sheet_lines import SheetLine, sheet_lines
from rules.lotw.model import land
from rules.lotw.model.orders import AnyOrder, Move
from rules.lotw.model.sums import Ledger, ledger_of
from rules.lotw.model.view import View
from rules.lotw.orders import check, figures, parse
from rules.lotw.orders.additions import marked_as_attack, offered
from rules.lotw.orders.balances import EVERYWHERE, Balance, Total
from rules.lotw.orders.complete import completed
from rules.lotw.orders.context import ANYWHERE, Context
from rules.lotw.orders.drafts import Dealing, March
from rules.lotw.orders.headings import Heading
from rules.lotw.orders.tokens import scan
from rules.lotw.orders.vocabulary import lexicon_of

_MOST_IN_LINE = 20
# «Ну и чума!» is slang for "how crazy", and a plague can be declared only once in a game.
_EXCLAMATION = re.compile(
    r"\b(?:ну|вот|это|просто|прямо?|какая|вообще|ваще|ама|каква|nu|vot|eto|what a)\b"
    r"(?:(?!объяв|обяв|ob.?yav|declar)[^.:;\d])*\b(?:чума|chuma|plague)\b(?! объяв| обяв)",
    re.IGNORECASE,
)


@dataclass
class _Entry:
    line: SheetLine
    said: parse.Said
    closing: bool = False  # a figure here is a closing one
    orders: list[AnyOrder] = field(default_factory=list)
    stated: Sequence[parse.Stated] = ()
    problems: list[Problem] = field(default_factory=list)


def read(view: View, text: str) -> Reading[AnyOrder]:
    ledger, lexicon = Ledger(view.world, view.faction or ""), lexicon_of(view.world.board)
    lines = sheet_lines(text, parse.STYLE, parse.grammar(lexicon.board))
    entries = [_Entry(line, parse.said(lexicon, line.text) if line.text else parse.Said()) for line in lines]
    most = min(_MOST_IN_LINE, MAX_SHEET_LINES // max(len(lines), 1))  # no more work than the longest sheet
    context, closing = _context(ledger, entries), False
    for entry, below in zip(entries, [*entries[1:], None], strict=False):
        entry.closing = closing = _is_closing(entry.said.opening, closing)
        _read_entry(entry, below, context, most)
        closing = _is_closing(entry.said.heading, closing) or any(isinstance(o, Move) for o in entry.orders)
    sums = ledger_of(view.world, ledger.faction, ledger.orders)
    manoeuvring = view.world.turn and not view.world.war and land.is_played(view.world, view.faction)
    advice = tuple(check.revolt_warnings(sums)) if manoeuvring else ()
    return Reading(tuple(_line(entry, sums) for entry in entries), advice)


def _is_closing(heading: Heading | None, so_far: bool) -> bool:
    return heading.section == "closing" if heading and heading.section in ("opening", "closing") else so_far


def _context(ledger: Ledger, entries: Sequence[_Entry]) -> Context:
    """With what a line says about the lines above it, as well as those below."""
    context, origins = Context(ledger), tuple[str, ...]()
    for entry in entries:
        for draft in entry.said.drafts:
            if isinstance(draft, March):
                origins = draft.origins
            elif isinstance(draft, Dealing):
                context.named.update(draft.factions)
            elif draft.keep is not None:
                context.kept |= dict.fromkeys(draft.places or origins or ledger.opening, draft.keep)
        if entry.said.fault:
            tokens = scan(lexicon_of(ledger.world.board), entry.line.text[: parse.MAX_LINE])
            context.named.update(faction for token in tokens for faction in token.factions)
    return context


def _read_entry(entry: _Entry, below: _Entry | None, context: Context, most: int) -> None:
    line, said, ledger = entry.line, entry.said, context.ledger
    for heading in filter(None, (said.opening, said.heading)):
        context.label = None
        if heading.turn not in (None, ledger.world.turn):
            entry.problems.append(
                check.doubtful("L2.5", "wrong_turn", stated=heading.turn, right=ledger.world.turn)
            )
    if line.may_be_title and not line.text and [aside.kind for aside in line.asides] == [AsideKind.TALK]:
        title = parse.said(lexicon_of(ledger.world.board), line.asides[0].text, False)
        _is_sender(title, entry, context)
    has_colon = ":" in line.typed and unmarked(line.typed).endswith(":")
    label = parse.label_of(said)
    if label and below and (has_colon or line.may_be_title or not context.last or _is_counter(label)):
        context.label, context.last = label, ()
        return
    try:
        orders = [] if _is_sender(said, entry, context) else _orders(entry, context, most)
    except Misread as fault:
        _refuse(entry, fault, context)
    else:
        entry.stated, context.last = said.stated, orders
        _enter(entry, orders, ledger)
    if not line.text and line.problems:
        _doubt(line.typed, context)
    if has_colon or _has_own_place(said, context.label) or (below and below.line.number > line.number + 1):
        context.label = None


def _has_own_place(said: parse.Said, label: object) -> bool:
    """A line with an origin of its own ends the list under «Из 5:»."""
    marches = (draft for draft in said.drafts if isinstance(draft, March))
    return isinstance(label, March) and any(
        (label.origins and its.origins) or (label.targets and its.targets) for its in marches
    )


def _is_counter(label: object) -> bool:
    return isinstance(label, March) and "counterattack" in label.marks


def _is_sender(said: parse.Said, entry: _Entry, context: Context) -> bool:
    match said.drafts:
        case [Dealing("", factions=[faction], marks=marks)] if marks <= {"faction", "place", "dash"}:
            if isinstance(context.label, Dealing):
                return False
            if faction != context.ledger.faction:
                entry.problems.append(check.doubtful("L2.5", "other_sender", faction=faction))
            return True
    return False


def _orders(entry: _Entry, context: Context, most: int) -> list[AnyOrder]:
    said = entry.said
    if said.fault:
        raise said.fault
    if len(said.drafts) + len(said.stated) > most:
        raise misread("crowded_line", limit=most)
    declares_plague = any(isinstance(draft, Dealing) and draft.verb == "plague" for draft in said.drafts)
    if declares_plague and _EXCLAMATION.search(entry.line.typed):
        raise misread("form_plague")
    turn, heading = context.ledger.world.turn, said.opening or said.heading
    if heading and heading.turn not in (None, turn) and any(map(parse.is_order, said.drafts)):
        raise misread("wrong_turn", stated=heading.turn, right=turn)  # they may be meant for that turn
    return completed(said.drafts, context)


def _enter(entry: _Entry, orders: Sequence[AnyOrder], ledger: Ledger) -> None:
    for order in orders:
        if refusal := check.refusal(ledger, order):
            entry.problems.append(refusal)
        else:
            ledger.enter(order)
            entry.orders.append(order)


def _refuse(entry: _Entry, fault: Misread, context: Context) -> None:
    line, board = entry.line, context.ledger.world.board
    if line.may_be_title and not parse.grammar(board).clues(line.text) & ~Clue.FACTION:
        return
    fixed = fault.mended(line.text) or offered(fault.cause, line.text, entry.said.drafts)
    if fault.cause.code == "unknown_word" and fixed:  # the word left out may have been its verb
        fixed = marked_as_attack(fixed, context.ledger) or fixed
    problem = unread(fault.cause, "L6", "" if fixed == line.text else fixed)
    entry.problems = [*(other for other in entry.problems if other.cause != fault.cause), problem]
    _doubt(line.text, context)


def _doubt(text: str, context: Context) -> None:
    """The lines below must not build on one that was refused."""
    tokens = scan(lexicon_of(context.ledger.world.board), text[: parse.MAX_LINE])
    context.last = ()
    if any(token.kind in ("figure", "sum", "slang", "share") for token in tokens):
        funded = {place for token in tokens for place in token.places if place in context.ledger.opening}
        context.doubted |= funded or {ANYWHERE}


def _line(entry: _Entry, sums: Ledger) -> Line[AnyOrder]:
    problems = entry.problems
    for order in entry.orders:
        for advice in check.advice(sums, order):
            is_unmarked = advice.cause.code == "unmarked_attack"
            problems.append(
                advice.but(suggestion=marked_as_attack(entry.line.text, sums)) if is_unmarked else advice
            )
    for stated in entry.stated:
        problems += _wrong_figures(entry, stated, sums)
    line = entry.line.read_as(entry.orders, problems)
    if entry.line.comment and not entry.line.text:  # a line in brackets is a comment, and needs no remark
        line = line.but(problems=tuple(p for p in line.problems if p.cause.code != "taken_as_talk"))
    return line.but(checked=True) if entry.stated else line


def _wrong_figures(entry: _Entry, stated: parse.Stated, sums: Ledger) -> Iterator[Problem]:
    (figure, start, end), text = stated, entry.line.text
    if isinstance(figure, Total):
        wrong = figures.check_total(sums, figure, text[start:end])
    elif figure.place == EVERYWHERE:
        each = (
            _check(entry, figure.but(place=place), "", sums)
            for place in land.provinces_of(sums.world, sums.faction)
        )
        wrong = next(filter(None, each), None)
    else:
        wrong = _check(entry, figure, text[start:end], sums)
    if wrong:
        mended = text[:start] + wrong.suggestion + text[end:]
        yield wrong.but(suggestion=mended if wrong.suggestion and mended != text else "")


def _check(entry: _Entry, balance: Balance, text: str, sums: Ledger) -> Problem | None:
    is_closing = entry.closing or balance.section or any(isinstance(order, Move) for order in entry.orders)
    return (figures.check_closing if is_closing else figures.check_opening)(sums, balance, text)
