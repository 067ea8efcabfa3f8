"""The east fires, so that targets are in the west's own coordinates."""

import msgspec
import pytest

from rules.core.events import GM, GUEST, Viewer, known_to, of_kind
from rules.missile_war.model import grid
from rules.missile_war.model.events import Intercepted, Salvo, StarterGiven
from rules.missile_war.orders.starters import starter
from rules.missile_war.ruleset import RULESET
from tests.rules.missile_war.countries import (
    CAPITAL,
    SQUARE,
    after,
    at_war,
    block,
    cells,
    drawn,
    facts,
    guarded,
    gunner,
    opening,
    seen_by,
    starter_text,
    turn,
)

FED = (CAPITAL, "Village: 8,12", "Road: 5,8-5,12 6,12-7,12")
RAZING = "Fire 3,6 4,6 5,6 3,7 4,7 5,7"
GUNNER_S_CAPITAL = "Fire 3,6 4,6 5,6 6,6 7,6 8,6"


def stopped(resolution):
    return [missile.stopped for salvo in of_kind(Salvo, resolution.events) for missile in salvo.missiles]


def interceptors(resolution):
    return [(event.missile, grid.place(event.defence)) for event in of_kind(Intercepted, resolution.events)]


def test_after_the_designs_only_coastlines_and_governments_are_shown():
    """W5.1."""
    war = turn(opening(), west=starter_text("noocracy"), east=starter_text("technocracy", "east")).position
    assert war.factions["west"].design == starter("noocracy", "west")
    for viewer in (Viewer("east"), GUEST):
        seen = RULESET.view(war, viewer).country("west")
        assert (seen.design.government, len(seen.land)) == ("noocracy", 400)
        assert (seen.objects, seen.provinces, seen.design.options, seen.design.roles) == ({}, {}, (), ())
    assert RULESET.view(war, GM).nations == war.factions


def test_an_illegal_or_missing_design_gives_way_to_a_starter():
    """W5.1."""
    resolution = turn(opening(), west="Government: Technocracy\nCity: 5,5")
    designs = [nation.design for nation in resolution.position.factions.values()]
    assert designs == [starter("technocracy", "west"), starter("republic", "east")]
    assert [event.audience for event in of_kind(StarterGiven, resolution.events)] == [("west",), ("east",)]


def test_buildings_are_seen_once_hit_or_burnt_and_a_station_in_the_ashes_is_not():
    """W5.1."""
    west = drawn(*FED, "City: 16,18", "Port: 17,19", "Missile station: 15,18", "Self-fed city: 16,18")
    war = at_war(west, gunner())
    assert list(seen_by("east", after(war, "Fire 16,18").position).country("west").objects) == [
        *cells("16,18")
    ]
    burnt = after(war, "Fire 16,18", "").position
    assert list(seen_by("east", burnt).country("west").objects) == [*cells("16,18 17,19")]


def test_open_maps_show_everything():
    """W5.1."""
    war = at_war(gunner(), gunner(), open_maps=True)
    assert RULESET.view(war, GUEST).nations == war.factions


def test_each_working_station_fires_one_missile_at_the_enemy_s_side_and_none_is_stored():
    """W5.1, W2.3."""
    war = at_war(gunner(), gunner(2))
    found = facts(after(war, "", "Fire 26,5\nFire 40,5\nFire 25,0\nFire 0,39\nFire 1,39"))
    assert (found["launched.east"], found["refused.east"]) == (2, 3)


def test_salvos_land_together():
    """W5.1: each destroys the other's only station."""
    found = facts(turn(at_war(gunner(1), gunner(1)), west="Fire 47,6", east="Fire 12,6"))
    assert [found[f"{fact}.{side}"] for fact in ("launched", "missiles") for side in grid.SIDES] == [
        1,
        1,
        0,
        0,
    ]


