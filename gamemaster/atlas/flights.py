"""On a grid, an arrow is a missile: it flies straight, since the cells that it passes over matter."""

import cmath
import math

from gamemaster.atlas.chart import Chart
from gamemaster.atlas.svg import INK, PAPER, Svg, blend, element, group, ink_on, moved, numbers, paint, short
from gamemaster.atlas.tokens import cross
from gamemaster.atlas.zoom import Zoom
from rules.core.geometry import Outline
from rules.core.scene import Arrow

_MISSILE = "M0 0Q-4-4-9-4H-16L-22-8-20-2V2L-22 8-16 4H-9Q-4 4 0 0z"  # in pixels, back from its nose


def flight(chart: Chart, zoom: Zoom, arrow: Arrow, spots: list[Outline], lane: int) -> Svg:
    """Of missiles that set out from one cell, each is drawn from further on, to keep their numbers apart."""
    start, end = complex(*spots[0].centre), complex(*spots[-1].centre)
    way = cmath.rect(1, cmath.phase(end - start))
    start += way * min(lane * spots[0].radius * 2.2, max(abs(end - start) - spots[0].radius, 0))
    fit, colour = chart.fit * 1.2, paint(chart.banner(arrow.faction).colour)
    nose = end - way * spots[-1].radius * (start != end)
    path = f"M{numbers(start.real, start.imag, nose.real, nose.imag)}"
    dashes = (3, 6) if arrow.failed else ()
    trail = group(
        element("path", d=path, stroke=PAPER, stroke_opacity=0.75, **zoom.pen(fit, 5, *dashes)),
        element("path", d=path, stroke=blend(colour, INK, 0.25), **zoom.pen(fit, 2.4, *dashes)),
    )
    turn = f"rotate({short(math.degrees(cmath.phase(way)))})"
    head = element("path", d=_MISSILE, transform=turn, fill=colour, stroke=INK, stroke_width=1.2)
    badge = _badge(arrow.text, colour) if arrow.text else []
    tip = end if arrow.failed else nose
    return group(
        trail,
        moved(tip.real, tip.imag, zoom.pinned(fit, cross() if arrow.failed else head)),
        moved(start.real, start.imag, zoom.pinned(fit, *badge)),
    )


def _badge(text: str, colour: str) -> list[Svg]:
    return [
        element("circle", r=7.5, fill=blend(colour, INK, 0.25), stroke=PAPER, stroke_width=1.2),
        element("text", text, y=3.9, font_size=11, font_weight=700, fill=ink_on(blend(colour, INK, 0.4))),
    ]
