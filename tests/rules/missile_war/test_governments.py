"""What each government does by itself. Its options are in `test_options.py`."""

import pytest

from rules.missile_war.model import arms, budget, grid
from rules.missile_war.model.country import Country
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.population import population, score
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders import faults
from rules.missile_war.orders.starters import starter
from rules.missile_war.turn.ending import defeat
from tests.rules.missile_war.countries import (
    CAPITAL,
    FIRST_PROVINCE,
    SQUARE,
    block,
    broken,
    cost,
    country,
    hungry,
    marked,
)

RAZED = "3,6 4,6 5,6 3,7 4,7 5,7"
PRICES = {
    "republic": 6,
    "absolute-monarchy": 8,
    "constitutional-monarchy": 6,
    "theocratic-monarchy": 9,
    "kleptocracy": 10,
    "technocracy": 10,
    "thalassocracy": 5,
    "tellurocracy": 4,
    "stratocracy": 9,
    "noocracy": 10,
}


def prices(under, *names):
    return [cost(f"{name}: 9,9", under=under) for name in names]


def people(under, *names):
    alone = population(country(CAPITAL, under=under))
    return [population(country(CAPITAL, f"{name}: 21,20", under=under)) - alone for name in names]


def test_the_ten_governments_and_their_prices():
    """W4."""
    assert {id_: budget.social_points(country(under=id_)).spent for id_ in GOVERNMENTS} == PRICES


def test_at_most_10_social_points_go_on_one_government_s_own_options():
    """W4."""
    assert "over_social_points" not in broken(under="republic democratic")
    assert "over_social_points" in broken(under="republic democratic federal")
    assert "foreign_option" in broken(under="republic tyrant")


@pytest.mark.parametrize("side", grid.SIDES)
@pytest.mark.parametrize("government", GOVERNMENTS)
def test_each_starter_is_faultless_and_armed(government, side):
    supply = Supply(Country(starter(government, side)))
    assert supply.country.design.government == government
    assert faults.of_design(supply, HouseRules()) == ()
    assert arms.launches(supply) >= 2


@pytest.mark.parametrize(
    ("name", "shut_out"),
    [
        ("Slave settlement", {"republic", "technocracy", "noocracy"}),
        ("Bunker", {"constitutional-monarchy", "kleptocracy"}),
        ("Parliament", PRICES.keys() - {"constitutional-monarchy"}),
        ("Church", PRICES.keys() - {"theocratic-monarchy"}),
        ("Food plant", PRICES.keys() - {"technocracy"}),
        ("Water city", PRICES.keys() - {"thalassocracy"}),
        ("Barracks", PRICES.keys() - {"stratocracy"}),
        ("Laboratory", PRICES.keys() - {"noocracy"}),
    ],
)
def test_who_may_not_build_what(name, shut_out):
    """W4.1, W4.3, W4.4, W4.5, W4.6, W4.7, W4.9, W4.10."""
    assert {id_ for id_ in GOVERNMENTS if marked("not_allowed", f"{name}: 9,9", under=id_)} == shut_out


def test_a_socialist_republic_takes_no_other_way():
    """W4.1."""
    assert "option_excludes" in broken(under="republic socialist federal")


@pytest.mark.parametrize(
    ("name", "fit"), [("City", True), ("Colony", True), ("Village", True), ("Port", True), ("Slaves", False)]
)
def test_an_absolute_monarch_rules_from_any_settlement_but_a_slave_one(name, fit):
    """W4.2."""
    found = broken(f"{name}: 2,9", "Capital: 2,9", under="absolute-monarchy")
    assert found.isdisjoint({"unfit_capital", "wrong_size", "no_capital"}) is fit


def test_a_parliament_saves_the_government_while_it_stands():
    """W4.3."""
    lines, under = (CAPITAL, "City: 15,15", "Parliament: 16,15"), "constitutional-monarchy"
    assert prices(under, "Parliament") == [4]
    assert defeat(country(*lines, under=under, hit=RAZED)) is None
    assert defeat(country(*lines, under=under, hit=f"{RAZED} 16,15")).code == "capital_destroyed"
    assert marked("one_each", *lines, "Parliament: 16,16", under=under) == "16,16"
    assert marked("needs_settlement", *lines, "Parliament: 17,15", under=under) == "17,15"


