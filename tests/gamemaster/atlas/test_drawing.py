import gzip
import math
import struct
from itertools import combinations
from typing import get_args
from xml.etree import ElementTree

import pytest
from django.conf import settings

from gamemaster.atlas import drawing, pictures
from gamemaster.atlas.chart import chart_of
from rules.core.board import Banner, Board, MapFile, Place
from rules.core.geometry import Geometry, Outline
from rules.core.maps import InlineMap, bundled, inline
from rules.core.scene import Arrow, ArrowKind, Counter, CounterShape, Mark, MarkShape, Patch, Scene
from rules.core.words import Words

WORLD = bundled("diplomacy3")
GRID = Board(MapFile(1, "grid", 1, {}, geometry=Geometry(1000, 600, grid=(50, 30))))
PAIR = inline(InlineMap({"a": ("b",)}), ["red"], {})


def words_for(board, language="en"):
    return Words(language, board, "core", {})


def page_text(board, scene, language="en", **options):
    return drawing.page_map(board, scene, words_for(board, language), geometry_url="/g.svg", **options)


def page(board, scene, language="en", **options):
    text = page_text(board, scene, language, **options)
    return ElementTree.fromstring(
        text[text.index("<svg") : text.rindex("</svg>", 0, text.index("<button")) + 6]
    )


def overlay(board, scene):
    return ElementTree.fromstring(f"<g>{drawing.overlay(board, scene, words_for(board))}</g>")


def texts(node):
    return [text.text for text in node.iter("text")]


def test_every_place_refers_to_a_shape_in_the_geometry_file():
    shapes = ElementTree.fromstring(drawing.geometry_file(WORLD, "en"))
    paths = {f"/g.svg#{node.get('id')}": node.get("d") for node in shapes.iter()}
    drawn = {
        node.get("data-place"): paths[node.get("href")]
        for node in page(WORLD, Scene()).iterfind(".//*[@data-place]")
    }
    assert drawn == {id_: outline.path for id_, outline in WORLD.file.geometry.outlines.items()}


def test_a_province_has_the_colour_and_name_of_its_present_owner():
    svg = page(WORLD, Scene({"warsaw": "germany"}), "bg")
    realm = svg.find(".//*[@data-place='warsaw']/..")
    assert realm.get("fill") == WORLD.factions["germany"].colour
    assert realm.findtext("use/title") == "Варшава · Германия"
    assert [texts(name) for name in svg.iterfind(".//*[@class='map-realm']")] == [["ГЕРМАНИЯ"]]


def test_names_of_provinces_give_way_to_those_of_factions_from_afar():
    def shown(node):
        return (
            [] if node.get("display") == "none" else [node.text, *(t for each in node for t in shown(each))]
        )

    assert {"POLAND", "Warsaw"} & set(shown(page(WORLD, Scene()))) == {"POLAND"}
    assert {"POLAND", "Warsaw"} & set(shown(page(WORLD, Scene(), focus=["warsaw"]))) == {"Warsaw"}


def test_counters_in_one_place_stand_side_by_side_with_their_tags():
    counters = tuple(Counter("warsaw", faction, "army", "12", faction) for faction in ("poland", "russia"))
    pin = page(WORLD, Scene(counters=counters)).find(".//*[@data-pin='warsaw']")
    assert texts(pin) == ["Warsaw", *["POL", "12", "RUS", "12"] * 2]  # from near, then from afar
    first, second, *_ = pin.iterfind(".//*[@class='map-counter']/..")
    left, right = (
        float(node.get("transform").removeprefix("translate(").split()[0]) for node in (first, second)
    )
    assert left + float(first.find("g/rect").get("width")) < right


@pytest.mark.parametrize(
    "scenes",
    [
        [Scene(counters=(Counter("a", "red", shape, "1", ""),)) for shape in get_args(CounterShape)],
        [Scene(marks=(Mark("a", shape, ""),)) for shape in get_args(MarkShape)],
        [
            Scene(arrows=(Arrow(kind, "red", ("a", "b"), failed),))
            for kind in get_args(ArrowKind)
            for failed in (False, True)
        ],
    ],
    ids=["counters", "marks", "arrows"],
)
def test_every_kind_differs_from_the_others_in_more_than_colour(scenes):
    looks = {tuple(path.get("d") for path in overlay(PAIR, scene).iter("path")) for scene in scenes}
    assert len(looks) == len(scenes)


def test_two_arrows_along_one_border_do_not_hide_each_other():
    arrows = (Arrow("attack", "red", ("a", "b")),) * 2 + (Arrow("attack", "red", ("b", "a")),)
    assert len({arrow.find("g/path").get("d") for arrow in overlay(PAIR, Scene(arrows=arrows))}) == 3


