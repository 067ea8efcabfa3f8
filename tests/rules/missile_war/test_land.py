import pytest

from rules.missile_war.model import arms, grid
from rules.missile_war.model.country import Country
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders.faults import land
from rules.missile_war.orders.starters import starter
from rules.missile_war.ruleset import RULESET
from rules.missile_war.show.editor import provinces
from tests.rules.missile_war.countries import (
    FIRST_PROVINCE,
    PLAIN,
    SQUARE,
    block,
    broken,
    cells,
    cost,
    country,
    drawn,
    hungry,
    marked,
    opening,
    problems,
    seen_by,
)

FEDERAL = {"under": "republic federal", "land": FIRST_PROVINCE}


def test_a_plain_country_is_legal_with_points_to_spare():
    """W1.1: 30 for the capital, 8 factories, 5 village, 12 colonies, 8 stations, 32 road."""
    assert problems(*PLAIN, **FEDERAL) == ()
    assert cost(*PLAIN, **FEDERAL) == 95


def test_there_are_exactly_400_cells_of_land():
    """W1.1."""
    short = {cell: mark for cell, mark in SQUARE.items() if cell != grid.at(21, 24)}
    areas = (short, SQUARE, SQUARE | block(0, 0, 0, 0))
    assert ["wrong_area" in broken(land=land) for land in areas] == [True, False, True]


def test_143_points_may_be_spent_or_what_the_house_rule_says():
    """W1.1: 7 rows of 20 roads and 3 more."""
    roads = [f"Road: 2,{y}-21,{y}" for y in range(5, 12)]
    assert "over_building_points" not in broken(*roads, "Road: 2,12-4,12")
    assert "over_building_points" in broken(*roads, "Road: 2,12-5,12")
    assert "over_building_points" not in broken(
        *roads, "Road: 2,12-5,12", rules=HouseRules(building_points=144)
    )


@pytest.mark.parametrize(("side", "own", "neutral"), [("west", 25, 26), ("east", 34, 33)])
def test_each_side_has_26_columns(side, own, neutral):
    """W1.1."""
    reading = RULESET.read(seen_by(side, opening()), f"Road: {own},0 {own},39\nRoad: {neutral},5")
    assert [[p.cause.code for p in line.problems] for line in reading.lines] == [[], ["off_side"]]


def test_all_land_is_in_a_province_or_a_holding():
    """W1.2."""
    assert marked("ungoverned", *PLAIN, land=FIRST_PROVINCE | block(2, 5, 3, 5)) == "2,5 3,5"


@pytest.mark.parametrize(("size", "legal"), [(11, False), (12, True), (70, True), (71, False)])
def test_a_province_has_12_to_70_cells(size, legal):
    """W1.2."""
    land = SQUARE | dict.fromkeys(sorted(SQUARE)[:size], "a")
    assert ("province_size" not in broken("City: 2,5", land=land)) is legal


def test_a_province_holds_a_city_and_is_joined():
    """W1.2: a corner is not a join."""
    land = block(2, 5, 5, 8, "a") | block(6, 9, 6, 9, "a")
    assert marked("province_apart", "City: 3,6", land=land) == "6,9"
    assert "province_without_city" not in broken("City: 3,6", land=land)
    assert "province_without_city" in broken("Village: 3,6", land=land)


def test_a_province_may_take_in_one_bridged_island():
    """W1.2."""
    one = block(2, 5, 5, 8, "a") | block(8, 5, 8, 5, "a")
    two = one | block(8, 8, 8, 8, "a")
    assert marked("province_apart", "City: 3,6", land=one) == "8,5"
    assert not {"province_apart", "province_islands"} & broken("City: 3,6", "Bridge: 6,5-7,5", land=one)
    assert "province_islands" in broken("City: 3,6", "Bridge: 6,5-7,5 6,8-7,8", land=two)


@pytest.mark.parametrize("government", GOVERNMENTS)
def test_the_provinces_proposed_for_a_starter_are_legal(government):
    """W1.2."""
    assert list(land.faults(Country(provinces.proposed(starter(government, "east"))))) == []


def test_cities_that_are_close_together_still_get_even_provinces():
    """W1.2: 400 cells and six cities leave little room under 70."""
    proposed = Country(provinces.proposed(drawn("City: 4,7 8,7 18,8 5,20 12,15 19,22")))
    assert len(proposed.provinces) == 6
    assert list(land.faults(proposed)) == []


def test_a_holding_is_the_land_within_5_of_a_colony():
    """W1.3."""
    assert country("Colony: 10,12").holdings == grid.rectangle(5, 7, 15, 17)


def test_a_holding_takes_no_city_or_factory_and_a_province_no_colony():
    """W1.3."""
    assert marked("in_holding", "Colony: 10,12", "City: 15,12 16,14", "Factory: 15,15") == "15,12 15,15"
    welcome = ("Village: 5,7", "Port: 6,7", "Air defence: 7,7", "Missile station: 8,7", "Road: 9,7")
    assert marked("in_holding", "Colony: 10,12", "Slave settlement: 15,17", *welcome) == ""
    assert marked("colony_in_province", "Colony: 10,13 11,15", land=FIRST_PROVINCE) == "10,13"


def test_a_holding_s_buildings_stop_with_its_colony():
    """W1.3: both stations and the village are held by 16,10 alone."""
    ruined = country(*PLAIN, hit="16,10", **FEDERAL)
    assert arms.launches(Supply(country(*PLAIN, **FEDERAL))) == 2
    assert arms.launches(Supply(ruined)) == 0
    assert set(cells("14,6 15,6 11,12")) <= ruined.standing
    assert hungry(*PLAIN, hit="16,10", **FEDERAL) == "3,6 5,19 16,19"