def test_a_church_holds_10_people_of_its_own_province_or_holding():
    """W4.4: 30 people in the capital, and 5 in the colony."""
    settings = {"under": "theocratic-monarchy", "land": FIRST_PROVINCE}
    lines = (CAPITAL, "Colony: 16,19")
    churches = ("6,6", "6,6 6,7", "6,5-6,8", "16,20", "6,5-6,7 16,20")
    assert [score(country(*lines, f"Church: {c}", **settings)) for c in churches] == [10, 20, 30, 5, 35]
    assert population(country(*lines, "Church: 6,6", **settings)) == 35
    assert prices("theocratic-monarchy", "Church") == [0]
    assert marked("needs_settlement", *lines, "Church: 7,7 8,7", **settings) == "8,7"


def test_a_kleptocracy_outlives_its_capital_and_takes_exactly_one_option():
    """W4.5."""
    assert defeat(country(CAPITAL, "City: 15,15", under="kleptocracy illuminati", hit=RAZED)) is None
    taken = ("", "bankrupt", "bankrupt mad-power")
    assert ["exactly_one" in broken(under=f"kleptocracy {o}") for o in taken] == [True, False, True]


def test_a_technocracy_has_cheap_arms_and_food_plants_for_fields():
    """W4.6."""
    under = "technocracy"
    assert prices(under, "Factory", "Missile station", "Air defence", "Food plant") == [3, 3, 3, 5]
    assert not Supply(country("Village: 10,10", under=under)).farmland
    assert hungry("City: 9,9-10,9", "Food plant: 9,10", under=under) == ""
    assert hungry("City: 9,9-11,9", "Food plant: 9,10", under=under) == "9,9"
    assert marked("needs_city", "City: 9,9", "Food plant: 9,10-9,11", under=under) == "9,11"


def test_a_technical_district_is_city_and_lifts_the_limit_on_factories():
    """W4.6."""
    under, lines = "technocracy", ("City: 9,9", "Technical district: 10,9")
    assert (prices(under, "Technical district"), people(under, "Technical district")) == ([6], [5])
    assert marked("factory_quota", *lines, "Factory: 8,10-11,10", under=under) == ""
    assert marked("lone_district", *lines, "Technical district: 15,15", under=under) == "15,15"


def test_a_robot_settlement_is_village_port_and_factory():
    """W4.6."""
    under, robots = "technocracy", "Robot settlement: 2,15"
    supply = Supply(country(robots, "Road: 3,15-8,15", "City: 9,15", "Missile station: 7,16", under=under))
    assert (prices(under, "Robot settlement"), people(under, "Robot settlement")) == ([10], [0])
    assert (supply.hungry, arms.launches(supply)) == ([], 1)
    assert not {"route_needs_ports", "long_route"} & broken(
        robots, "Port: 2,22", "Route: 2,15 2,22", under=under
    )
    assert marked("near_settlement", robots, "City: 9,15", under=under) == ""
    assert marked("near_settlement", robots, "City: 8,15", under=under) == "2,15 8,15"


def test_a_thalassocracy_s_land_prices_and_people():
    """W4.7."""
    under = "thalassocracy"
    assert "wrong_area" not in broken(under=under, land=block(0, 0, 24, 9))
    assert marked("no_provinces", under=under, land=SQUARE | block(2, 5, 2, 5, "a")) == "2,5"
    assert prices(under, "Road", "City", "Port", "Village", "Water city") == [3, 6, 2, 6, 4]
    assert people(under, "Port", "City", "Village", "Water city") == [5, 4, 2, 6]
    assert country("Colony: 2,5", under=under).holdings == grid.rectangle(2, 5, 12, 15)


def test_a_thalassocracy_s_cities_are_small_and_may_stand_in_holdings():
    """W4.7."""
    under, islets = "thalassocracy", block(2, 5, 6, 5) | block(2, 7, 5, 7)
    assert marked("wrong_size", "City: 2,5-4,5 2,7-5,7", under=under) == "2,7 3,7 4,7 5,7"
    assert marked("small_mass", "City: 2,5 2,7", under=under, land=islets) == "2,7"
    assert marked("in_holding", "Colony: 5,5", "City: 7,7", under=under) == ""


def test_a_thalassocracy_s_capital_is_a_water_city_with_floating_ports():
    """W4.7."""
    under = "thalassocracy"
    found = broken("Capital: 10,30", "Port: 9,30 11,30", "Factory: 10,31", under=under)
    assert found == {"wrong_area", "ungoverned"}
    assert hungry("Capital: 10,30", "Port: 9,30", under=under) == "10,30"
    assert marked("unfit_capital", "Capital: 10,10", under=under) == "10,10"
    assert marked("needs_land", "Water city: 10,30", "Port: 11,30-12,30", under=under) == "12,30"


