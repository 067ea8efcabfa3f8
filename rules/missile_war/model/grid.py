"""The field of 60 x 40 cells (W1.1). A cell is a number, so that sorted cells are in reading order."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from rules.core.board import steps

WIDTH, HEIGHT, SIDE_WIDTH = 60, 40, 26
Cell = int
Cells = frozenset[Cell]
Links = Mapping[Cell, Iterable[Cell]]
FIRST_COLUMN: Mapping[str, int] = {"west": 0, "east": WIDTH - SIDE_WIDTH}
ENEMY: Mapping[str, str] = {"west": "east", "east": "west"}


def at(x: int, y: int) -> Cell:
    return y * WIDTH + x


def xy(cell: Cell) -> tuple[int, int]:
    return cell % WIDTH, cell // WIDTH


def place(cell: Cell) -> str:
    """As it is written in orders, and known to the map."""
    return "{},{}".format(*xy(cell))


def listed(cells: Iterable[Cell], most: int = 4) -> str:
    ordered = sorted(cells)
    return " ".join(map(place, ordered[:most])) + (" …" if len(ordered) > most else "")


def mirrored(cell: Cell) -> Cell:
    x, y = xy(cell)
    return at(WIDTH - 1 - x, y)


def distance(a: Cell, b: Cell) -> int:
    """In king moves."""
    return max(abs(a % WIDTH - b % WIDTH), abs(a // WIDTH - b // WIDTH))


def distance_by_edges(a: Cell, b: Cell) -> int:
    return abs(a % WIDTH - b % WIDTH) + abs(a // WIDTH - b // WIDTH)


def rectangle(left: int, top: int, right: int, bottom: int) -> Cells:
    """As much of it as lies on the field."""
    columns = range(max(left, 0), min(right + 1, WIDTH))
    return frozenset(y * WIDTH + x for y in range(max(top, 0), min(bottom + 1, HEIGHT)) for x in columns)


@lru_cache(maxsize=4096)
def square(cell: Cell, radius: int) -> Cells:
    x, y = xy(cell)
    return rectangle(x - radius, y - radius, x + radius, y + radius)


def around(cells: Iterable[Cell], radius: int) -> Cells:
    """Every cell within `radius` of these, and they themselves."""
    return frozenset().union(*(square(cell, radius) for cell in cells))


FIELD = rectangle(0, 0, WIDTH, HEIGHT)
SIDES: Mapping[str, Cells] = {
    side: rectangle(left, 0, left + SIDE_WIDTH - 1, HEIGHT) for side, left in FIRST_COLUMN.items()
}
CELL_OF: Mapping[str, Cell] = {place(cell): cell for cell in FIELD}
TOUCHING = {cell: tuple(sorted(square(cell, 1) - {cell})) for cell in FIELD}
JOINED = {
    cell: tuple(other for other in others if distance_by_edges(cell, other) == 1)
    for cell, others in TOUCHING.items()
}


def joined_with(links: Iterable[tuple[Cell, Cell]]) -> Links:
    """Neighbours by an edge, and the two ends of each link."""
    joined = dict(JOINED)
    for a, b in links:
        joined[a] += (b,)
        joined[b] += (a,)
    return joined


def groups(cells: Iterable[Cell], neighbours: Links = JOINED) -> list[Cells]:
    """The joined groups among the cells, in reading order."""
    left, found = set(cells), []
    for cell in sorted(left):
        if cell in left:
            found.append(frozenset(steps([cell], neighbours, left.__contains__)))
            left -= found[-1]
    return found


def runs(cells: Iterable[Cell]) -> list[tuple[Cell, Cell]]:
    """The first and last cell of each unbroken stretch along a row."""
    found: list[tuple[Cell, Cell]] = []
    for cell in sorted(cells):
        if found and found[-1][1] == cell - 1 and cell % WIDTH:
            found[-1] = found[-1][0], cell
        else:
            found.append((cell, cell))
    return found
