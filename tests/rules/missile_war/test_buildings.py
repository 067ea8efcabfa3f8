import pytest

from rules.missile_war.model import arms
from rules.missile_war.model.supply import Supply
from rules.missile_war.ruleset import RULESET
from tests.rules.missile_war.countries import (
    CAPITAL,
    SQUARE,
    block,
    broken,
    cells,
    cost,
    country,
    hungry,
    marked,
    opening,
    seen_by,
)

MONARCHY = "absolute-monarchy"  # which may keep slaves


@pytest.mark.parametrize(
    ("clause", "name", "price"),
    [
        ("W2.1", "City", 5),
        ("W2.2", "Capital", 5),
        ("W2.3", "Factory", 4),
        ("W2.4", "Village", 5),
        ("W2.5", "Missile station", 4),
        ("W2.6", "Air defence", 4),
        ("W2.7", "Port", 4),
        ("W2.8", "Bunker", 12),
        ("W2.9", "Colony", 4),
        ("W2.10", "Slave settlement", 0),
        ("W2.11", "Road", 1),
        ("W2.11", "Bridge", 2),
    ],
)
def test_the_price_of_a_cell(clause, name, price):
    assert cost(f"{name}: 5,5 6,5") == 2 * price


def test_one_object_stands_on_a_cell_and_on_land():
    """W2."""
    reading = RULESET.read(seen_by("west", opening()), "City: 5,5\nRoad: 4,5-6,5")
    assert [problem.cause.code for problem in reading.lines[1].problems] == ["occupied"]
    assert marked("needs_land", "Factory: 1,5 2,5", "Road: 1,6") == "1,5 1,6"


def test_a_city_has_at_most_9_joined_cells_on_a_mass_of_10():
    """W2.1: cells that touch at a corner are two cities."""
    assert marked("wrong_size", "City: 2,5-10,5 11,6") == ""
    assert marked("wrong_size", "City: 2,5-11,5").startswith("2,5")
    assert marked("small_mass", "City: 2,5 2,7", land=block(2, 5, 11, 5) | block(2, 7, 10, 7)) == "2,7"


@pytest.mark.parametrize(("size", "legal"), [(5, False), (6, True), (11, True), (12, False)])
def test_the_capital_has_6_to_11_cells(size, legal):
    """W2.2."""
    assert ("wrong_size" not in broken(f"Capital: 2,5-{1 + size},5")) is legal


def test_there_is_one_capital_a_city_on_a_mass_of_47():
    """W2.2."""
    assert "no_capital" in broken("City: 2,5-7,5")
    assert "too_many" in broken(CAPITAL, "Capital: 12,20-17,20")
    assert marked("unfit_capital", "Village: 9,9", "Capital: 9,9") == "9,9"
    masses = (dict.fromkeys(sorted(SQUARE)[:size], "+") for size in (46, 47))
    assert ["small_mass" in broken("Capital: 2,5-7,5", land=land) for land in masses] == [True, False]


def test_a_factory_stands_within_1_of_a_city_or_2_of_the_capital():
    """W2.1, W2.2, W2.3."""
    assert marked("needs_city", CAPITAL, "City: 15,15", "Factory: 7,9 8,7 16,16 17,15") == "8,7 17,15"


def test_a_city_has_a_factory_for_each_of_its_cells():
    """W2.3: 11,11 could be either city's, and must be counted to the second."""
    assert marked("factory_quota", "City: 10,10-11,10", "Factory: 9,9 10,9") == ""
    assert marked("factory_quota", "City: 10,10-11,10", "Factory: 9,9-11,9") == "11,9"
    assert marked("factory_quota", "City: 10,10 12,12", "Factory: 11,11 9,11") == ""


def test_a_village_is_5_from_everything_but_roads():
    """W2.4."""
    assert marked("near_building", "Village: 10,10", "City: 15,10", "Road: 11,10-14,10") == ""
    assert marked("near_building", "Village: 10,10", "City: 14,14") == "10,10 14,14"


def test_a_field_is_an_empty_cell_within_3_and_feeds_once():
    """W2.4: two squares of 7 by 7 that share 2 columns are 84 cells, less two villages and a road."""
    assert len(Supply(country("Village: 10,10")).farmland) == 48
    assert len(Supply(country("Village: 10,10 15,10", "Road: 11,10")).farmland) == 81
    assert len(Supply(country("Village: 2,5")).farmland) == 15
    assert len(Supply(country("Village: 10,10", hit="10,10")).farmland) == 0


def test_a_station_keeps_out_of_radii():
    """W2.5."""
    near = (CAPITAL, "City: 15,20", "Village: 15,10", "Missile station: 7,7 8,7 16,20 17,20 18,10 20,10")
    assert marked("in_radius", *near) == "7,7 18,10 16,20"
    assert marked("near_building", "Air defence: 9,9", "Missile station: 10,10 11,9") == "9,9 10,10"


