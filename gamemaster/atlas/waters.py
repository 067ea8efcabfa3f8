"""Each sea as a set of small square cells, so that a voyage can be steered without a geometry library."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from gamemaster.atlas.chart import Chart

Cell = complex  # its column and row
Rows = dict[int, list[float]]  # where a shape's outline crosses the middle of each row, from the left
MOST_ACROSS = 900  # cells
MOST_CROSSINGS = 200_000  # a GM's map may have any outline, and past this its arrows are plain curves
_STRAIGHT = re.compile(r"[MmLlHhVvZz0-9.,+\-\s]*")
_COMMAND = re.compile(r"([MmLlHhVvZz])([^A-Za-z]*)")
_NUMBER = re.compile(r"[-+]?(?:\d{0,9}\.\d{1,20}|\d{1,9})")


def cell_size(chart: Chart) -> float:
    """A typical province is about ten cells across."""
    return max(chart.fit * 4, max(chart.whole.width, chart.whole.height) / MOST_ACROSS)


@lru_cache(maxsize=256)
def water(chart: Chart, sea: str) -> frozenset[Cell]:
    """A sea's outline may run under the land."""
    rows, land = _rows(chart, chart.outlines[sea].path), _land(chart)
    return frozenset(
        complex(column, row)
        for row, crossings in rows.items()
        for column in _inside(crossings) - _inside(land.get(row, []))
    )


@lru_cache(maxsize=8)
def _land(chart: Chart) -> Rows:
    return _rows(chart, chart.geometry.land)


def _inside(crossings: list[float]) -> set[int]:
    spans = zip(crossings[::2], crossings[1::2], strict=False)
    return {column for left, right in spans for column in range(round(left), round(right))}


def _rows(chart: Chart, path: str) -> Rows:
    """Empty for a path with curves."""
    size, rows, count = cell_size(chart), defaultdict(list), 0
    for ring in _rings(path) if _STRAIGHT.fullmatch(path) else ():
        for a, b in zip(ring, [*ring[1:], *ring[:1]], strict=True):
            top, bottom = sorted((a.imag / size, b.imag / size))
            crossed = range(max(math.ceil(top - 0.5), 0), min(math.ceil(bottom - 0.5), MOST_ACROSS))
            if (count := count + len(crossed)) > MOST_CROSSINGS:
                return {}
            for row in crossed:
                x = a.real + (b.real - a.real) * ((row + 0.5) * size - a.imag) / (b.imag - a.imag)
                rows[row].append(min(max(x / size, 0), MOST_ACROSS))
    return {row: sorted(crossings) for row, crossings in rows.items()}


def _rings(path: str) -> Iterator[list[complex]]:
    ring: list[complex] = []
    at = 0j
    for command, text in _COMMAND.findall(path):
        kind, values = command.upper(), [float(each) for each in _NUMBER.findall(text)]
        if kind in "MZ" and ring:
            yield ring
            at, ring = ring[0] if kind == "Z" else at, []
        for step in values if kind in "HV" else map(complex, values[::2], values[1::2]):
            origin = at if command.islower() else {"H": at.imag * 1j, "V": at.real}.get(kind, 0)
            at = origin + (step * 1j if kind == "V" else step)
            ring.append(at)
    yield ring