@pytest.mark.parametrize(
    ("path", "drawn"), [((), 0), (("atlantis",), 0), (("a", "a"), 1), (("a", "b", "a"), 1)]
)
def test_an_odd_path_does_not_break_the_map(path, drawn):
    assert len(overlay(PAIR, Scene(arrows=(Arrow("move", "nobody", path),)))) == drawn


def test_a_link_between_the_far_edges_goes_round_the_back_of_the_world():
    places = {"a": Place(neighbours=("b",)), "b": Place(neighbours=("a",))}
    outlines = {"a": Outline("M0 0", (50, 50), 20), "b": Outline("M0 0", (950, 50), 20)}
    geometry = Geometry(1000, 100, outlines, land="M0 0")
    board = Board(MapFile(1, "globe", 1, places, links=(("a", "b"),), geometry=geometry))
    svg = page(board, Scene(arrows=(Arrow("attack", "red", ("a", "b")),)))
    assert svg.find(".//*[@class='map-strait']/path").get("d") == "M50 50 -50 50M1050 50 950 50"
    assert len(svg.findall(".//*[@class='map-arrow']")) == 2


def test_a_cell_of_a_grid_is_a_place():
    svg = page(GRID, Scene(marks=(Mark("3,1", "fire", "Fire"),), patches=(Patch("M0 0h9v9z", "#123456"),)))
    assert svg.find(".//*[@data-pin='3,1']").get("transform") == "translate(70 30)"
    assert svg.find(".//*[@class='map-patches']/path").get("fill") == "#123456"


@pytest.mark.parametrize(
    "borders",
    [
        {"alone": ()},
        {"hub": tuple("abcdefghijklmnop")},
        {"a": ("b",), "c": ("d",)},
        dict.fromkeys("abcde", tuple("abcde")),
    ],
)
def test_a_board_without_geometry_gets_plates_that_do_not_overlap(borders):
    board = inline(InlineMap(borders), [], {})
    assert len(page(board, Scene()).findall(".//*[@data-place]")) == len(board.places)
    for a, b in combinations(chart_of(board).outlines.values(), 2):
        assert math.dist(a.centre, b.centre) > 102  # a hexagon's width


def test_text_stays_text_and_a_colour_names_no_file():
    text, colour = '"/><image href="x"/>&\x00', "url(flag.png)"
    geometry = Geometry(200, 200, {text: Outline(text, (50, 50), 30)}, credit=text, land=text)
    board = Board(
        MapFile(
            1,
            "odd",
            1,
            {text: Place({"en": text})},
            {"f": Banner({"en": text}, colour, text)},
            geometry=geometry,
        )
    )
    scene = Scene(
        {text: "f"},
        (Counter(text, "f", "army", text, text),),
        (Mark(text, "fire", text, text),),
        (Arrow("defend", "f", (text,), text=text),),
        (Patch(text, colour, colour, text),),
    )
    words = words_for(board)
    picture = pictures.standalone(board, scene, words)
    for markup in (
        page_text(board, scene),
        drawing.overlay(board, scene, words),
        drawing.geometry_file(board, "en"),
        picture,
    ):
        assert "<image" not in markup
        assert "url(" not in markup
    assert text[:-1] in ElementTree.fromstring(picture).itertext()


def test_a_crowded_world_map_has_no_inline_style_and_is_under_500_kb():
    counters = tuple(
        Counter(id_, "poland", "infantry", "12", f"12 infantry in {id_}") for id_ in WORLD.places
    )
    html = page_text(WORLD, Scene(counters=counters), "ru")
    assets = [
        path.read_bytes()
        for glob in ("*/map*", "fonts/*.woff2")
        for path in (settings.ASSETS / "static").glob(glob)
    ]
    files = [html.encode(), drawing.geometry_file(WORLD, "ru").encode(), *assets]
    assert sum(len(gzip.compress(file)) for file in files) < 400_000  # the rest is for the page around it
    assert not any(inline in html for inline in (" style=", "<style", "<script"))


def test_a_picture_is_as_wide_as_asked_and_shows_cyrillic():
    def picture(name):
        board = inline(InlineMap({"a": ("b",)}, names={"a": name}), [], {})
        return pictures.png(board, Scene(), words_for(board), width=600)

    one, other = picture("Рим"), picture("Мир")
    assert struct.unpack(">4s12xI", one[:20]) == (b"\x89PNG", 600)
    assert one != other
