"""Orders as arrows. Points are complex numbers, so multiplying by `1j` turns a direction to its right."""

import cmath
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from gamemaster.atlas.chart import Chart
from gamemaster.atlas.flights import flight
from gamemaster.atlas.svg import INK, PAPER, Svg, blend, element, group, join, moved, numbers, short, title
from gamemaster.atlas.tokens import cross, haloed
from gamemaster.atlas.voyages import turns_of
from gamemaster.atlas.zoom import Zoom
from rules.core.geometry import Outline
from rules.core.scene import Arrow, ArrowKind
from rules.core.words import Words


class Style(NamedTuple):
    width: float
    head: str  # path data in pixels, pointing right from the end of the line
    colour: str = ""  # a shade of the faction's, unless the kind has its own
    dashes: tuple[float, ...] = ()
    bow: float = 0.16


STYLES: dict[ArrowKind, Style] = {
    "attack": Style(6, "M-6-10 12 0-6 10-2 0z", "#d92f22"),
    "move": Style(3.5, "M-3-6.5 9 0-3 6.5z"),
    "support": Style(3, "M-2 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0", "#2fa65a", (0.1, 6.5)),
    "transport": Style(3.5, "M-8-6 1 0-8 6zM0-6 9 0 0 6z", "#2f8fe0", (10, 7)),
    "retreat": Style(3, "M-3-7 8 0-3 7 1 0z", "#ffd34d", (4, 6), -0.22),
    "bombard": Style(2.5, "M3-8 5-3 11-4 7 1 10 6 4 4 1 9 0 3-5 1 0-2z", "#ff8a2a", (1, 5.5), 0.42),
    "defend": Style(4.5, "M1-5 8 0 1 5z"),
}
CROWD = 12  # arrows


class Course(NamedTuple):
    path: str
    middle: complex
    end: complex
    heading: float  # at the end, in degrees
    length: float


def draw_arrows(
    chart: Chart, zoom: Zoom, words: Words, arrows: Iterable[Arrow], overview: float = math.inf
) -> Iterator[Svg]:
    """Beyond the zoom `overview`, arrows have no figures, and a crowd of them is thinned to its attacks."""
    arrows, earlier = list(arrows), Counter[tuple[object, ...]]()
    crowded = len(arrows) > CROWD and any(arrow.kind == "attack" for arrow in arrows)
    for number, arrow in enumerate(arrows):
        for spots in _routes(chart, arrow):
            way = (spots[0],) if chart.geometry.grid else (arrow.kind == "defend", *spots)
            lane = earlier[way]
            earlier[way] += 1
            story = f"{words.faction(arrow.faction)}: {' → '.join(map(words.place, arrow.path))}"
            if chart.geometry.grid:
                drawn = flight(chart, zoom, arrow, spots, lane)
            else:
                drawn = _bowed(chart, zoom, arrow, spots, lane, overview)
                if crowded and arrow.kind != "attack" and overview < math.inf:
                    drawn = zoom.between(0, overview, drawn)
            yield group(title(story), drawn, class_="map-arrow", data_arrow=number, pointer_events="none")


def _bowed(chart: Chart, zoom: Zoom, arrow: Arrow, spots: list[Outline], lane: int, overview: float) -> Svg:
    turns = turns_of(chart, arrow)
    course = _sailed(turns, spots, chart.fit, lane) if turns else _course(arrow.kind, spots, chart.fit, lane)
    fit = min(chart.fit * 1.5, max(course.length / 24, chart.fit * 0.75))
    return join(_parts(arrow, chart.banner(arrow.faction).colour, course, zoom, fit, overview))


def _routes(chart: Chart, arrow: Arrow) -> list[list[Outline]]:
    spots = [spot for place, _ in groupby(arrow.path) if (spot := chart.spot(place))]
    if len(spots) != 2 or arrow.path[1] not in chart.board.neighbours.get(arrow.path[0], ()):
        return [spots] if spots else []
    start, end = spots
    return [[start.but(centre=a), end.but(centre=b)] for a, b in chart.ways(start.centre, end.centre)]


def _course(kind: ArrowKind, spots: list[Outline], fit: float, lane: int) -> Course:
    """Arrows that go the same way each take a lane further out."""
    here, reach = complex(*spots[0].centre), min(max(spots[0].radius, 18 * fit), 36 * fit) + lane * 6 * fit
    if len(spots) == 1:
        return _ring(here, reach)
    if kind == "defend":
        return _front(here, reach, cmath.phase(complex(*spots[1].centre) - here))
    bow = STYLES[kind].bow
    return _curve(spots, bow + math.copysign(0.24 * lane, bow), fit)


def _at(point: complex) -> str:
    return numbers(point.real, point.imag)


def _ring(centre: complex, radius: float) -> Course:
    arc = f"A{numbers(radius, radius)} 0 0 0 "
    west, east, north = centre - radius, centre + radius, centre - radius * 1j
    return Course(f"M{_at(west)}{arc}{_at(east)}{arc}{_at(west)}", north, north, 0, 2 * radius)


