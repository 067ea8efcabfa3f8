import json

import msgspec
import pytest

from gamemaster.atlas.custom import read_map
from rules.core.maps import bundled
from rules.core.records import FileError

ISLES = """\
format: 1
id: isles
version: 1
factions:
  red: {colour: "#cc5544", tag: RED}
  blue: {colour: "#4455cc", tag: BLU}
places:
  1: {names: {en: Harbour}, neighbours: [no], owner: red, capital: true}
  no: {names: {en: Ridge}, neighbours: [1, bay], owner: blue, capital: true}
  bay: {neighbours: [no], sea: true}
geometry:
  width: 300
  height: 100
  outlines:
    1: {path: M0 0h100v100H0z, centre: [50, 50], radius: 50}
    no: {path: M100 0h100v100H100z, centre: [150, 50], radius: 50}
    bay: {path: M200 0h100v100H200z, centre: [250, 50], radius: 40}
"""


def refusal(text):
    with pytest.raises(FileError) as caught:
        read_map(text.encode())
    return str(caught.value)


def test_a_map_saved_on_windows_is_read_as_written():
    board = read_map(ISLES.replace("\n", "\r\n").encode("utf-8-sig"))
    assert board.neighbours["no"] == ("1", "bay")
    assert board.seas == {"bay"}


def test_a_bundled_map_reads_back_from_json_indented_with_tabs():
    board = bundled("lotw")
    assert read_map(json.dumps(msgspec.to_builtins(board.file), indent="\t").encode()) == board


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("[1, bay]", "[1, bay, moon]", "place no: unknown neighbour moon"),
        ("[1, bay]", "[1]", "place bay: it borders no, but no does not border it"),
        ("[1, bay]", "[1, bay, no]", "place no: it borders itself"),
        ("[1, bay]", "[1, 1, bay]", "place no: a neighbour is listed twice"),
        ("places:", "places:\n  far: {}", "place far: it cannot be reached from 1"),
        ("places:", "places:\n  far: {}", "place far: it has no outline"),
        ("Ridge", "HAR-BOUR", "place no: the name HAR-BOUR is also that of 1"),
        ("Ridge", '"two\\nlines"', "place no: a name is one line"),
        ("owner: blue", "owner: green", "place no: unknown owner green"),
        ("owner: blue", "owner: red", "faction red: it needs one capital, and has 1, no"),
        ("red, capital: true", "red", "faction red: it needs one capital, and has none"),
        ("sea: true", "sea: true, owner: red", "place bay: a sea has no owner"),
        ("sea: true", "sea: true, region: south", "place bay: unknown region south"),
        ("#cc5544", "url(flag.png)", "faction red: a colour is written like"),
        ("BLU", "RED", "faction blue: the tag RED is also that of red"),
        ("id: isles", "id: The Isles", "map 'The Isles': an id is"),
        ("M0 0h100v100H0z", "<path/>", "outline 1: its path is not SVG path data"),
        ("[250, 50]", "[950, 50]", "outline bay: its centre is off the map"),
        ("radius: 40", "radius: 0", "outline bay: its radius"),
        ("width: 300", "width: 0", "geometry: width and height"),
        pytest.param(
            "width: 300", f"width: 300\n  credit: {'x' * 201}", "the credit has at most", id="credit"
        ),
        ("places:", "links: [[1, bay]]\nplaces:", "link 1 - bay: its ends must be neighbours"),
        ("format: 1", "format: 2\nrivers: []", "the map is in format 2"),
        ("sea: true", "see: true", "unknown field `see`"),
    ],
)
def test_a_fault_is_named(old, new, fault):
    assert fault in refusal(ISLES.replace(old, new))


def test_all_faults_are_named_at_once():
    text = ISLES.replace("[1, bay]", "[1, bay, moon]").replace("#cc5544", "red").replace("Ridge", "Harbour")
    assert len(refusal(text).splitlines()) == 3


@pytest.mark.parametrize("text", ["", "just words", "[1, 2]"])
def test_a_file_that_is_no_map_is_refused(text):
    assert "a map file is a mapping" in refusal(text)


def test_too_many_places_are_refused_without_a_fault_for_each():
    places = ", ".join(f"p{number}: {{}}" for number in range(1001))
    text = f"{{format: 1, id: big, version: 1, places: {{{places}}}}}"
    assert refusal(text) == "a map may have at most 1000 places"
