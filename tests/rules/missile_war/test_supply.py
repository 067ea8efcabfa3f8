import pytest

from rules.missile_war.model.population import population
from tests.rules.missile_war.countries import (
    CAPITAL,
    after,
    at_war,
    block,
    country,
    drawn,
    facts,
    fields_for_a_cell,
    gunner,
    hungry,
    marked,
)


def test_a_city_cell_needs_5_fields_and_a_colony_cell_3():
    """W3.1."""
    assert (fields_for_a_cell("City", "republic"), fields_for_a_cell("Colony", "republic")) == (5, 3)


def test_a_city_cell_needs_2_ports_and_a_colony_cell_1():
    """W3.1."""
    assert hungry("City: 3,6", "Port: 2,6") == "3,6"
    assert hungry("City: 3,6", "Port: 2,6 3,5") == ""
    assert hungry("Colony: 3,6", "Port: 2,6") == ""
    assert hungry("Colony: 3,6 4,6", "Port: 2,6") == "3,6"


@pytest.mark.parametrize(("kind", "needed"), [("City", 6), ("Colony", 4)])
def test_plantations_feed_others_after_the_slaves_own_3(kind, needed):
    """W3.1."""

    def fed(plantations):
        land = block(10, 10, 10, 15) | dict(sorted(block(8, 8, 12, 9).items())[:plantations])
        return not hungry("Slave settlement: 10,10", "Road: 10,11-10,14", f"{kind}: 10,15", land=land)

    assert (fed(3 + needed - 1), fed(3 + needed)) == (False, True)


def test_sources_on_one_network_are_pooled_and_mixed():
    """W3.1: a port is half a city cell, so 3 fields make it up and 2 do not."""
    lines = ("Village: 10,10", "Road: 10,11-10,14", "City: 10,15", "Port: 10,16")
    assert hungry(*lines, land=block(10, 7, 10, 16)) == ""
    assert hungry(*lines, land=block(10, 8, 10, 16)) == "10,15"


def test_a_route_runs_over_roads_bridges_sea_routes_and_buildings():
    """W3.1."""
    land = block(2, 5, 8, 11) | block(11, 8, 13, 8) | block(18, 8, 20, 8)
    lines = (
        "Village: 5,8",
        "Road: 6,8-8,8 11,8",
        "Missile station: 12,8",
        "Port: 13,8 18,8",
        "City: 19,8-20,8",
    )
    bridge, route = "Bridge: 9,8-10,8", "Sea route: 13,8 18,8"
    assert hungry(*lines, bridge, route, land=land) == ""
    assert hungry(*lines, bridge, land=land) == hungry(*lines, route, land=land) == "19,8"
    assert hungry(*lines, bridge, route, land=land, hit="13,8") == "19,8"


def test_the_capital_is_fed_first_then_the_larger_then_in_reading_order():
    """W3.1: 45 fields feed 9 city cells."""
    farm = ("Village: 10,10", "Road: 10,11-10,15 2,16-21,16")
    assert hungry(*farm, "City: 2,17-8,17", "Capital: 12,17-17,17") == "2,17"
    assert hungry(*farm, "City: 2,17-5,17 12,17-17,17") == "2,17"
    assert hungry(*farm, "City: 2,17-6,17 12,17-16,17") == "12,17"


def test_a_design_must_be_fully_fed_and_is_told_why_it_is_not():
    """W3.1: villages and ports need nothing."""
    lines = ("City: 3,6 15,15", "Port: 2,6 21,20", "Village: 10,22")
    assert marked("too_little_food", *lines) == "3,6"
    assert marked("no_route_to_food", *lines) == "15,15"


def test_a_settlement_that_is_cut_off_is_gone_next_turn_with_its_industry():
    """W3.1: the bridge is hit, so nothing burns."""
    land = block(2, 5, 14, 15) | block(17, 10, 20, 14)
    lines = ("Village: 8,12", "Road: 5,8-5,12 6,12-7,12 9,12-14,12", "Bridge: 15,12-16,12", "City: 17,12")
    war = at_war(drawn(CAPITAL, *lines, "Factory: 18,12 6,6", land=land), gunner())
    cut, starved = facts(after(war, "Fire 15,12")), facts(after(war, "Fire 15,12", ""))
    assert (cut["hungry.west"], cut["standing.west.city"], cut["standing.west.factory"]) == (1, 7, 2)
    assert (starved["standing.west.city"], starved["standing.west.factory"]) == (6, 1)


@pytest.mark.parametrize(
    ("line", "people"),
    [("City: 15,15", 5), ("Colony: 15,15", 5), ("Port: 2,15", 3), ("Village: 15,15", 2), ("Slaves: 9,9", 0)],
)
def test_the_people_of_a_cell(line, people):
    """W3.2."""
    assert population(country(CAPITAL, line)) == 30 + people


def test_two_ports_count_for_each_settlement_cell():
    """W3.2."""
    assert population(country("City: 3,6", "Port: 2,5-2,9")) == 5 + 2 * 3
    assert population(country("City: 3,6-3,7", "Port: 2,5-2,9")) == 10 + 4 * 3