def test_a_station_needs_a_factory_of_its_own_and_a_route():
    """W2.3, W2.5."""
    lines = (CAPITAL, "Factory: 6,7", "Missile station: 9,7 10,7")
    assert marked("idle", *lines, "Road: 7,7") == "9,7 10,7"
    assert marked("idle", *lines, "Road: 7,7-8,7") == "10,7"
    assert marked("idle", *lines, "Road: 7,7-8,7", "Factory: 6,6") == ""


def test_air_defence_keeps_out_of_radii_and_only_roads_come_within_1():
    """W2.6, W2.7."""
    assert marked("in_radius", CAPITAL, "Village: 15,15", "Air defence: 7,9 8,5 18,18 19,12") == "7,9 18,18"
    assert marked("near_building", "Air defence: 3,10", "Road: 3,11", "Port: 2,12") == ""
    assert marked("near_building", "Air defence: 3,10", "Port: 2,11") == "3,10 2,11"


def test_one_factory_serves_one_station_and_one_air_defence():
    """W2.3, W2.6."""
    lines = ("Factory: 6,7", "Road: 7,7-14,7", "Air defence: 9,8 12,8", "Missile station: 15,7")
    supply = Supply(country(CAPITAL, *lines))
    assert (arms.armed_stations(supply), arms.armed_defences(supply)) == ([*cells("15,7")], [*cells("9,8")])


def test_a_port_is_on_the_coast():
    """W2.7."""
    assert marked("needs_coast", "Port: 2,10 3,12 21,24") == "3,12"


def test_a_bunker_is_10_from_everything_but_roads():
    """W2.8."""
    assert marked("near_building", "Bunker: 20,10", "City: 10,10", "Road: 19,10") == ""
    assert marked("near_building", "Bunker: 20,10", "Missile station: 11,19") == "20,10 11,19"


def test_a_colony_has_1_or_2_cells():
    """W2.9."""
    assert marked("wrong_size", "Colony: 5,5 5,10-6,10 5,15-7,15") == "5,15 6,15 7,15"


def test_slaves_live_in_a_holding_5_from_its_colony_and_one_to_a_colony():
    """W2.10."""
    colony = "Colony: 10,12"
    assert marked("near_colony", colony, "Slave settlement: 14,12 15,14", under=MONARCHY) == "14,12"
    assert marked("needs_holding", colony, "Slave settlement: 15,12 16,14", under=MONARCHY) == "16,14"
    assert marked("too_many", colony, "Slave settlement: 15,12", under=MONARCHY) == ""
    assert marked("too_many", colony, "Slave settlement: 15,12 5,12", under=MONARCHY) == "5,12 15,12"


def test_slaves_may_live_at_the_edge_of_a_smaller_holding():
    """W2.10, W4.8."""
    assert (
        marked("near_colony", "Colony: 10,12", "Slave settlement: 13,12 8,12", under="tellurocracy") == "8,12"
    )


def test_land_within_2_is_plantations_and_3_feed_the_slaves():
    """W2.10."""
    assert len(Supply(country("Slave settlement: 10,10", under=MONARCHY)).farmland) == 24
    assert hungry("Slave settlement: 10,10", under=MONARCHY, land=block(10, 10, 11, 11)) == ""
    assert hungry("Slave settlement: 10,10", under=MONARCHY, land=block(10, 10, 14, 10)) == "10,10"


def test_a_bridge_spans_at_most_3_cells_of_sea_from_shore_to_shore():
    """W2.11."""
    land = block(2, 5, 2, 9) | block(6, 5, 6, 5) | block(7, 7, 7, 7)
    lines = ("Bridge: 3,5-5,5 3,7-6,7 3,9",)
    assert marked("long_bridge", *lines, land=land) == "3,7 4,7 5,7 6,7"
    assert marked("loose_bridge", *lines, land=land) == "3,9"
    assert marked("needs_sea", "Bridge: 2,6", land=land) == "2,6"


def test_roads_join_by_an_edge():
    """W2.11."""
    assert len(Supply(country("Road: 5,5 6,5 7,6")).networks) == 2


@pytest.mark.parametrize(("under", "most"), [("republic", 12), ("thalassocracy", 20), ("tellurocracy", 4)])
def test_a_sea_route_crosses_so_many_cells(under, most):
    """W2.12, W4.7, W4.8."""

    def too_long(sea):
        ends = f"1,5 {2 + sea},5"
        land = dict.fromkeys(cells(ends), "+")
        return "long_route" in broken(f"Port: {ends}", f"Sea route: {ends}", land=land, under=under)

    assert (too_long(most), too_long(most + 1)) == (False, True)


def test_a_sea_route_joins_two_ports_for_nothing_and_goes_round_land():
    """W2.12."""
    assert marked("route_needs_ports", "Port: 2,10", "Sea route: 2,10 2,14") == "2,10 2,14"
    assert marked("long_route", "Port: 10,5 2,14", "Sea route: 10,5 2,14") == "10,5 2,14"  # 10 + 10 cells
    assert cost("Port: 2,10 2,14", "Sea route: 2,10 2,14") == 8
