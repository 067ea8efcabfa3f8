"""A board and a scene as SVG, for any ruleset."""

import math
from collections.abc import Iterable

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

from gamemaster.atlas.arrows import draw_arrows
from gamemaster.atlas.chart import Box, Chart, chart_of
from gamemaster.atlas.ground import Ground, picture, shapes
from gamemaster.atlas.pins import NAME_SIZE, Pins
from gamemaster.atlas.realms import realm_names
from gamemaster.atlas.svg import FONT, Svg, element, group, join, numbers, paint, title
from gamemaster.atlas.zoom import Zoom
from rules.core.board import Board
from rules.core.scene import Scene
from rules.core.words import Words

NAMESPACE = "http://www.w3.org/2000/svg"
USUAL_WIDTH, USUAL_HEIGHT = 1000, 640  # pixels assumed of a page's map until a script measures it
CROWDED = 0.45  # of the overview's zoom: where a scene that has minor counters begins to thin its arrows
STEPS, STEPS_TO_DOUBLE = range(-8, 17), 4  # the zooms at which a map is drawn for pages without scripts
_FOR_SCRIPTS = ("highlight", "select", "hover", "past", "overlay")


def page_map(
    board: Board, scene: Scene, words: Words, *, geometry_url: str, focus: Iterable[str] = ()
) -> SafeString:
    """A map that fills its parent's box. `geometry_url` must serve `geometry_file` from the page's origin."""
    chart = chart_of(board)
    box = chart.around(focus)
    return _framed(chart, box, layers(chart, Zoom(_usual_pixel(box)), scene, words, geometry_url))


def linked_map(
    board: Board, *, geometry_url: str, script_url: str, still_url: str, focus: Iterable[str] = ()
) -> SafeString:
    """The same, with its drawing elsewhere: `live_layers` at one address and `still_file` at the other."""
    chart = chart_of(board)
    box = chart.around(focus)
    step = round(math.log2(_usual_pixel(box) / chart.fit) * STEPS_TO_DOUBLE)
    still = f"{still_url}?step={min(max(step, STEPS[0]), STEPS[-1])}#map"
    empty = join(element("g", data_layer=name) for name in _FOR_SCRIPTS)
    early = element("use", href=f"{geometry_url}#land", fill="none")  # so that the shapes load meanwhile
    return _framed(chart, box, join([early, empty]), script=script_url, still=still)


def _usual_pixel(box: Box) -> float:
    return max(box.width / USUAL_WIDTH, box.height / USUAL_HEIGHT)


def _framed(chart: Chart, box: Box, drawn: Svg, **links: str) -> SafeString:
    context = {
        "layers": SafeString(drawn),
        "view": numbers(*box),
        "size": numbers(chart.whole.width, chart.whole.height),
        "grid": numbers(*chart.geometry.grid or ()),
        "unit": f"{chart.fit:.4g}",
        "credit": chart.geometry.credit,
    }
    return SafeString(render_to_string("atlas/map.html", context | links))


def live_layers(board: Board, scene: Scene, words: Words, geometry_url: str) -> str:
    """For any view of the map, since the script sets the zoom."""
    chart = chart_of(board)
    return layers(chart, Zoom(_usual_pixel(chart.whole)), scene, words, geometry_url)


def still_file(board: Board, scene: Scene, words: Words, step: int) -> str:
    """It holds its own shapes, since not every browser follows a reference from one file to another."""
    chart = chart_of(board)
    zoom, under = Zoom(chart.fit * 2 ** (step / STEPS_TO_DOUBLE)), chart.geometry.picture
    return element(
        "svg",
        shapes(chart, words.language),
        element("defs", picture(chart.whole, reverse("uploads:picture", args=[under]), "picture"))
        if under
        else Svg(),
        group(layers(chart, zoom, scene, words, ""), id="map"),
        xmlns=NAMESPACE,
        viewBox=numbers(*chart.whole),
    )


def geometry_file(board: Board, language: str) -> str:
    """The shapes that `page_map` refers to. They never change for a board, so they can be cached for ever."""
    return element("svg", shapes(chart_of(board), language), xmlns=NAMESPACE)


def overlay(board: Board, scene: Scene, words: Words) -> SafeString:
    """A scene without its owners, for `setOverlay` in map.js."""
    chart = chart_of(board)
    zoom = Zoom(chart.fit)
    arrows = draw_arrows(chart, zoom, words, scene.arrows)
    return SafeString(
        join([_patches(chart, zoom, scene), *arrows, *Pins(chart, zoom, words).draw_above(scene)])
    )


def layers(chart: Chart, zoom: Zoom, scene: Scene, words: Words, geometry_url: str) -> Svg:
    """A scene that names no owners shows those that the map starts with."""
    owners = scene.owners or {id_: place.owner for id_, place in chart.board.places.items()}
    pins, crowded = Pins(chart, zoom, words), any(counter.minor for counter in scene.counters)
    return group(
        Ground(chart, zoom, words, geometry_url).draw(owners),
        _patches(chart, zoom, scene),
        *(element("g", data_layer=name) for name in ("pointer", "highlight", "select", "hover")),
        *(element("g", data_layer=name) for name in ("past", "sketch")),
        *draw_arrows(chart, zoom, words, scene.arrows, pins.overview * (CROWDED if crowded else 1)),
        *pins.draw(scene),
        *realm_names(chart, zoom, words, owners, pins.overview, scene),
        element("g", data_layer="overlay"),
        font_family=f"{FONT}, sans-serif",
        font_size=NAME_SIZE,
        font_weight=500,
        text_anchor="middle",
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def _patches(chart: Chart, zoom: Zoom, scene: Scene) -> Svg:
    paths = (
        element("path", title(patch.title), d=patch.path, fill=paint(patch.fill), stroke=paint(patch.stroke))
        for patch in scene.patches
    )
    return group(*paths, class_="map-patches", **zoom.pen(chart.fit * 2, 1.5))
