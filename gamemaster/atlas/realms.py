"""The names of factions, written across their land when the map is seen whole."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gamemaster.atlas import tokens
from gamemaster.atlas.chart import Chart
from gamemaster.atlas.ground import Owners
from gamemaster.atlas.pins import SEEN_FROM_AFAR
from gamemaster.atlas.svg import INK, PAPER, Svg, element, group, moved, text_width
from gamemaster.atlas.zoom import Zoom
from rules.core.board import steps
from rules.core.scene import Scene
from rules.core.words import Words

SIZE = 17  # pixels, at most
SMALLEST = 7


class Realm(NamedTuple):
    name: str
    centre: complex
    radius: float  # of a circle about as large


class Room(NamedTuple):
    """What a name or a figure covers at its largest, in the map's units."""

    centre: complex
    size: complex

    def touches(self, other: "Room") -> bool:
        apart, needed = self.centre - other.centre, (self.size + other.size) / 2
        return abs(apart.real) < needed.real and abs(apart.imag) < needed.imag


def realm_names(
    chart: Chart, zoom: Zoom, words: Words, owners: Owners, overview: float, scene: Scene | None = None
) -> Iterator[Svg]:
    """A region is named too while nobody owns any of it."""
    places = chart.board.places
    taken = {places[id_].region for id_, owner in owners.items() if owner and id_ in places}
    members: dict[str, list[str]] = {}
    for id_ in (id_ for id_ in chart.board.provinces if id_ in chart.outlines):
        owner, region = owners.get(id_), places[id_].region
        if owner:
            members.setdefault(words.faction(owner), []).append(id_)
        elif region and region not in taken:
            members.setdefault(words.region(region), []).append(id_)
    figures = list(_figures(chart, scene)) if scene else []
    for name, provinces in members.items():
        yield _label(_realm(chart, name, _heartland(chart, provinces)), zoom, overview, figures)


def _figures(chart: Chart, scene: Scene) -> Iterator[Room]:
    for counter in scene.counters:
        if counter.shape in ("army", "money") and not counter.minor and (spot := chart.spot(counter.place)):
            marks = (m for m in scene.marks if m.place == counter.place and m.shape in SEEN_FROM_AFAR)
            row = [*map(tokens.mark, marks), tokens.figure_chip(counter, chart.banner(counter.faction))]
            pixels = complex(tokens.row_width(row), tokens.FIGURE_HEIGHT)
            yield Room(complex(*spot.centre), pixels * chart.fit * tokens.FIT_FROM_AFAR)


def _heartland(chart: Chart, provinces: list[str]) -> list[str]:
    """The block with most provinces."""
    left, blocks = dict.fromkeys(provinces), []
    while left:
        block = steps([next(iter(left))], chart.board.land_neighbours, left.__contains__)
        blocks.append(list(block))
        left = {id_: None for id_ in left if id_ not in block}
    return max(blocks, key=len)


def _realm(chart: Chart, name: str, provinces: list[str]) -> Realm:
    """At the middle of the land, or near the closest province if the middle is not theirs."""
    spots = [(complex(*chart.outlines[id_].centre), chart.outlines[id_].radius) for id_ in provinces]
    area = sum(radius**2 for _, radius in spots)
    middle = sum(centre * radius**2 for centre, radius in spots) / area
    nearest, reach = min(spots, key=lambda spot: abs(spot[0] - middle) - spot[1])
    offset = middle - nearest
    return Realm(name, nearest + offset * min(1, reach / (abs(offset) or 1)), math.sqrt(area))


def _clear_room(realm: Realm, size: complex, figures: Sequence[Room]) -> Room | None:
    """The largest and most central that covers no army's figure."""
    rooms = (
        Room(realm.centre + shift * realm.radius * 1j, size * scale)
        for scale in (1, 0.8, 0.65)
        for shift in (0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6)
    )
    return next((room for room in rooms if not any(map(room.touches, figures))), None)


def _label(realm: Realm, zoom: Zoom, overview: float, figures: Sequence[Room]) -> Svg:
    """Where the armies leave no room, their tags must do for the name."""
    lines = textwrap.wrap(realm.name.upper(), 10, break_long_words=False) or [""]
    width = max(text_width(line, SIZE) for line in lines) * 1.25 + 1
    largest = min(3 * realm.radius / width, 0.8 * realm.radius / SIZE)
    room = _clear_room(realm, complex(width, SIZE * len(lines)) * largest, figures)
    if room is None:
        return Svg()
    fit = room.size.real / width
    top = SIZE * (0.85 - len(lines) / 2)
    name = group(
        *(element("text", line, y=top + SIZE * i) for i, line in enumerate(lines)),
        fill=INK,
        stroke=PAPER,
        stroke_opacity=0.6,
        stroke_width=4,
        paint_order="stroke",
        font_size=SIZE,
        font_weight=700,
        letter_spacing=1,
    )
    shown = zoom.between(overview, fit * SIZE / SMALLEST, zoom.pinned(fit, name))
    return moved(room.centre.real, room.centre.imag, shown, class_="map-realm", pointer_events="none")
