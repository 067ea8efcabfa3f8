"""A whole sheet, line by line: orders, titles, comments, and faults with their likely mend."""

from collections.abc import Sequence

from rules.core.board import Board
from rules.core.orders import Line, Problem, numbered
from rules.diplomacy3.orders import AnyOrder
from rules.diplomacy3.written.diagnose import diagnose
from rules.diplomacy3.written.lexicon import Lexicon, lexicon, verbs
from rules.diplomacy3.written.parse import Stuck, parse
from rules.diplomacy3.written.problems import Unreadable
from rules.diplomacy3.written.prose import Passage, Subject, understand
from rules.diplomacy3.written.scan import Word, clean, scan

_MOST_MENDS = 3  # of one line
_UNITS = ("_ARMY", "_NAVY", "_FLEET", "_GARRISON", "FLEET_NAME", "ORDINAL")


def parse_sheet(board: Board, sheet: str, only_army: int | None = None) -> list[Line[AnyOrder]]:
    """Every line as it reads, legal or not. A nation with only one army need not name it."""
    known, typed = lexicon(board), list(numbered(sheet))
    subject = Subject() if only_army is None else Subject.army(only_army)
    lines: list[Line[AnyOrder]] = []
    for number, raw in typed:
        text, comment = clean(raw)
        try:
            passage = _passage(text, subject, known)
        except Unreadable as fault:
            on_top = not lines and len(typed) > 1
            lines.append(Line(number, raw, problems=_problems(text, fault, subject, known, on_top)))
            subject = _after_unread(text, subject._replace(attack=None), known)
            continue
        _amend(lines, passage)
        lines.append(Line(number, raw, tuple(passage.orders)))
        subject = passage.subject if text else _after_unread(comment, subject, known)
    return lines


def _passage(text: str, subject: Subject, known: Lexicon) -> Passage:
    words = scan(text, known)
    try:
        return understand(parse(text, words), subject)
    except Stuck as stuck:
        raise diagnose(text, words, stuck, known) from None


def _amend(lines: list[Line[AnyOrder]], passage: Passage) -> None:
    for attack, amended in passage.amended:
        for index in reversed(range(len(lines))):
            if any(order is attack for order in lines[index].orders):
                orders = tuple(amended if order is attack else order for order in lines[index].orders)
                lines[index] = lines[index].but(orders=orders)
                break


def _problems(
    text: str, fault: Unreadable, subject: Subject, known: Lexicon, on_top: bool
) -> tuple[Problem, ...]:
    mended = _mended(text, fault, subject, known)
    if not mended and _is_title(text, scan(text, known), on_top):
        return ()
    return (fault.problem(mended),)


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


def _is_title(text: str, words: Sequence[Word], on_top: bool) -> bool:
    """A heading such as `Fleets:`, or a line with nothing of an order in it that is on top or says `turn`."""
    if len(words) == 1 and (text.endswith(":") or words[0].may_be("NATION", "TITLE")):
        return True
    if any(
        word.may_be(*verbs(), "PLACE", "KIND", "_AMMO", "_PERCENT") and not word.may_be("TITLE")
        for word in words
    ):
        return False
    return any(word.may_be("TITLE") for word in words) or (
        on_top and not any(w.may_be(*_UNITS) for w in words)
    )


def _after_unread(text: str, subject: Subject, known: Lexicon) -> Subject:
    """A faulty line or a comment may name another unit: what follows must never go to the one before."""
    words = scan(text, known)
    if not any(word.may_be(*_UNITS) for word in words):
        return subject
    try:
        named = understand(parse(text, words[:2]), Subject()).subject
    except (Stuck, Unreadable):
        return Subject()
    return named._replace(deploying=any(word.may_be("_DEPLOY") for word in words))
