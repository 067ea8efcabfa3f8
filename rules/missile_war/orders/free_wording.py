"""A salvo in any words: "one missile at (48, 23), another over the edge at 43,11"."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from rules.core.clues import Clue
from rules.core.numerals import in_digits
from rules.core.phrasebook import Phrasebook, phrasebook
from rules.missile_war.orders import vocabulary

_CELL = re.compile(
    r"\bx ?[=:]? ?(\d+),? ?y ?[=:]? ?(\d+)|(?<![\d,])(\d+)(?: ?, ?|[;:/xх×.])(\d+)(?![\dxх]|,\d)", re.I
)
_PIECE = re.compile(r"\d+|[^\W\d]+|(?<=@) ?- ?(?=@)|@|[,;.]")
_MOST_AT_A_CELL = 9


def _book() -> Phrasebook:
    return phrasebook(Path(__file__).with_name("vocabulary.toml"))


@dataclass
class _Volley:
    """Cells that are listed together, and so fly the same way."""

    cells: list[tuple[int, int]] = field(default_factory=list)
    counts: list[int] = field(default_factory=list)
    flights: set[str] = field(default_factory=set)
    each: bool = False


def clues(line: str) -> Clue:
    kinds = {kind for phrase in _book().find(line) for kind in phrase.kinds}
    words = re.findall(r"[^\W\d]{3,}", line)
    named = any(vocabulary.called(word, tuple(vocabulary.ENGLISH)) for word in (line, *words))
    return (
        (Clue.FIGURE if any(map(str.isdigit, line)) else Clue.NONE)
        | (Clue.VERB if "fire" in kinds else Clue.NONE)
        | (Clue.UNIT if named or kinds & {"edge", "missile"} else Clue.NONE)
    )


def without_verb(phrase: str) -> str:
    """«строя завод» is the heading «завод»."""
    for found in _book().find(phrase):
        if "build" in found.kinds and not phrase[: found.start].strip() and phrase[found.end :].strip():
            return without_verb(phrase[found.end :].strip())
    return phrase


def salvo(line: str) -> list[tuple[int, int, bool]] | None:
    """Each missile's x, y and whether it flies over the edge. None unless every word is understood."""
    cells = [(int(x or x2), int(y or y2)) for x, y, x2, y2 in _CELL.findall(line)]
    row = _row(in_digits(_CELL.sub(" @ ", line))) if cells and "@" not in line else None
    shots: list[tuple[int, int, bool]] = []
    for volley in _volleys(row, cells) if row else ():
        times = _times(volley)
        if not (times and volley.cells) or len(volley.flights) > 1:
            return None
        shots += [(x, y, "edge" in volley.flights) for x, y in volley.cells for _ in range(times)]
    return shots or None


def _row(text: str) -> list[frozenset[str]] | None:
    """The kinds of each word; `@` stands for a cell, and a figure for itself."""
    phrases, row, reached = {found.start: found for found in _book().find(text)}, [], 0
    for piece in _PIECE.finditer(text):
        if piece.start() < reached:
            continue
        if (found := phrases.get(piece.start())) and found.kinds != {"build"}:
            row.append(found.kinds)
            reached = found.end
        elif piece[0].isdigit() or piece[0] in "@,;.":
            row.append(frozenset({piece[0]}))
        else:
            return None
    return row


def _volleys(row: list[frozenset[str]], cells: list[tuple[int, int]]) -> list[_Volley]:
    volleys, left, paused = [_Volley()], iter(cells), False
    for index, kinds in enumerate(row):
        last, figure = volleys[-1], next((int(kind) for kind in kinds if kind.isdigit()), None)
        flight = kinds & {"edge", "direct"}
        leads = paused and flight and any("@" in later for later in row[index:])
        closed = "@" in kinds and any(k & {"edge", "direct"} for k in _since_last_cell(row, index))
        if last.cells and (figure is not None or kinds & {"fire", "another"} or leads or closed):
            volleys.append(last := _Volley())
        last.cells += [next(left)] if "@" in kinds else []
        last.counts += [] if figure is None else [figure]
        last.flights |= flight
        last.each |= "each" in kinds and not (row[index + 1 :] and "@" in row[index + 1])
        paused = bool(kinds & {",", ";", "."}) or (paused and "filler" in kinds)
    return volleys


def _since_last_cell(row: list[frozenset[str]], index: int) -> list[frozenset[str]]:
    start = max((at for at in range(index) if "@" in row[at]), default=0)
    return row[start:index]


def _times(volley: _Volley) -> int:
    """How many missiles go to each cell, or 0 if the figures do not say."""
    if not volley.counts:
        return 1
    count, cells = volley.counts[0], len(volley.cells)
    if len(volley.counts) > 1 or count > _MOST_AT_A_CELL:
        return 0
    return count if volley.each or cells == 1 else int(count == cells)