@pytest.mark.parametrize(
    ("order", "shot_down"),
    [
        ("Fire 3,11", True),  # passes 3 rows from it
        ("Fire 3,12", False),
        ("Fire 21,8", True),
        ("Fire 22,8", False),  # falls 4 short of it
        ("Fire 14,8 over the edge", False),
        ("Fire 15,8 over the edge", True),
        ("Fire 25,8 over the edge", True),
    ],
)
def test_air_defence_stops_a_missile_that_passes_within_3(order, shot_down):
    """W5.2."""
    assert stopped(after(at_war(guarded("18,8"), gunner()), order)) == [shot_down]


def test_the_reach_of_air_defence_is_a_house_rule():
    """W5.2."""
    assert stopped(after(at_war(guarded("18,8"), gunner(), air_defence_reach=4), "Fire 3,12")) == [True]


def test_missiles_are_taken_in_order_each_by_the_first_free_air_defence():
    """W5.2."""
    war = at_war(guarded("12,8 18,8"), gunner())
    assert interceptors(after(war, "Fire 10,10 10,11 10,9")) == [(1, "18,8"), (2, "12,8")]
    assert interceptors(after(war, "Fire 20,10 over the edge\nFire 10,10")) == [(1, "12,8"), (2, "18,8")]
    assert stopped(after(war, "Fire 10,10 10,11", "Fire 10,10 10,11 10,9")) == [True, True, False]


def test_air_defence_without_a_route_stops_nothing():
    """W5.2, W2.6."""
    assert stopped(after(at_war(guarded("18,10"), gunner()), "Fire 18,10")) == [False]


def test_the_attacker_does_not_learn_where_the_air_defence_stands():
    """W5.2: where a defence stands is secret."""
    events = [after(at_war(guarded(place), gunner()), "Fire 10,10").events for place in ("18,8", "15,8")]
    for viewer, alike in (Viewer("east"), True), (GUEST, True), (Viewer("west"), False):
        one, other = (msgspec.json.encode(known_to(viewer, its)) for its in events)
        assert (one == other) is alike


def test_a_hit_destroys_its_cell_and_fire_then_spreads_a_ring_a_turn_up_to_5():
    """W5.3."""
    war, burnt = at_war(gunner(), gunner()), []
    for salvo in ("Fire 16,19", *[""] * 6):
        war = after(war, salvo).position
        burnt.append(RULESET.facts(war, ())["burnt.west"])
    assert burnt == [1, 9, 25, 49, 81, 121, 121]
    assert war.factions["west"].damage.fires == ()


def test_fire_does_not_cross_water_even_by_a_bridge():
    """W5.3."""
    land = SQUARE | block(23, 20, 25, 22)
    war = at_war(drawn(*FED, "Bridge: 22,21", land=land), gunner())
    assert facts(after(war, "Fire 23,21", *[""] * 5))["burnt.west"] == 9
    assert facts(after(war, "Fire 22,15", *[""] * 5))["burnt.west"] == 0


@pytest.mark.parametrize(
    ("kind", "burns"),
    [
        *((kind, True) for kind in ("city", "factory", "village", "defence", "port", "colony", "slaves")),
        *((kind, False) for kind in ("station", "bunker", "road")),
    ],
)
def test_what_burns(kind, burns):
    """W5.3, and the last column of W2.1 to W2.11."""
    war = at_war(drawn(*FED, f"{kind}: 20,20"), gunner())
    seen = seen_by("west", after(war, "Fire 19,19", "").position).country("west")
    assert (grid.at(20, 20) in seen.struck) is burns
    assert (grid.at(20, 20) in seen.standing) is not burns


@pytest.mark.parametrize(("kind", "left"), [("station", 0), ("road", 7), ("bunker", 1)])
def test_a_direct_hit_destroys_all_but_a_bunker(kind, left):
    """W5.3, W2.8."""
    found = facts(after(at_war(drawn(*FED, f"{kind}: 20,20"), gunner()), "Fire 20,20"))
    assert found.get(f"standing.west.{kind}", 0) == left