def _front(centre: complex, radius: float, facing: float) -> Course:
    left, middle, right = (centre + cmath.rect(radius, facing + turn) for turn in (-0.6, 0, 0.6))
    path = f"M{_at(left)}A{numbers(radius, radius)} 0 0 1 {_at(right)}"
    return Course(path, middle, middle, math.degrees(facing), 2 * radius)


def _curve(spots: list[Outline], bow: float, fit: float) -> Course:
    """It stops short of both ends, to leave their names and counters clear."""
    points = [complex(*spot.centre) for spot in spots]
    if len(points) == 2:
        a, b = points
        controls = [(a + b) / 2 + (b - a) * 1j * bow * min(1, 250 * fit / (abs(b - a) or 1))]
    else:
        controls = [point + (bow - 0.16) * 30 * fit * (1 + 1j) for point in points[1:-1]]
    start = _short_of(points[0], controls[0], min(14 * fit, spots[0].radius * 0.6))
    end = _short_of(points[-1], controls[-1], min(28 * fit, spots[-1].radius * 0.85))
    stops = [start, *((a + b) / 2 for a, b in pairwise(controls)), end]
    bends = (f"Q{_at(control)} {_at(stop)}" for control, stop in zip(controls, stops[1:], strict=True))
    half = len(controls) // 2
    middle = (stops[half] + 2 * controls[half] + stops[half + 1]) / 4
    heading = math.degrees(cmath.phase(end - controls[-1]))
    length = sum(abs(b - a) for a, b in pairwise(stops))
    return Course(f"M{_at(start)}{''.join(bends)}", middle, end, heading, length)


def _sailed(turns: Sequence[complex], spots: list[Outline], fit: float, lane: int) -> Course:
    """Straight from turn to turn, with corners rounded so little that they do not cut across a cape."""
    aside = (turns[-1] - turns[0]) * 1j / (abs(turns[-1] - turns[0]) or 1) * lane * 8 * fit
    points = [turn + aside for turn in turns]
    points[0] = _short_of(points[0], points[1], min(14 * fit, spots[0].radius * 0.6))
    points[-1] = _short_of(points[-1], points[-2], min(28 * fit, spots[-1].radius * 0.85))

    def beside(corner: complex, other: complex) -> str:
        return _at(corner + (other - corner) * min(0.5, 22 * fit / (abs(other - corner) or 1)))

    corners = zip(points, points[1:], points[2:], strict=False)
    bends = "".join(f"L{beside(b, a)}Q{_at(b)} {beside(b, c)}" for a, b, c in corners)
    a, b = max(pairwise(points), key=lambda leg: abs(leg[1] - leg[0]))
    heading = math.degrees(cmath.phase(points[-1] - points[-2]))
    length = sum(abs(b - a) for a, b in pairwise(points))
    return Course(f"M{_at(points[0])}{bends}L{_at(points[-1])}", (a + b) / 2, points[-1], heading, length)


def _short_of(point: complex, toward: complex, gap: float) -> complex:
    """The gap is wider sideways, as names and counters are."""
    distance, direction = cmath.polar(toward - point)
    return point + cmath.rect(min(gap * (1 + abs(math.cos(direction)) / 2), distance * 0.72), direction)


def _parts(
    arrow: Arrow, colour: str, course: Course, zoom: Zoom, fit: float, overview: float
) -> Iterator[Svg]:
    style = STYLES[arrow.kind]
    colour = blend(style.colour or blend(colour, INK, 0.4), "#cfcac0", 0.6 if arrow.failed else 0)
    yield group(
        element("path", d=course.path, stroke=PAPER, stroke_opacity=0.6, **zoom.pen(fit, style.width + 5)),
        element("path", d=course.path, stroke=INK, **zoom.pen(fit, style.width + 2.4, *style.dashes)),
        element("path", d=course.path, stroke=colour, **zoom.pen(fit, style.width, *style.dashes)),
        fill="none",
    )
    if len(set(arrow.path)) > 1:
        turn = f"rotate({short(course.heading)})"
        head = element("path", d=style.head, transform=turn, fill=colour, stroke=INK, stroke_width=1.3)
        yield moved(course.end.real, course.end.imag, zoom.pinned(fit, head))
    yield moved(course.middle.real, course.middle.imag, *_notes(arrow, zoom, fit, overview), font_weight=700)


def _notes(arrow: Arrow, zoom: Zoom, fit: float, overview: float) -> Iterator[Svg]:
    if arrow.failed:
        yield zoom.pinned(fit, cross())
    if arrow.text:
        figure = zoom.pinned(fit, haloed(arrow.text, 0, -9 if arrow.failed else 4, 12))
        yield zoom.between(0, overview, figure) if overview < math.inf else figure
