"""What stands in a place: its name, with its marks and counters in rows beneath."""

import math
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gamemaster.atlas import tokens
from gamemaster.atlas.chart import Chart
from gamemaster.atlas.svg import INK, PAPER, Svg, element, group, moved, text_width
from gamemaster.atlas.tokens import Token
from gamemaster.atlas.zoom import Zoom
from rules.core.geometry import Outline
from rules.core.scene import Counter, Mark, Scene
from rules.core.words import Words

NAME_SIZE, LINE = 14, 14
ROW = tokens.HEIGHT + tokens.GAP
SEEN_FROM_AFAR = ("battle", "fire", "plague", "rebel")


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


@dataclass(frozen=True)
class Pins:
    chart: Chart
    zoom: Zoom
    words: Words

    @property
    def overview(self) -> float:
        """The zoom beyond which the names of places give way to those of factions."""
        return self.chart.fit * 1.15 / self.zoom.legible

    def draw(self, scene: Scene) -> Iterator[Svg]:
        contents = _by_place(scene)
        # Places with counters come last, so that no neighbour's name covers them.
        for id_ in [*(id_ for id_ in self.chart.outlines if id_ not in contents), *contents]:
            if spot := self.chart.spot(id_):
                yield moved(*spot.centre, *self._pin(id_, spot, contents[id_]), data_pin=id_)

    def draw_above(self, scene: Scene) -> Iterator[Svg]:
        """A second layer's tokens go above the name, clear of the first layer's."""
        for id_, contents in _by_place(scene).items():
            if spot := self.chart.spot(id_):
                rows = tokens.in_rows(self._tokens(contents.marks, contents.counters))
                lift = LINE * len(self._lines(id_)) + 5 + ROW * len(rows)
                block = self.zoom.pinned(self.chart.fit * 1.3, *_stacked(rows, -lift))
                yield moved(*spot.centre, block, data_over=id_)

    def _pin(self, id_: str, spot: Outline, contents: Contents) -> Iterator[Svg]:
        lines = self._lines(id_)
        capital = next((m for m in contents.marks if m.shape == "capital" and lines and not m.text), None)
        rows = tokens.in_rows(
            self._tokens([m for m in contents.marks if m is not capital], contents.counters)
        )
        width = max([1, *(text_width(line, NAME_SIZE) for line in lines), *map(tokens.row_width, rows)])
        height = LINE * len(lines) + ROW * len(rows)
        top = -LINE * len(lines) - 3 if lines and rows else -height / 2
        name = self._name(id_, lines, top, capital)
        fit = self._fit(spot, width, height, crowded=bool(rows))
        limit = fit / self.zoom.legible if id_ in self.chart.board.seas else self._limit(fit)
        block = _stacked(rows, top + LINE * len(lines) + 1)
        yield self.zoom.between(0, limit, self.zoom.pinned(fit, name, *block))
        yield self.zoom.between(limit, math.inf, self._from_afar(contents))

    def _fit(self, spot: Outline, width: float, height: float, *, crowded: bool) -> float:
        """A small place lets its contents spill over a little rather than hide them."""
        fit = min(3.3 * spot.radius / width, 2.5 * spot.radius / height)
        least = 1.2 if self.chart.geometry.grid else 0.62 if crowded else 0.72
        return min(max(fit, self.chart.fit * least), self.chart.fit * 2.4)

    def _limit(self, fit: float) -> float:
        return math.inf if self.chart.geometry.grid else min(fit / self.zoom.legible * 1.15, self.overview)

    def _lines(self, id_: str) -> list[str]:
        name = self.words.place(id_) if id_ in self.chart.outlines else ""
        return textwrap.wrap(name, 14, break_long_words=False)

    def _tokens(self, marks: Sequence[Mark], counters: Sequence[Counter]) -> list[Token]:
        return [
            *map(tokens.mark, marks),
            *(tokens.counter(c, self.chart.banner(c.faction)) for c in counters),
        ]

    def _name(self, id_: str, lines: list[str], top: float, capital: Mark | None) -> Svg:
        x = 6 if capital else 0
        texts = [element("text", line, x=x or None, y=top + LINE * i + 11.5) for i, line in enumerate(lines)]
        if id_ in self.chart.board.seas:
            return group(*texts, class_="map-sea-name", fill="#2f5f80", font_style="italic", font_weight=400)
        halo = {"stroke": PAPER, "stroke_opacity": "0.55", "stroke_width": "2.6", "paint_order": "stroke"}
        name = group(*texts, fill=INK, font_weight=700 if capital else None, **halo)
        if not capital:
            return name
        return group(
            name, moved(-text_width(lines[0], NAME_SIZE) / 2 - 11, top + 7, tokens.mark(capital).svg)
        )

    def _from_afar(self, contents: Contents) -> Svg:
        factions = dict.fromkeys(counter.faction for counter in contents.counters)
        chips = [
            tokens.chip([c for c in contents.counters if c.faction == faction], self.chart.banner(faction))
            for faction in factions
        ]
        marks = [tokens.mark(m.but(text="")) for m in contents.marks if m.shape in SEEN_FROM_AFAR]
        return self.zoom.pinned(self.chart.fit * 1.35, tokens.row(marks + chips, 0))


def _stacked(rows: list[list[Token]], top: float) -> Iterator[Svg]:
    return (tokens.row(row, top + ROW * (i + 0.5)) for i, row in enumerate(rows))
