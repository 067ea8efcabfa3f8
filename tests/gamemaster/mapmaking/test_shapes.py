import math
from random import Random

import pytest

from gamemaster.mapmaking import edits, make, world
from gamemaster.mapmaking.drafts import Spot, borders
from gamemaster.mapmaking.engine import editing
from gamemaster.mapmaking.engine.cells import from_points
from gamemaster.mapmaking.engine.paths import shape_of
from rules.core.map_check import faults
from rules.core.maps import bundled
from rules.core.records import FileError

ITALY = (6, 36, 19, 47)
CITIES = [
    Spot("Milan", 9.19, 45.46),
    Spot("Rome", 12.5, 41.9),
    Spot("Reggio", 16.2, 39),
    Spot("Cagliari", 9.1, 39.2),
]
ROW = from_points(300, 100, [Spot("West", 50, 50), Spot("Middle", 150, 50), Spot("East", 250, 50)], "en").file


def area(file, id_):
    return shape_of(file.geometry.outlines[id_].path).area


def test_points_share_out_a_picture():
    assert (faults(ROW), ROW.places["west"].neighbours, area(ROW, "west")) == ([], ("middle",), 10_000)
    with pytest.raises(FileError, match="Far lies outside"):
        make.from_points(300, 100, [Spot("Far", 301, 50)])


def test_a_merged_place_has_the_ground_and_neighbours_of_both():
    file = edits.merge(ROW, ["west", "middle"])
    assert (faults(file), file.places["west"].neighbours, area(file, "west")) == ([], ("east",), 20_000)


@pytest.mark.parametrize(
    ("line", "size", "neighbours"),
    [
        ([(170, 40), (170, 60)], 3000, ("east", "middle")),
        ([(90, 20), (210, 20)], 2000, ("east", "middle", "west")),
        ([(140, 40), (160, 40), (160, 60), (140, 60), (140, 41)], 400, ("middle",)),
    ],
)
def test_a_split_shares_out_ground_and_neighbours(line, size, neighbours):
    file = edits.split(ROW, "middle", line)
    assert (faults(file), file.places["a1"].neighbours, file.places["a1"].names) == ([], neighbours, {})
    assert (area(file, "a1"), area(file, "middle")) == (size, 10_000 - size)


def test_a_line_that_misses_is_refused():
    with pytest.raises(FileError, match="does not cut"):
        edits.split(ROW, "middle", [(20, 0), (20, 100)])


def test_splitting_and_merging_again_restores_any_place():
    file, random = bundled("imperial").file, Random(1)
    for id_ in random.sample(sorted(file.places), 3):
        (x, y), angle = file.geometry.outlines[id_].centre, random.uniform(0, math.pi)
        parted = editing.split(file, id_, [(x, y), (x + math.cos(angle), y + math.sin(angle))])
        whole = editing.merge(parted, [id_, "a1"])
        assert (faults(parted), faults(whole), borders(whole)) == ([], [], borders(file))
        assert area(whole, id_) == pytest.approx(area(file, id_), rel=0.01)


def test_a_place_out_of_play_is_still_land_and_a_new_sea_is_not():
    file = edits.put_out(ROW, "east")
    assert (faults(file), list(file.places)) == ([], ["west", "middle"])
    flooded = file.but(places={**file.places, "west": file.places["west"].but(sea=True)})
    assert shape_of(edits.redraw(flooded).geometry.land).bounds == (100, 0, 300, 100)


def test_paths_are_read_in_every_straight_form():
    assert shape_of("M0 0H10V10h-10zm2 2 2 0 0 2L2,4Z").area == 96


def test_a_part_of_a_bundled_map_is_cropped_and_mended():
    whole = bundled("imperial").file
    keep = [i for i, place in whole.places.items() if place.owner in ("germany", "france") and i != "berlin"]
    draft = make.from_bundled(whole, keep)
    assert (faults(draft.file), list(draft.file.places)) == ([], keep)
    assert set(draft.file.factions) == {"germany", "france"}
    assert "Germany has lost its capital" in draft.notes[0]
    assert "Russia" in draft.notes[1]
    assert area(draft.file, "bavaria") > 2 * area(whole, "bavaria")


def test_cities_grow_provinces_on_real_coasts_and_an_island_gets_a_strait():
    draft = make.from_world(ITALY, CITIES)
    assert faults(draft.file) == []
    assert "reggio" not in draft.file.places["milan"].neighbours
    assert "milan" in draft.file.places["rome"].neighbours
    assert ["cagliari" in link for link in draft.file.links] == [True]


def test_a_sea_point_makes_ports():
    file = make.from_world(ITALY, [*CITIES, Spot("Tyrrhenian", 12, 40, True)]).file
    assert (faults(file), file.links) == ([], ())
    assert {"cagliari", "rome"} <= set(file.places["tyrrhenian"].neighbours)


def test_a_frame_may_cross_the_date_line():
    file = make.from_world(
        (165, 55, -150, 72), [Spot("Anadyr", 177.5, 64.7), Spot("Nome", -165.4, 64.5)]
    ).file
    assert faults(file) == []
    assert file.geometry.outlines["anadyr"].centre[0] < file.geometry.outlines["nome"].centre[0]


@pytest.mark.parametrize(
    ("frame", "spot", "said"),
    [
        (ITALY, Spot("Atlantis", 12, 39.7), "Atlantis is out at sea"),
        (ITALY, Spot("Paris", 2.3, 48.9), "Paris lies outside"),
        ((6, 47, 19, 36), CITIES[0], "Draw a frame"),
    ],
)
def test_a_misplaced_city_or_frame_is_named(frame, spot, said):
    with pytest.raises(FileError, match=said):
        make.from_world(frame, [CITIES[1], spot])


def test_the_world_has_a_light_outline_and_cities():
    assert len(world.outline()) < 100_000
    assert shape_of(world.outline()).bounds[1] == pytest.approx(-83.6, abs=0.5)
    assert world.City({"en": "Sofia"}, 23.32, 42.7) in world.cities()[:200]