def test_a_tellurocracy_s_land_prices_and_people():
    """W4.8."""
    under, three = "tellurocracy", SQUARE | block(0, 30, 1, 30) | block(5, 30, 6, 30)
    assert "wrong_area" not in broken(under=under, land=block(0, 0, 24, 19))
    assert marked("too_many_masses", under=under, land=three) == ""
    assert marked("too_many_masses", under=under, land=three | block(9, 30, 9, 30)) == "9,30"
    assert prices(under, "Road", "Bridge") == [0.5, 1]
    assert people(under, "City", "Village", "Port") == [6, 3, 1]
    assert country("Colony: 10,10", under=under).holdings == grid.rectangle(7, 7, 13, 13)
    lands = (SQUARE | dict.fromkeys(sorted(SQUARE)[:size], "a") for size in (9, 10, 90, 91))
    assert ["province_size" in broken(under=under, land=land) for land in lands] == [True, False, False, True]


def test_a_stratocracy_has_fewer_people_and_stations_among_them():
    """W4.9."""
    under = "stratocracy"
    assert people(under, "City", "Colony", "Port", "Village", "Military town") == [4, 4, 2, 1, 1]
    assert prices(under, "Military town", "Barracks", "Military factory", "Military port") == [3, 2, 14, 9]
    found = broken(CAPITAL, "Village: 15,15", "Missile station: 6,7 16,15", under=under)
    assert not {"in_radius", "near_building"} & found
    assert marked("in_radius", CAPITAL, "Military town: 7,7 9,9", under=under) == "7,7"


def test_barracks_allow_a_second_military_factory_and_each_serves_two():
    """W4.9."""
    under, town = "stratocracy", "Military town: 10,10"
    assert marked("too_many", town, "Military factory: 9,9 11,11", under=under) == "9,9 11,11"
    assert marked("too_many", town, "Military factory: 9,9 11,11", "Barracks: 9,11", under=under) == ""
    assert marked("one_each", town, "Barracks: 9,9 9,11", under=under) == "9,11"
    assert marked("needs_town", town, "Military factory: 12,10", under=under) == "12,10"
    lines = (
        "Military factory: 11,10",
        "Road: 12,10-20,10",
        "Stations: 13,9-15,9",
        "Air defence: 14,11 16,11 18,11",
    )
    assert marked("idle", town, *lines, under=under) == "15,9 18,11"


def test_a_military_port_brings_a_station_at_sea_within_10():
    """W4.9: 4 columns and 6 rows are 10 by edges."""
    under, lines = "stratocracy", ("City: 19,20", "Factory: 20,20", "Military port: 21,20")
    assert arms.launches(Supply(country(*lines, "Station at sea: 25,26", under=under))) == 1
    assert arms.launches(Supply(country(*lines, "Station at sea: 25,26", under=under, hit="20,20"))) == 0
    assert marked("needs_military_port", *lines, "Station at sea: 25,27", under=under) == "25,27"
    assert cost("Military port: 21,20", "Station at sea: 25,26", under=under) == 9


def test_a_noocracy_s_science():
    """W4.10."""
    under, names = "noocracy", ("Science centre", "Laboratory", "Secret laboratory")
    assert prices(under, *names) == [6, 7, 10]
    assert [budget.research(country(f"{name}: 9,9", under=under)).limit for name in names] == [1, 2, 4]
    assert people(under, "Colony", "Science centre") == [3, 6]
    assert hungry("City: 3,6", "Science centre: 4,6", "Port: 2,5-2,7", under=under) == "4,6"
    assert hungry("City: 3,6", "Science centre: 4,6", "Port: 2,5-2,8", under=under) == ""
    assert marked("needs_city", "City: 9,9", "Science centre: 10,9 11,9", under=under) == "11,9"
    assert marked("in_radius", "City: 9,9", "Laboratory: 10,9 11,9", under=under) == "10,9"
    assert marked("near_settlement", "City: 9,9", "Secret laboratory: 15,9 16,9", under=under) == "9,9 15,9"


def test_technologies_cost_research():
    """W4.10, W4.11."""
    taken = ("radar", "fireproofing", "crop-science", "decoys")
    assert [budget.research(country(under=f"noocracy {id_}")).spent for id_ in taken] == [3, 4, 2, 6]
    assert "over_research" in broken("Laboratory: 9,9", under="noocracy radar")
    assert "over_research" not in broken("Laboratory: 9,9", under="noocracy crop-science")
