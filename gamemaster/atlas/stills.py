"""A map as a picture of a set size with no legend: a link's preview, or a frame of an animation."""

from collections.abc import Iterable

from gamemaster.atlas.chart import Box, chart_of
from gamemaster.atlas.drawing import NAMESPACE, layers
from gamemaster.atlas.ground import FAR_WATER, picture, shapes
from gamemaster.atlas.pictures import rasterised
from gamemaster.atlas.svg import FONT, INK, PAPER, Svg, element, group, numbers, text_width
from gamemaster.atlas.zoom import Zoom
from rules.core.board import Board
from rules.core.scene import Scene
from rules.core.words import Words


def png(
    board: Board,
    scene: Scene,
    words: Words,
    size: tuple[int, int],
    *,
    focus: Iterable[str] = (),
    caption: str = "",
    realms: bool = False,
    underneath: str = "",
) -> bytes:
    """With `realms` it names the factions and not the places, however near it is."""
    chart, (width, height) = chart_of(board), size
    box = _widened(chart.around(focus), chart.whole, width / height)
    drawn = layers(chart, Zoom(box.width / width, legible=1000 if realms else 0.5), scene, words, "")
    credit = element(
        "text", chart.geometry.credit, x=width - 6, y=height - 6, font_size=10, text_anchor="end"
    )
    svg = element(
        "svg",
        shapes(chart, words.language),
        element("defs", picture(chart.whole, underneath, "picture")) if underneath else Svg(),
        element("rect", width=width, height=height, fill=FAR_WATER),
        element("svg", drawn, width=width, height=height, viewBox=numbers(*box), overflow="visible"),
        group(_plate(caption) if caption else Svg(), credit, font_family=FONT, font_weight=500, fill=INK),
        xmlns=NAMESPACE,
        viewBox=numbers(0, 0, width, height),
    )
    return rasterised(svg, width)


def _widened(box: Box, whole: Box, ratio: float) -> Box:
    """Grown to that shape about its middle, and moved back on to the map as far as it fits."""
    width, height = max(box.width, box.height * ratio), max(box.height, box.width / ratio)

    def start(middle: float, length: float, side: float) -> float:
        return min(max(middle - length / 2, 0), side - length) if length <= side else (side - length) / 2

    left = start(box.x + box.width / 2, width, whole.width)
    return Box(left, start(box.y + box.height / 2, height, whole.height), width, height)


def _plate(caption: str) -> Svg:
    width = text_width(caption, 22) * 1.05 + 24
    return group(
        element("rect", x=10, y=10, width=width, height=36, rx=3, fill=PAPER, stroke=INK),
        element("text", caption, x=10 + width / 2, y=36, font_size=22, font_weight=700, text_anchor="middle"),
    )
