"""What stands in a place: its name, with its marks and counters in rows beneath."""

import math
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gamemaster.atlas import tokens
from gamemaster.atlas.chart import Chart
from gamemaster.atlas.svg import INK, PAPER, Svg, element, group, join, moved, text_width
from gamemaster.atlas.tokens import Token
from gamemaster.atlas.zoom import Zoom
from rules.core.board import steps
from rules.core.scene import Counter, Mark, Scene
from rules.core.words import Words

NAME_SIZE, LINE = 14, 14
ROW = tokens.HEIGHT + tokens.GAP
STAR_WIDTH = 19
SMALLEST, LARGEST = 0.25, 1.15  # times the fit of a typical place
SEEN_FROM_AFAR = ("battle", "fire", "plague", "rebel", "incident")


@dataclass
class Contents:
    counters: list[Counter] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)


def _by_place(scene: Scene) -> defaultdict[str, Contents]:
    found: defaultdict[str, Contents] = defaultdict(Contents)
    for counter in scene.counters:
        found[counter.place].counters.append(counter)
    for mark in scene.marks:
        found[mark.place].marks.append(mark)
    return found


class Block(NamedTuple):
    """A place's name and tokens, and how far they reach from its centre, in pixels."""

    svg: Svg
    side: float
    up: float
    down: float


