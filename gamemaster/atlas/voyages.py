"""The way that a fleet takes: out of its port, round the coasts of the seas that it sails, and ashore."""

import heapq
import math
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate, count, pairwise

from gamemaster.atlas.chart import Chart
from gamemaster.atlas.waters import Cell, cell_size, water
from rules.core.scene import Arrow

INSHORE, OVERLAND = 3, 15  # what a cell costs, where open water costs 1; a narrow strait may look like land
HASTE = 1.4  # the search settles for a way at most this many times the best, and tries far fewer cells
MOST_CELLS = 12_000
_AROUND = (1, 1j, -1, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
Cost = Callable[[Cell], float]


def turns_of(chart: Chart, arrow: Arrow) -> tuple[complex, ...]:
    """The points that it passes through, on its way to the coast and at sea. Empty if it does not sail."""
    path, board = arrow.path, chart.board
    if arrow.kind in ("defend", "bombard") or len(set(path)) < 2 or not chart.outlines.keys() >= set(path):
        return ()
    if afloat := [number for number, place in enumerate(path) if place in board.seas]:
        first, last = max(afloat[0] - 1, 0), min(afloat[-1] + 1, len(path) - 1)
    else:
        first, last = 0, len(path) - 1
    sailed = voyage(chart, path[first], path[last], _seas(chart, path[first : last + 1]))
    centres = [complex(*chart.outlines[place].centre) for place in path]
    return (*centres[:first], *sailed, *centres[last + 1 :]) if sailed else ()


def _seas(chart: Chart, path: tuple[str, ...]) -> tuple[str, ...]:
    """Those that it names and, between two places with no border, those that join them."""
    board = chart.board
    seas = [place for place in path if place in board.seas]
    for here, there in pairwise(path):
        if here != there and there not in board.neighbours[here]:
            seas += [sea for sea in board.sea_neighbours[here] if sea in board.sea_neighbours[there]]
    return tuple(sea for sea in dict.fromkeys(seas) if sea in chart.outlines)


@lru_cache(maxsize=2048)
def voyage(chart: Chart, origin: str, target: str, seas: tuple[str, ...]) -> tuple[complex, ...]:
    """Its turning points, from centre to centre. Empty if there is no way, as round the back of the world."""
    centres = [chart.outlines[place].centre for place in (origin, *seas, target)]
    cells = frozenset[Cell]().union(*(water(chart, sea) for sea in seas))
    if not cells or any(len(chart.ways(*leg)) > 1 for leg in pairwise(centres)):
        return ()

    @cache
    def cost(cell: Cell) -> float:
        if cell not in cells:
            return OVERLAND
        return 1 if all(cell + 2 * step in cells for step in _AROUND) else INSHORE

    size = cell_size(chart)
    start, end = complex(*centres[0]), complex(*centres[-1])
    ends = start / size - (0.5 + 0.5j), end / size - (0.5 + 0.5j)
    way = _search(_quay(cells, *ends), _quay(cells, *reversed(ends)), cost)
    turns = [(cell + 0.5 + 0.5j) * size for cell in _pulled_tight(way, cost)]
    apart = (turn for turn in turns if min(abs(turn - start), abs(turn - end)) > 2 * size)
    return (start, *apart, end) if way else ()


def _quay(cells: frozenset[Cell], port: complex, other: complex) -> Cell:
    """The water next to a place, on the side of the other end if there is little to choose."""
    return min(cells, key=lambda cell: 3 * abs(cell - port) + abs(cell - other))


def _search(start: Cell, goal: Cell, cost: Cost) -> list[Cell]:
    order = count()
    queue: list[tuple[float, int, float, Cell, Cell]] = [(0, next(order), 0, start, start)]
    came_from: dict[Cell, Cell] = {}
    while goal not in came_from:
        if len(came_from) > MOST_CELLS:
            return []
        _, _, spent, cell, before = heapq.heappop(queue)
        if cell not in came_from:
            came_from[cell] = before
            for step in _AROUND:
                if (onward := cell + step) not in came_from:
                    total = spent + abs(step) * cost(onward)
                    heapq.heappush(
                        queue, (total + HASTE * abs(goal - onward), next(order), total, onward, cell)
                    )
    way = [goal]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way[::-1]


def _pulled_tight(way: list[Cell], cost: Cost) -> list[Cell]:
    """A straight line stands in for every stretch that is no cheaper than it."""
    spent = [0, *accumulate(abs(b - a) * cost(b) for a, b in pairwise(way))]
    kept, at = way[:1], 0
    while at < len(way) - 1:
        farther = range(len(way) - 1, at + 1, -1 - len(way) // 40)
        cuts = (to for to in farther if _line_cost(way[at], way[to], cost) <= 1.04 * (spent[to] - spent[at]))
        at = next(cuts, at + 1)
        kept.append(way[at])
    return kept


def _line_cost(a: Cell, b: Cell, cost: Cost) -> float:
    steps = math.ceil(abs(b - a))
    points = (a + (b - a) * step / steps for step in range(1, steps + 1))
    return sum(cost(complex(round(point.real), round(point.imag))) for point in points) * abs(b - a) / steps
