from io import BytesIO

import msgspec
import pytest
import shapely as sh
from PIL import Image, ImageDraw

from gamemaster.atlas.custom import read_map
from gamemaster.mapmaking import make
from gamemaster.mapmaking.drafts import Spot, borders, with_ids_from_names
from gamemaster.mapmaking.engine.paths import shape_of
from gamemaster.mapmaking.engine.tracing import trace
from rules.core.map_check import faults
from tests.gamemaster.mapmaking.drawn import PAPER, SEA, STYLES, draw


@pytest.mark.parametrize("style", STYLES)
def test_the_borders_between_named_points_are_found_in_every_style(style):
    drawn = draw(**STYLES[style])
    made = trace(drawn.data, drawn.spots, "en")
    assert not made.failed
    assert drawn.f1(made.file) >= 0.98
    assert faults(made.file) == []


@pytest.mark.parametrize("style", ["thin lines", "white lines", "large lettering", "jpeg"])
def test_without_points_the_areas_seas_and_realms_are_found_and_the_legend_and_islet_are_not(style):
    file = trace(draw(**STYLES[style]).data, [], "en").file
    places = file.places.values()
    assert (len(places), sum(place.sea for place in places)) == (24, 4)
    assert sorted(sum(place.owner == id_ for place in places) for id_ in file.factions) == [1, 2, 2]


def test_outlines_fit_together_and_hold_their_centres():
    geometry = trace(draw().data, [], "en").file.geometry
    shapes = [shape_of(outline.path) for outline in geometry.outlines.values()]
    assert sum(shape.area for shape in shapes) == pytest.approx(sh.union_all(shapes).area, abs=1)
    assert sh.union_all(shapes).area > 0.99 * 700 * 500
    assert sh.contains(shapes, sh.points([outline.centre for outline in geometry.outlines.values()])).all()


def test_a_draft_with_names_is_a_map_with_named_factions():
    drawn = draw()
    draft = make.from_file(drawn.data, drawn.spots, "ru")
    board = read_map(msgspec.json.encode(with_ids_from_names(draft.file)))
    assert {banner.names["ru"] for banner in board.factions.values()} == {"Красные", "Зелёные", "Фиолетовые"}
    assert board.places["province-1"].owner == "krasnye"
    assert (draft.picture.width, draft.picture.height) == (700, 500)


def test_a_textured_picture_is_said_to_have_failed_and_its_points_still_give_a_map():
    drawn = draw(texture=25)
    bare, named = make.from_file(drawn.data), make.from_file(drawn.data, drawn.spots)
    assert (bare.failed, bare.file.places, bool(bare.picture)) == (True, {}, True)
    assert "textured" in bare.notes[0]
    assert named.failed
    assert drawn.f1(named.file) > 0.9


def sketch(paint):
    """Land on the left of x = 300 and sea on its right."""
    image, out = Image.new("RGB", (400, 300), PAPER), BytesIO()
    pen = ImageDraw.Draw(image)
    pen.rectangle((300, -1, 400, 300), SEA, "black")
    paint(pen)
    image.save(out, "PNG")
    return out.getvalue()


def test_an_area_with_two_points_is_cut_at_the_gap_in_its_line():
    data = sketch(lambda pen: (pen.line((80, 0, 80, 130), "black"), pen.line((80, 150, 80, 300), "black")))
    spots = [Spot("West", 40, 40), Spot("East", 280, 250), Spot("Bay", 350, 150, True)]
    file = trace(data, spots, "en").file
    assert file.places["west"].neighbours == ("east",)
    assert shape_of(file.geometry.outlines["west"].path).area == pytest.approx(80 * 300, rel=0.1)


def test_a_name_that_spans_a_province_does_not_part_it():
    def paint(pen):
        pen.line((100, 0, 100, 300), "black")
        pen.line((150, 0, 150, 300), "black")
        pen.text((125, 150), "Hammerhead", "black", anchor="mm", font_size=14)

    assert len(trace(sketch(paint), [], "en").file.places) == 4


def test_a_river_does_not_make_a_port():
    def paint(pen):
        pen.line((150, 0, 150, 300), "black")
        pen.line((40, 150, 310, 150), SEA, 3)

    spots = [Spot("West", 20, 40), Spot("East", 220, 40), Spot("Bay", 350, 150, True)]
    assert ("west", "bay") not in borders(trace(sketch(paint), spots, "en").file)
