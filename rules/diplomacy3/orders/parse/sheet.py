"""A whole sheet, line by line: orders, titles, comments, and faults with their likely mend."""

import re
from collections.abc import Sequence

from rules.core.board import Board
from rules.core.misread import Misread
from rules.core.orders import Line, Problem, Severity
from rules.core.records import cause
from rules.core.sheet_lines import SheetStyle, sheet_lines
from rules.diplomacy3.model.orders import AnyOrder, CommandMove, Deploy, FleetMove
from rules.diplomacy3.model.position import Unit
from rules.diplomacy3.orders.parse.complete import completion
from rules.diplomacy3.orders.parse.diagnose import diagnose
from rules.diplomacy3.orders.parse.lexicon import Lexicon, lexicon
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.prose import Passage, Subject, understand
from rules.diplomacy3.orders.parse.scan import MOST_WORDS, pauses, scan
from rules.diplomacy3.orders.parse.statements import Statement, Stuck, parse
from rules.diplomacy3.orders.parse.titles import (
    is_heading,
    is_list_item,
    may_be_title,
    may_name_unit,
    opens_list,
)

STYLE = SheetStyle(comment=re.compile(r"//|^#|#(?! ?\d)"))  # "army #1" holds no comment
_MOST_MENDS = 3  # of one line
_PLACING = Deploy | CommandMove | FleetMove


def parse_sheet(
    board: Board, sheet: str, only_army: int | None = None, units: Sequence[Unit] = ()
) -> list[Line[AnyOrder]]:
    """Every line as it reads, legal or not. A nation with only one army need not name it."""
    known = lexicon(board)
    subject = Subject() if only_army is None else Subject.army(only_army)
    lines: list[Line[AnyOrder]] = []
    deployments: list[int] = []  # the indexes of the lines that begin one
    heading = ""  # the verb of the list that is being read
    for line in sheet_lines(sheet, STYLE):
        text = line.text
        if heading and is_list_item(scan(text, known)):
            text = f"{heading} {text}"
        else:
            heading = ""
        try:
            passage = _passage(text, subject, known)
        except Unreadable as fault:
            heading = text if opens_list(scan(text, known)) else heading
            fault.mend = fault.mend or completion(text, fault, board, units)
            mended = _mended(text, fault, subject, known)
            problems = (
                (fault.problem(mended),) if mended else _unless_title(text, fault, known, line.may_be_title)
            )
            lines.append(line.read_as(problems=problems))
            subject = _after_fault(mended or text, subject, known)
            continue
        _amend(lines, passage)
        deployments += [len(lines)] if passage.subject.deploying and not subject.deploying else []
        lines.append(line.read_as(passage.orders))
        commented_out = not text and may_name_unit(scan(line.comment, known))
        subject = Subject() if commented_out else passage.subject
    _warn_of_empty_deployments(lines, deployments)
    return lines


def _passage(text: str, subject: Subject, known: Lexicon) -> Passage:
    scanned = scan(text, known)
    if len(scanned) > MOST_WORDS:
        raise Unreadable("line_too_long", limit=MOST_WORDS)
    try:
        return _understood(parse(scanned), subject)
    except Stuck:
        pass
    try:
        return _understood(parse(scanned, pauses(text, scanned)), subject)
    except Stuck as stuck:
        raise diagnose(text, scanned, stuck, known) from None


def _understood(statements: list[Statement], subject: Subject) -> Passage:
    try:
        return understand(statements, subject)
    except Misread as number:
        raise Unreadable(number.cause.code, **number.cause.values) from None


def _amend(lines: list[Line[AnyOrder]], passage: Passage) -> None:
    for attack, amended in passage.amended:
        for index in reversed(range(len(lines))):
            if any(order is attack for order in lines[index].orders):
                orders = tuple(amended if order is attack else order for order in lines[index].orders)
                lines[index] = lines[index].but(orders=orders)
                break


def _unless_title(text: str, fault: Unreadable, known: Lexicon, on_top: bool) -> tuple[Problem, ...]:
    scanned = scan(text, known)
    if is_heading(text, scanned, on_top):
        return ()
    if on_top and may_be_title(scanned):
        return (_doubt("taken_as_title"),)
    return (fault.problem(),)


def _doubt(code: str) -> Problem:
    return Problem(Severity.DOUBTFUL, cause(code), "D11")


def _mended(text: str, fault: Unreadable, subject: Subject, known: Lexicon) -> str:
    """The line with its misspellings put right, if it then gives an order."""
    for _ in range(_MOST_MENDS):
        if fault.mend is None:
            break
        start, end, replacement = fault.mend
        text = text[:start] + replacement + text[end:]
        try:
            passage = _passage(text, subject, known)
        except Unreadable as next_fault:
            fault = next_fault
        else:
            return text if passage.orders or passage.amended else ""
    return ""


def _warn_of_empty_deployments(lines: list[Line[AnyOrder]], opened: Sequence[int]) -> None:
    for index in opened:
        nearby = lines[index : index + 2]
        if not any(line.problems or any(isinstance(o, _PLACING) for o in line.orders) for line in nearby):
            lines[index] = lines[index].but(problems=(_doubt("deploys_nothing"),))


def _after_fault(text: str, subject: Subject, known: Lexicon) -> Subject:
    """A faulty line may name another unit, and what follows must never go to the one before."""
    scanned = scan(text, known)
    if not may_name_unit(scanned):
        return subject.but(attack=None)
    try:
        named = _understood(parse(scanned[:2]), Subject()).subject
    except (Stuck, Unreadable):
        return Subject()
    return named.but(deploying=any(word.may_be("_DEPLOY") for word in scanned))
