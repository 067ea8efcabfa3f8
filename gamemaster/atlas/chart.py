"""Where things are on a board, whether it has outlines, a grid, or no geometry at all."""

import re
from collections.abc import Iterable
from functools import lru_cache
from statistics import median
from typing import NamedTuple

from gamemaster.atlas.schematic import schematic
from rules.core.board import Banner, Board
from rules.core.geometry import Outline, Point

TYPICAL_RADIUS = 20  # pixels that a place needs for its name and a counter
FOCUS_MARGIN = 90  # pixels of surroundings
_CELL = re.compile(r"([0-9]{1,6}),([0-9]{1,6})")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Chart:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.geometry = geometry = board.file.geometry or schematic(board)
        self.whole = Box(0, 0, geometry.width, geometry.height)
        self.outlines = {} if geometry.grid else geometry.outlines
        # Ids in the SVG are numbers, because a place's own id may be anything.
        self.anchors = {id_: f"p{number}" for number, id_ in enumerate(self.outlines)}
        radii = [self.outlines[id_].radius for id_ in board.provinces if id_ in self.outlines]
        # The fit of a typical place: see zoom.py.
        self.fit = (median(radii) if radii else geometry.width / 40) / TYPICAL_RADIUS

    def spot(self, place: str) -> Outline | None:
        if self.geometry.grid and (cell := _CELL.fullmatch(place)):
            columns, rows = self.geometry.grid
            width, height = self.whole.width / columns, self.whole.height / rows
            centre = (int(cell[1]) + 0.5) * width, (int(cell[2]) + 0.5) * height
            return Outline("", centre, min(width, height) / 2)
        return self.outlines.get(place)

    def around(self, places: Iterable[str]) -> Box:
        """The places with some of their surroundings, or the whole map if there are none or it is a grid."""
        centres = [spot.centre for place in places if (spot := self.spot(place))]
        if not centres or self.geometry.grid:
            return self.whole
        xs, ys = zip(*centres, strict=True)
        margin = self.fit * FOCUS_MARGIN
        left, top = max(min(xs) - margin, 0), max(min(ys) - margin, 0)
        right, bottom = min(max(xs) + margin, self.whole.width), min(max(ys) + margin, self.whole.height)
        return Box(left, top, right - left, bottom - top) if left < right and top < bottom else self.whole

    def ways(self, start: Point, end: Point) -> list[tuple[Point, Point]]:
        """The line between two points, or its two halves where it goes round the back of the world."""
        if not self.geometry.land or abs(end[0] - start[0]) < 0.7 * self.whole.width:
            return [(start, end)]
        lap = self.whole.width if end[0] > start[0] else -self.whole.width
        return [(start, (end[0] - lap, end[1])), ((start[0] + lap, start[1]), end)]

    def banner(self, faction: str) -> Banner:
        banner = self.board.factions.get(faction, Banner())
        return banner if banner.tag else banner.but(tag=faction[:3].upper())


@lru_cache(maxsize=32)
def chart_of(board: Board) -> Chart:
    return Chart(board)
