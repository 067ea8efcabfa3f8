"""A board and a scene as SVG, for any ruleset."""

from collections.abc import Iterable

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from gamemaster.atlas.arrows import draw_arrows
from gamemaster.atlas.chart import Chart, chart_of
from gamemaster.atlas.ground import Ground, shapes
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


def page_map(
    board: Board, scene: Scene, words: Words, *, geometry_url: str, focus: Iterable[str] = ()
) -> SafeString:
    """A map that fills its parent's box. `geometry_url` must serve `geometry_file` from the page's origin."""
    chart = chart_of(board)
    box = chart.around(focus)
    zoom = Zoom(max(box.width / USUAL_WIDTH, box.height / USUAL_HEIGHT))
    context = {
        "layers": SafeString(layers(chart, zoom, scene, words, geometry_url)),
        "view": numbers(*box),
        "size": numbers(chart.whole.width, chart.whole.height),
        "grid": numbers(*chart.geometry.grid or ()),
        "unit": f"{chart.fit:.4g}",
        "credit": chart.geometry.credit,
    }
    return SafeString(render_to_string("atlas/map.html", context))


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
        *(element("g", data_layer=name) for name in ("highlight", "select", "hover")),
        element("g", data_layer="past"),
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