@dataclass(frozen=True)
class Pins:
    chart: Chart
    zoom: Zoom
    words: Words

    @property
    def overview(self) -> float:
        """The zoom beyond which the names of places give way to those of factions."""
        return self.chart.fit * LARGEST / self.zoom.legible

    def draw(self, scene: Scene) -> Iterator[Svg]:
        contents = _by_place(scene)
        spots = {id_: spot for id_ in [*self.chart.outlines, *contents] if (spot := self.chart.spot(id_))}
        blocks = {id_: self._block(id_, contents[id_]) for id_ in spots}
        for id_, spot in spots.items():
            yield moved(*spot.centre, *self._pin(id_, contents[id_], blocks), data_pin=id_)

    def draw_above(self, scene: Scene) -> Iterator[Svg]:
        """A second layer's tokens go above the name, clear of the first layer's."""
        for id_, contents in _by_place(scene).items():
            if spot := self.chart.spot(id_):
                rows = tokens.in_rows(self._tokens(contents.marks, contents.counters))
                lines, height = self._lines(id_), ROW * len(rows)
                lift = LINE * len(lines) + 5 + height if lines else height / 2
                block = self.zoom.pinned(self.chart.fit * LARGEST, *_stacked(rows, -lift))
                yield moved(*spot.centre, block)

    def _block(self, id_: str, contents: Contents) -> Block:
        lines = self._lines(id_)
        capital = next((m for m in contents.marks if m.shape == "capital" and lines and not m.text), None)
        marks = [mark for mark in contents.marks if mark is not capital]
        rows = tokens.in_rows(self._tokens(marks, contents.counters))
        star = STAR_WIDTH if capital else 0
        widths = [*(text_width(line, NAME_SIZE) + star for line in lines), *map(tokens.row_width, rows)]
        height = LINE * len(lines) + ROW * len(rows)
        up = LINE * len(lines) + 5 if lines and rows else height / 2
        svg = join([self._name(id_, lines, -up, capital), *_stacked(rows, LINE * len(lines) + 1 - up)])
        return Block(svg, max(widths, default=0) / 2 + 2, up + 1, height - up + 1)

    def _pin(self, id_: str, contents: Contents, blocks: Mapping[str, Block]) -> Iterator[Svg]:
        if id_ not in self.chart.outlines:
            yield self.zoom.pinned(self.chart.fit * LARGEST, blocks[id_].svg)
            return
        open_sea = id_ in self.chart.board.seas and contents == Contents()
        fit = min(self._room(id_, blocks), self.chart.fit * (1.9 if open_sea else LARGEST))
        limit = fit / self.zoom.legible if open_sea else min(fit * 1.15 / self.zoom.legible, self.overview)
        yield self.zoom.between(0, limit, self.zoom.pinned(fit, blocks[id_].svg))
        if id_.isdigit() and limit < self.overview:
            number = group(tokens.haloed(id_, 0, -9, 12), font_weight=700)
            yield self.zoom.between(limit, self.overview, self.zoom.pinned(self.chart.fit * LARGEST, number))
        in_money = any(counter.shape == "money" for counter in contents.counters)
        yield self.zoom.between(
            limit, math.inf, (self._largest_sums if in_money else self._from_afar)(contents)
        )

    def _room(self, id_: str, blocks: Mapping[str, Block]) -> float:
        """The fit at which a block stays near its own place and touches no block up to two steps away."""
        outlines, neighbours = self.chart.outlines, self.chart.board.neighbours
        own, (x, y) = blocks[id_], outlines[id_].centre
        spill = 1.3 if id_ in self.chart.board.seas else 2
        edge = min(x, self.chart.whole.width - x)
        fits = [edge / own.side, max(spill * outlines[id_].radius / own.side, self.chart.fit * 0.6)]
        for other in steps([id_], neighbours, limit=2).keys() - {id_}:
            block, (other_x, other_y) = blocks[other], outlines[other].centre
            stacked = own.down + block.up if other_y > y else own.up + block.down
            fits.append(max(abs(other_x - x) / (own.side + block.side), abs(other_y - y) / stacked))
        return max(min(fits), self.chart.fit * SMALLEST)

    def _lines(self, id_: str) -> list[str]:
        name = self.words.place(id_) if id_ in self.chart.outlines else ""
        return textwrap.wrap(name, 11 if id_ in self.chart.board.seas else 17, break_long_words=False)

    def _tokens(self, marks: Sequence[Mark], counters: Sequence[Counter]) -> list[Token]:
        return [
            *map(tokens.mark, marks),
            *(tokens.counter(c, self.chart.banner(c.faction)) for c in counters),
        ]

    def _name(self, id_: str, lines: list[str], top: float, capital: Mark | None) -> Svg:
        x = STAR_WIDTH / 2 if capital else 0
        texts = [element("text", line, x=x or None, y=top + LINE * i + 11.5) for i, line in enumerate(lines)]
        if id_ in self.chart.board.seas:
            return group(*texts, class_="map-sea-name", fill="#2f5f80", font_style="italic", font_weight=400)
        halo = {"stroke": PAPER, "stroke_opacity": "0.55", "stroke_width": "2.6", "paint_order": "stroke"}
        name = group(*texts, fill=INK, font_weight=700 if capital else None, **halo)
        if not capital:
            return name
        return group(
            name, moved(-text_width(lines[0], NAME_SIZE) / 2 - 10, top + 7, tokens.mark(capital).svg)
        )

    def _from_afar(self, contents: Contents) -> Svg:
        factions = dict.fromkeys(counter.faction for counter in contents.counters)
        chips = [
            tokens.chip([c for c in contents.counters if c.faction == faction], self.chart.banner(faction))
            for faction in factions
        ]
        marks = [tokens.mark(m.but(text="")) for m in contents.marks if m.shape in SEEN_FROM_AFAR]
        return self.zoom.pinned(self.chart.fit * tokens.FIT_FROM_AFAR, tokens.row(marks + chips, 0))

    def _largest_sums(self, contents: Contents) -> Svg:
        """Money stands nearly everywhere, so a dot would say nothing. What is not minor has its figure."""
        marks = [tokens.mark(m.but(text="")) for m in contents.marks if m.shape in SEEN_FROM_AFAR]
        chips = [
            tokens.figure_chip(c, self.chart.banner(c.faction)) for c in contents.counters if not c.minor
        ]
        return self.zoom.pinned(self.chart.fit * tokens.FIT_FROM_AFAR, tokens.row(marks + chips, 0))


def _stacked(rows: list[list[Token]], top: float) -> Iterator[Svg]:
    return (tokens.row(row, top + ROW * (i + 0.5)) for i, row in enumerate(rows))
