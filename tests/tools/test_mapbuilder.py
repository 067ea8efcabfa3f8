import json
from pathlib import Path

import msgspec
import pytest

import tools
from rules.core.board import MapFile
from rules.core.map_check import faults
from rules.core.maps import bundled
from tools.mapbuilder.__main__ import main
from tools.mapbuilder.gazetteer import read_gazetteer

CONTINENT = [(1, 1), (11, 1), (11, 9), (1, 9), (1, 1)]
ISLAND = [(14, 3), (18, 3), (18, 7), (14, 7), (14, 3)]


def area(id_, *site, **more):
    return {"id": id_, "names": {"en": id_.title()}, "sites": [site], **more}


GAZETTEER = {
    "id": "two-lands",
    "projection": {"width": 600, "frame": [[0, 0], [20, 10]]},
    "provinces": [area("west", 3, 5, region="main"), area("east", 9, 5, region="main"), area("isle", 16, 5)],
    "regions": [{"id": "main", "names": {"en": "Mainland"}, "colour": "#aabbcc"}],
    "nations": [{"id": "exiles", "names": {"en": "Exiles"}, "colour": "#112233"}],
    "links": [{"ends": ["east", "isle"]}],
}


@pytest.fixture
def build(tmp_path):
    arcs = [
        [(x - px, y - py) for (px, py), (x, y) in zip([(0, 0), *ring], ring, strict=False)]
        for ring in (CONTINENT, ISLAND)
    ]
    topology = {
        "transform": {"scale": [1, 1], "translate": [0, 0]},
        "arcs": arcs,
        "objects": {"land": {"geometries": [{"arcs": [[[0]], [[1]]]}]}},
    }
    (tmp_path / "land-50m.json").write_text(json.dumps(topology))

    def run(**changes):
        source, out = tmp_path / "gazetteer.yaml", tmp_path / "map.json"
        source.write_text(json.dumps(GAZETTEER | changes))
        status = main([str(source), str(tmp_path), str(out)])
        return status, msgspec.json.decode(out.read_bytes(), type=MapFile)

    return run


def test_places_are_neighbours_by_border_and_by_link(build):
    status, file = build()
    assert (status, faults(file)) == (0, [])
    assert {id_: place.neighbours for id_, place in file.places.items()} == {
        "west": ("east",),
        "east": ("isle", "west"),
        "isle": ("east",),
    }
    assert list(file.geometry.regions) == ["main"]


def test_a_sea_borders_every_coast_that_it_washes(build):
    _, file = build(seas=[area("ocean", 12.5, 5)])
    assert file.places["ocean"].neighbours == ("east", "isle", "west")


@pytest.mark.parametrize(
    ("changes", "claim"),
    [
        ({"links": []}, "isle is reachable"),
        ({"links": [{"ends": ["east", "west"]}]}, "link east - west crosses water"),
        ({"checks": {"adjacent": [["west", "isle"]]}}, "west borders isle"),
        ({"checks": {"counts": {"provinces": [4, 5]}}}, "4 to 5 provinces, not 3"),
        ({"checks": {"min_radius": 70}}, "isle has room for a counter"),
        ({"checks": {"ports": ["west"]}}, "west is a port"),
        ({"checks": {"blocks": [["west", "isle"]]}}, "is one block"),
        ({"provinces": [area("east", 9, 5, owner="exiles"), area("isle", 16, 5)]}, "exiles has one capital"),
    ],
)
def test_a_broken_constraint_is_named(build, capsys, changes, claim):
    status, _ = build(**changes)
    assert status == 1
    assert claim in capsys.readouterr().out


@pytest.mark.parametrize(
    "path", sorted(Path(tools.__file__).parent.glob("gazetteers/*.yaml")), ids=lambda p: p.stem
)
def test_a_bundled_map_has_the_names_and_owners_of_its_gazetteer(path):
    gazetteer = read_gazetteer(path)
    built = {id_: (place.names, place.owner) for id_, place in bundled(gazetteer.id).places.items()}
    assert built == {str(each.id): (each.names, each.owner) for each in gazetteer.played}