def test_burnt_fields_starve_the_capital():
    """W5.3, W5.4: of 42 fields, 30 are needed. The rings from 12,16 take 1, 4, 9 and then the village."""
    war = at_war(drawn(*FED), gunner())
    assert facts(after(war, "Fire 12,16", "", "", ""))["hungry.west"] == 0
    assert facts(after(war, "Fire 12,16", "", "", "", ""))["hungry.west"] == 1
    assert after(war, "Fire 12,16", *[""] * 5).outcome.winners == ("east",)


def test_starvation_comes_before_launches():
    """W5.3: the road to the east's village is cut, and its factories go with the capital."""
    war = turn(at_war(gunner(), gunner()), west="Fire 51,10").position
    found = facts(turn(war, east="Fire 20,20"))
    assert ("launched.east" in found, found["refused.east"]) == (False, 1)


def test_a_capital_is_destroyed_when_all_its_cells_are():
    """W5.4."""
    war = at_war(drawn(*FED), gunner())
    assert after(war, RAZING.removesuffix(" 3,7 4,7 5,7") + " 3,7 4,7").outcome is None
    resolution = after(war, RAZING)
    assert (resolution.outcome.winners, resolution.position.factions["west"].alive) == (("east",), False)


def test_a_bunker_saves_the_government_but_not_a_country_without_people():
    """W5.4, W2.8."""
    war = at_war(drawn(*FED, "Bunker: 20,22"), gunner())
    assert after(war, RAZING).outcome is None
    assert after(war, RAZING, "Fire 8,12").outcome.winners == ("east",)


@pytest.mark.parametrize(("more", "winners"), [((), ()), (("Village: 18,20",), ("west",))])
def test_when_both_fall_the_greater_population_wins_and_equals_draw(more, winners):
    """W5.4."""
    war = at_war(gunner(6, "republic", *more), gunner())
    outcome = turn(war, west="Fire 51,6 52,6 53,6 54,6 55,6 56,6", east=GUNNER_S_CAPITAL).outcome
    assert (outcome.winners, outcome.cause.values["why"]) == (winners, "both_fell")


@pytest.mark.parametrize(("house_rules", "last"), [({}, 20), ({"max_turns": 3}, 3)])
def test_the_people_are_counted_after_the_last_turn(house_rules, last):
    """W5.4."""
    war = at_war(gunner(), gunner(6, "republic", "Village: 18,20"), **house_rules)
    assert after(war, *[""] * (last - 1)).outcome is None
    outcome = after(war, *[""] * last).outcome
    assert (outcome.winners, outcome.cause.values["more"], outcome.cause.values["less"]) == (
        ("east",),
        34,
        32,
    )


def test_the_people_are_counted_when_nothing_burns_and_nobody_can_fire():
    """W5.4: the two stations destroy each other, on an islet each that has burnt out a turn later."""
    lines, land = (
        (*FED, "Factory: 6,7", "Road: 7,7-21,7", "Bridge: 22,7", "Stations: 23,7"),
        SQUARE | block(23, 7, 24, 7),
    )
    war = at_war(drawn(*lines, "Port: 2,20", land=land), drawn(*lines, land=land))
    burning = turn(war, west="Fire 36,7", east="Fire 23,7")
    assert burning.outcome is None
    outcome = turn(burning.position).outcome
    assert (outcome.winners, outcome.cause.values["why"]) == (("west",), "guns_silent")


def test_people_without_a_church_do_not_count_at_the_end():
    """W5.4, W4.4."""
    war = at_war(gunner(6, "theocratic-monarchy", "Village: 18,20"), gunner(), max_turns=1)
    assert turn(war).outcome.winners == ("east",)


def test_everything_is_shown_when_the_war_is_over():
    """W5.1."""
    war = after(at_war(drawn(*FED), gunner()), RAZING).position
    assert RULESET.view(war, GUEST).nations == war.factions
