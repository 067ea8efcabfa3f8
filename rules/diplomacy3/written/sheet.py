"""A whole sheet, line by line: orders, titles, comments, and faults with their likely mend."""

from collections.abc import Sequence

from rules.core.board import Board
from rules.core.orders import Line, Problem, Severity, numbered
from rules.core.records import cause
from rules.diplomacy3.orders import AnyOrder, CommandMove, Deploy, FleetMove
from rules.diplomacy3.written.diagnose import diagnose
from rules.diplomacy3.written.lexicon import Lexicon, lexicon, verbs
from rules.diplomacy3.written.parse import Stuck, parse
from rules.diplomacy3.written.problems import Unreadable
from rules.diplomacy3.written.prose import Passage, Subject, understand
from rules.diplomacy3.written.scan import MOST_WORDS, Word, clean, scan

_MOST_MENDS = 3  # of one line
_PLACING = Deploy | CommandMove | FleetMove
_UNITS = ("_ARMY", "_NAVY", "_FLEET", "_GARRISON", "FLEET_NAME", "ORDINAL")


def parse_sheet(board: Board, sheet: str, only_army: int | None = None) -> list[Line[AnyOrder]]:
    """Every line as it reads, legal or not. A nation with only one army need not name it."""
    known, typed = lexicon(board), list(numbered(sheet))
    subject = Subject() if only_army is None else Subject.army(only_army)
    lines: list[Line[AnyOrder]] = []
    deployments: list[int] = []  # the indexes of the lines that begin one
    for number, raw in typed:
        text, comment = clean(raw)
        try:
            passage = _passage(text, subject, known)
        except Unreadable as fault:
            on_top = not lines and len(typed) > 1
            mended = _mended(text, fault, subject, known)
            problems = (fault.problem(mended),) if mended else _unless_title(text, fault, known, on_top)
            lines.append(Line(number, raw, problems=problems))
            subject = _after_unread(mended or text, subject._replace(attack=None), known)
            continue
        _amend(lines, passage)
        deployments += [len(lines)] if passage.subject.deploying and not subject.deploying else []
        lines.append(Line(number, raw, tuple(passage.orders)))
        subject = passage.subject if text else _after_unread(comment, subject, known)
    _warn_of_empty_deployments(lines, deployments)
    return lines


def _passage(text: str, subject: Subject, known: Lexicon) -> Passage:
    scanned = scan(text, known)
    if len(scanned) > MOST_WORDS:
        raise Unreadable("line_too_long", limit=MOST_WORDS)
    try:
        return understand(parse(scanned), subject)
    except Stuck as stuck:
        raise diagnose(text, scanned, stuck, known) from None


def _amend(lines: list[Line[AnyOrder]], passage: Passage) -> None:
    for attack, amended in passage.amended:
        for index in reversed(range(len(lines))):
            if any(order is attack for order in lines[index].orders):
                orders = tuple(amended if order is attack else order for order in lines[index].orders)
                lines[index] = lines[index].but(orders=orders)
                break


def _unless_title(text: str, fault: Unreadable, known: Lexicon, on_top: bool) -> tuple[Problem, ...]:
    scanned = scan(text, known)
    if _is_heading(text, scanned, on_top):
        return ()
    if on_top and (
        scanned[0].may_be("TITLE") or not any(w.may_be(*verbs(), *_UNITS, "KIND") for w in scanned)
    ):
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


def _is_heading(text: str, scanned: Sequence[Word], on_top: bool) -> bool:
    """Such as `Fleets:` or `Persia, turn 3`. Only the top line may have unknown words in it."""
    if len(scanned) == 1 and (text.endswith(":") or scanned[0].may_be("NATION")):
        return True
    others = [word for word in scanned if not word.may_be("TITLE")]
    if len(others) == len(scanned) or any(
        word.may_be(*verbs(), "KIND", "_AMMO", "_PERCENT") for word in others
    ):
        return False
    return on_top or all(
        word.meanings and (word.may_be("NATION") or not word.may_be("PLACE")) for word in others
    )


def _warn_of_empty_deployments(lines: list[Line[AnyOrder]], opened: Sequence[int]) -> None:
    for index in opened:
        nearby = lines[index : index + 2]
        if not any(line.problems or any(isinstance(o, _PLACING) for o in line.orders) for line in nearby):
            lines[index] = lines[index].but(problems=(_doubt("deploys_nothing"),))


def _after_unread(text: str, subject: Subject, known: Lexicon) -> Subject:
    """A faulty line or a comment may name another unit: what follows must never go to the one before."""
    scanned = scan(text, known)
    numbered_unit = any(word.may_be("NUMBER") for word in scanned[:2]) and not all(
        w.meanings for w in scanned[:2]
    )
    if not (numbered_unit or any(word.may_be(*_UNITS) for word in scanned)):
        return subject
    try:
        named = understand(parse(scanned[:2]), Subject()).subject
    except (Stuck, Unreadable):
        return Subject()
    return named._replace(deploying=any(word.may_be("_DEPLOY") for word in scanned))
