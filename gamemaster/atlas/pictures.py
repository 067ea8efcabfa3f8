"""A map as a picture with a legend, for forums and link previews."""

import math
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from django.contrib.staticfiles import finders

from gamemaster.atlas.chart import Box, Chart, chart_of
from gamemaster.atlas.drawing import NAMESPACE, layers
from gamemaster.atlas.ground import picture, shapes
from gamemaster.atlas.svg import (
    FONT,
    INK,
    PAPER,
    Svg,
    element,
    group,
    ink_on,
    moved,
    numbers,
    paint,
    text_width,
)
from gamemaster.atlas.zoom import Zoom
from rules.core.board import Banner, Board
from rules.core.scene import Scene
from rules.core.words import Words

TIME_LIMIT = 30  # seconds
SHEET = 1600  # the picture's width in the pixels that names and counters are measured in
LINE, MARGIN = 23, 14


def png(
    board: Board,
    scene: Scene,
    words: Words,
    *,
    focus: Iterable[str] = (),
    width: int = 2400,
    underneath: str = "",
) -> bytes:
    """`underneath` is the picture that the geometry names, as a `data:` address."""
    return rasterised(standalone(board, scene, words, focus, underneath), width)


def rasterised(svg: Svg, width: int) -> bytes:
    """resvg holds the GIL for as long as it draws, so it gets a process of its own."""
    fonts = Path(str(finders.find("fonts/OFL.txt"))).parent
    return subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("rasterise.py"), str(width), fonts],
        input=svg.encode(),
        stdout=subprocess.PIPE,
        check=True,
        timeout=TIME_LIMIT,
    ).stdout


def standalone(
    board: Board, scene: Scene, words: Words, focus: Iterable[str] = (), underneath: str = ""
) -> Svg:
    chart = chart_of(board)
    box = _landscape(chart.around(focus), chart.whole)
    pixel = box.width / SHEET
    height = box.height / pixel
    # Nobody can zoom a picture, so it keeps names that a page would hide as too small.
    drawn = layers(chart, Zoom(pixel, legible=0.05), scene, words, "")
    legend, legend_height = _legend(chart, scene, words, box)
    # Paper is laid over what sticks out of the map, since clipping would double resvg's time and memory.
    margin = max(-box.x / pixel, 0)
    frame = f"M0 0H{SHEET}V{numbers(height + legend_height)}H0Z"
    frame += f"M{numbers(margin)} 0H{numbers(SHEET - margin)}V{numbers(height)}H{numbers(margin)}Z"
    return element(
        "svg",
        shapes(chart, words.language),
        element("defs", picture(chart.whole, underneath, "picture")) if underneath else Svg(),
        element("svg", drawn, width=SHEET, height=height, viewBox=numbers(*box), overflow="visible"),
        element("path", d=frame, fill=PAPER, fill_rule="evenodd"),
        moved(0, height, legend),
        xmlns=NAMESPACE,
        viewBox=numbers(0, 0, SHEET, math.floor(height + legend_height)),
    )


def _landscape(box: Box, whole: Box) -> Box:
    """Widened as far as the map allows, and beyond it only to keep the picture from being very tall."""
    width = max(min(max(box.width, box.height * 1.5), whole.width), box.height * 0.8)
    left = min(max(box.x - (width - box.width) / 2, 0), whole.width - width)
    return Box(left if width <= whole.width else left / 2, box.y, width, box.height)


def _entries(chart: Chart, scene: Scene, words: Words, box: Box) -> list[tuple[str, Banner]]:
    """The factions that are in the picture, and the regions."""

    def in_sight(place: str) -> bool:
        if not (spot := chart.outlines.get(place)):
            return True
        (x, y), reach = spot.centre, 2 * spot.radius
        return -reach < x - box.x < box.width + reach and -reach < y - box.y < box.height + reach

    owners = scene.owners or {id_: place.owner for id_, place in chart.board.places.items()}
    factions = {owner for place, owner in owners.items() if in_sight(place)}
    factions |= {each.faction for each in scene.counters if in_sight(each.place)}
    factions |= {each.faction for each in scene.arrows if any(map(in_sight, each.path))}
    named = {words.faction(id_): chart.banner(id_) for id_ in factions if id_}
    regions = [(words.region(id_), banner) for id_, banner in chart.board.regions.items()]
    return [*((name, named[name]) for name in sorted(named)), *regions]


def _legend(chart: Chart, scene: Scene, words: Words, box: Box) -> tuple[Svg, float]:
    entries = _entries(chart, scene, words, box)
    column = max((text_width(name, 13) for name, _ in entries), default=0) + 48
    columns = max(int((SHEET - 2 * MARGIN) // column), 1)
    height = math.ceil(len(entries) / columns) * LINE + 2 * MARGIN
    placed = (
        moved(MARGIN + i % columns * column, MARGIN + i // columns * LINE, _entry(*entry))
        for i, entry in enumerate(entries)
    )
    credit = element(
        "text", chart.geometry.credit, x=SHEET - 8, y=height - 7, font_size=10, text_anchor="end"
    )
    rule = element("path", d=f"M0 0H{SHEET}", stroke=INK)
    return group(rule, *placed, credit, font_family=FONT, font_size=13, font_weight=500, fill=INK), height


def _entry(name: str, banner: Banner) -> Svg:
    ink = ink_on(banner.colour)
    return group(
        element("rect", width=30, height=17, rx=2.5, fill=paint(banner.colour), stroke=INK),
        element(
            "text", banner.tag, x=15, y=12.3, font_size=10.5, font_weight=700, text_anchor="middle", fill=ink
        ),
        element("text", name, x=36, y=13),
    )
