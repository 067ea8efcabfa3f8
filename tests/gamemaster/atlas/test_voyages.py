"""Sea arrows keep to the sea, and the whole map shows only what matters."""

import pytest
import shapely as sh

from gamemaster.atlas.chart import chart_of
from gamemaster.atlas.voyages import turns_of
from gamemaster.mapmaking.engine.paths import shape_of
from rules.core.board import Board, MapFile, Place
from rules.core.geometry import Geometry, Outline
from rules.core.maps import bundled
from rules.core.scene import Arrow, Counter, Scene
from tests.gamemaster.atlas.test_drawing import WORLD, page, texts

ROME = bundled("lotw")


def bay(sea_path):
    """Two ports on a sea, with a cape between them that reaches down to y = 300."""
    places = {
        "west": Place(neighbours=("sea",)),
        "east": Place(neighbours=("sea",)),
        "sea": Place(neighbours=("west", "east"), sea=True),
    }
    outlines = {
        "west": Outline("M0 0H200V100H0Z", (100, 50), 40),
        "east": Outline("M400 0H600V100H400Z", (500, 50), 40),
        "sea": Outline(sea_path, (300, 400), 80),
    }
    land = "M0 0H600V100H400V300H200V100H0Z"
    return Board(MapFile(1, "bay", 1, places, geometry=Geometry(600, 500, outlines, land=land)))


def line_of(board, *path):
    turns = turns_of(chart_of(board), Arrow("transport", "red", path))
    return sh.LineString([(turn.real, turn.imag) for turn in turns])


@pytest.mark.parametrize("path", [("west", "east"), ("west", "sea", "east")])
def test_a_voyage_goes_round_a_cape(path):
    line = line_of(bay("M0 0H600V500H0Z"), *path)
    assert (line.coords[0], line.coords[-1]) == ((100, 50), (500, 50))
    assert not line.intersects(sh.box(200, 0, 400, 300))
    assert line.length < 900  # hugging the cape is 740


@pytest.mark.parametrize("outline", ["M0 0C600 0 600 500 0 500Z", "", "M0 0 1e999 5 9 9z", "z z h5"])
def test_an_outline_that_cannot_be_followed_still_gets_an_arrow(outline):
    svg = page(bay(outline), Scene(arrows=(Arrow("transport", "red", ("west", "sea", "east")),)))
    assert len(svg.findall(".//*[@class='map-arrow']")) == 1


def test_a_fleet_sails_round_spain_and_not_over_it():
    seas = ("bay-of-biscay", "portuguese-coast", "gulf-of-cadiz", "alboran-sea")
    line = line_of(WORLD, *seas)
    assert line.intersection(shape_of(WORLD.file.geometry.land)).length < 0.03 * line.length


def test_a_march_is_no_voyage():
    assert turns_of(chart_of(WORLD), Arrow("move", "france", ("paris", "lille"))) == ()


def shown(node):
    """The texts that are not hidden at the zoom that the page was drawn for."""
    if node.get("display") == "none":
        return []
    return [node.text] if node.tag == "text" else [text for child in node for text in shown(child)]


def test_the_whole_map_keeps_the_largest_sums_and_the_attacks():
    here, there = "15", "12"  # Capua and Roma, which are small
    counters = (
        Counter(here, "julii", "money", "9k", ""),
        Counter(there, "julii", "money", "1k", "", minor=True),
    )
    arrows = (
        Arrow("attack", "julii", (here, there), text="7k"),
        *[Arrow("move", "julii", (there, here))] * 12,
    )
    whole = page(ROME, Scene(counters=counters, arrows=arrows))
    assert {"9k", "1k", "7k"} & set(shown(whole)) == {"9k"}
    hidden = [arrow[1].get("display") == "none" for arrow in whole.iterfind(".//*[@class='map-arrow']")]
    assert hidden == [False] + [True] * 12
    near = page(ROME, Scene(counters=counters, arrows=arrows), focus=[here, there])
    assert {"9k", "1k", "7k"} <= set(shown(near)) <= set(texts(near))
