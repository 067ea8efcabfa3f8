from collections import Counter
from pathlib import Path

import pytest

import rules
from rules.core.board import steps
from rules.core.map_check import faults
from rules.core.maps import bundled
from rules.core.words import LANGUAGES

PACKAGES = sorted(path.parents[1].name for path in Path(rules.__file__).parent.glob("*/data/map.json"))
COASTED = [package for package in PACKAGES if not bundled(package).file.geometry.grid]
POWERS = ["austria", "britain", "germany", "spain", "italy", "ottoman", "russia", "france", "sweden", "japan"]


def holdings(package):
    board = bundled(package)
    return Counter(board.places[id_].owner for id_ in board.provinces)


@pytest.mark.parametrize("package", PACKAGES)
def test_a_bundled_map_passes_the_checks_of_a_custom_one(package):
    assert faults(bundled(package).file) == []


@pytest.mark.parametrize("package", COASTED)
def test_borders_are_mutual_and_everything_is_reachable(package):
    """D1.1"""
    board = bundled(package)
    borders = {(a, b) for a, others in board.neighbours.items() for b in others}
    assert borders == {(b, a) for a, b in borders}
    assert board.steps_from(board.provinces[0]).keys() == board.places.keys()


@pytest.mark.parametrize("package", COASTED)
def test_everything_is_named_in_every_language(package):
    board = bundled(package)
    for named in [*board.places.values(), *board.factions.values(), *board.regions.values()]:
        assert named.names.keys() == set(LANGUAGES)
    assert all(banner.tag for banner in board.factions.values())
    assert "Natural Earth" in board.file.geometry.credit


def test_diplomacy_has_47_nations_and_327_provinces():
    """D1.2"""
    held = holdings("diplomacy3")
    assert (len(held), held.total(), held[None]) == (47, 327, 0)
    assert [held[power] for power in POWERS] == [12] * 10
    assert (held["china"], held["india"], held["persia"]) == (29, 19, 15)


def test_a_strait_is_a_land_border_and_the_edges_are_not_joined():
    """D1.1"""
    board = bundled("diplomacy3")
    assert "tangier" in board.land_neighbours["seville"]
    assert "peruvian-coast" not in board.neighbours["east-pacific"]
    assert board.is_port("nagoya")
    assert not board.is_port("hamadan")


@pytest.mark.parametrize(
    ("name", "nation"),
    [("Turkey", "ottoman"), ("uk", "britain"), ("Англия", "britain"), ("Netherlands", "holland")],
)
def test_a_nation_is_found_by_its_everyday_name(name, nation):
    assert bundled("diplomacy3").faction_names.find(name) == (nation,)


def test_each_faction_of_the_ancient_world_has_five_provinces():
    """L1.1"""
    board = bundled("lotw")
    assert holdings("lotw") == dict.fromkeys(board.factions, 5) | {None: 3}
    assert board.provinces == tuple(str(number) for number in range(1, 104))
    assert len(steps(["1"], board.land_neighbours)) == 103
