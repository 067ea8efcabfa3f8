"""Each option of each government, with what is found without it and with it."""

import pytest

from rules.core.dice import Dice
from rules.missile_war.model import arms, budget
from rules.missile_war.model.governments import GOVERNMENTS, OPTIONS
from rules.missile_war.model.population import population
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders.starters import starter
from rules.missile_war.turn.ending import defeat
from rules.missile_war.turn.founding import sabotage
from tests.rules.missile_war.countries import (
    CAPITAL,
    SQUARE,
    after,
    allowance,
    at_war,
    block,
    broken,
    cells,
    cost,
    country,
    facts,
    fields_for_a_cell,
    guarded,
    gunner,
    hungry,
    marked,
    opening,
    starter_text,
    turn,
)

RAZED = "3,6 4,6 5,6 3,7 4,7 5,7"
EVERYONE = ("City: 9,9", "Colony: 15,15", "Village: 5,20", "Port: 2,9")  # 5 + 5 + 2 + 3 people
TRIALS = {}


def trial(option, price, under, without, with_it):
    """`under` is the government and whatever the option needs."""

    def register(probe):
        TRIALS[option] = price, under, probe, without, with_it
        return probe

    return register


def legal_province_sizes(under):
    sizes = (7, 8, 11, 12, 70, 71, 84, 85, 100, 101)
    lands = {size: SQUARE | dict.fromkeys(sorted(SQUARE)[:size], "a") for size in sizes}
    legal = [size for size, land in lands.items() if "province_size" not in broken(under=under, land=land)]
    return min(legal), max(legal)


def fields(under):
    return fields_for_a_cell("City", under), fields_for_a_cell("Colony", under)


def allowed(line, under):
    return "not_allowed" not in broken(CAPITAL, line, under=under)


@trial("democratic", 4, "republic", (False, 3 + 4, False), (True, 3 + 3, True))
def _headquarters(under):
    hq = "Arms-control HQ: 7,7"
    too_many = [marked("too_many", hq, f"Stations: 10,20-{x},20", under=under) for x in (16, 17)]
    assert not too_many[0]
    assert marked("needs_capital", CAPITAL, "Arms-control HQ: 7,7 8,7", under=under) == "8,7"
    return allowed(hq, under), cost(hq, "Air defence: 15,15", under=under), bool(too_many[1])


trial("federal", 2, "republic", (12, 70), (8, 84))(legal_province_sizes)


@trial("multi-structure", 4, "republic", False, True)
def _two_capitals(under):
    lines, second = (CAPITAL, "Capital: 12,20-17,20"), "12,20 13,20 14,20 15,20 16,20 17,20"
    assert defeat(country(*lines, under=under, hit=RAZED)) is None
    assert defeat(country(*lines, "City: 9,15", under=under, hit=f"{RAZED} {second}"))
    return "too_many" not in broken(*lines, under=under)


@trial("counter-urbanisation", 2, "republic", (5, 5, 2), (4, 4, 3))
def _villages(under):
    people = [population(country(line, under=under)) for line in ("City: 9,9", "Village: 9,9")]
    return cost("Village: 9,9", under=under), *people


@trial("socialist", 3, "republic virgin-lands", True, False)
def _plans_need_socialism(under):
    return "option_requires" in broken(under=under)


trial("virgin-lands", 1, "republic socialist", 10, 5)(lambda under: cost("Village: 5,5 15,15", under=under))
trial("peaceful-atom", 1, "republic socialist", 8, 4)(lambda under: cost("Factory: 5,5 6,5", under=under))
trial("reconstruction", 1, "republic socialist", 30, 25)(lambda under: cost(CAPITAL, under=under))


@trial("tyrant", 1, "absolute-monarchy", "11,10", "")
def _slaves_next_door(under):
    return marked("near_colony", "Colony: 10,10", "Slave settlement: 11,10", under=under)


trial("divine-descent", 1, "absolute-monarchy", (12, 70), (12, 100))(legal_province_sizes)


@trial("crown-jewels", 2, "absolute-monarchy", {"needs_city", "in_holding"}, set())
def _colonial_factory(under):
    return broken("Colony: 10,10", "Factory: 12,10", under=under) & {"needs_city", "in_holding"}


@trial("liberal", 4, "constitutional-monarchy", (True, 143), (False, 153))
def _liberals(under):
    return allowed("Slave settlement: 15,15", under), allowance(under=under)


@trial("conservative", 4, "constitutional-monarchy", (False, 143), (True, 163))
def _flat_earth(under):
    club = "Flat Earth club: 6,7"
    assert allowance(under=under) == 143
    return allowed(club, under), allowance(CAPITAL, club, under=under)


def test_a_flat_earth_club_forbids_missiles_over_the_edge():
    """W4.3."""
    under = "constitutional-monarchy conservative"
    armed, flat = gunner(2, under), gunner(2, under, "Flat Earth club: 2,6")
    salvo = "Fire 20,20 over the edge\nFire 20,22"
    assert facts(after(at_war(gunner(), armed), salvo))["launched.east"] == 2
    found = facts(after(at_war(gunner(), flat), salvo))
    assert (found["launched.east"], found["refused.east"]) == (1, 1)


@trial("separatists", 4, "constitutional-monarchy", False, True)
def _breakaway(under):
    lines, land = (
        (CAPITAL, "City: 15,15 9,22", "Separatist province: 14,14"),
        SQUARE | block(13, 13, 16, 16, "b"),
    )
    assert defeat(country(*lines, under=under, land=land, hit=RAZED)) is None
    assert defeat(country(*lines, under=under, land=land, hit=f"{RAZED} 15,15"))
    return "not_allowed" not in broken(*lines, under=under, land=land)


trial("restraint", 1, "theocratic-monarchy", (5, 3), (2, 2))(fields)


@trial("inquisitors", 1, "theocratic-monarchy", (15, 143), (4 + 4 + 2 + 2, 173))
def _inquisition(under):
    return population(country(*EVERYONE, under=under)), allowance(under=under)


@trial("bankrupt", 0, "kleptocracy", (143, False), (131, True))
def _self_fed(under):
    lines = ("City: 5,5 10,10 15,15", "Self-fed city: 5,5 10,10")
    assert hungry(*lines, under=under) == "15,15"
    return allowance(under=under), "not_allowed" not in broken(*lines, under=under)


def test_a_bankrupt_state_has_only_two_self_fed_cities():
    """W4.5."""
    lines = ("City: 5,5 10,10 15,15", "Self-fed city: 5,5 10,10 15,15")
    assert "two_self_fed" in broken(*lines, under="kleptocracy bankrupt")


def test_the_illuminati_strike_at_the_start_where_the_dice_say():
    """W4.5: the second of 10,18, 5,24 and 7,24."""
    east = starter_text("kleptocracy", "east").replace("Pseudo-nuclear", "Illuminati")
    war = turn(opening(building_points=200), [2], west=starter_text("republic"), east=east).position
    assert war.factions["west"].damage.abandoned == cells("5,24")


@trial("illuminati", 0, "kleptocracy", 3, 2)
def _sabotage(under):
    war = sabotage(at_war(starter("republic", "west"), gunner(under=under)), Dice("0"), [])
    return facts(turn(war))["standing.west.defence"]


@trial("pseudo-nuclear", 0, "kleptocracy", (4, 6), (2, 4))
def _duds(under):
    salvo = "\n".join(f"Fire 24,{y}" for y in range(6))
    launched = facts(after(at_war(gunner(), gunner(6, under)), salvo))["launched.east"]
    return cost("Missile station: 9,9", under=under), launched


@trial("mad-power", 0, "kleptocracy", (143, "5,5"), (161, "9,9 10,9"))
def _tiny_cities(under):
    return allowance(under=under), marked("wrong_size", "Capital: 5,5", "City: 9,9-10,9", under=under)


@trial("abandoned-trails", 0, "kleptocracy", (143, "3,6", 0), (81, "", 1))
def _no_roads(under):
    lines = (CAPITAL, "Factory: 6,7", "Village: 15,15", "Missile station: 20,6")
    missiles = arms.launches(Supply(country(*lines, under=under)))
    return allowance(under=under), hungry(*lines, under=under), missiles


@trial("slavers", 5, "thalassocracy", False, True)
def _slavers_quarter(under):
    """Four plantations leave one for the city."""
    land = block(10, 8, 10, 16) | block(8, 10, 9, 10)
    lines, quarter = (
        ("Slave settlement: 10,10", "Road: 10,11-10,14", "City: 10,15"),
        "Slavers' quarter: 10,16",
    )
    assert (hungry(*lines, land=land, under=under), hungry(*lines, quarter, land=land, under=under)) == (
        "10,15",
        "",
    )
    assert cost(quarter, under=under) == 4
    return allowed(quarter, under)


@trial("merchants", 5, "thalassocracy", (False, False), (True, False))
def _trade(under):
    """Three ports feed a city cell and a half. Routes of 20 + 20 cells feed one more, and 20 + 19 do not."""

    def fed(last):
        ports = f"1,1 22,1 1,{last}"
        routes = ("Sea route: 1,1 22,1", f"Sea route: 1,1 1,{last}")
        land = dict.fromkeys(cells(f"{ports} 0,1 0,0"), "+")
        return not hungry(f"Port: {ports}", "City: 0,0-0,1", *routes, land=land, under=under)

    return fed(22), fed(21)


trial("agriculture", 1, "tellurocracy", (5, 3), (4, 3))(fields)


@trial("supply-lines", 3, "tellurocracy", "20,6 15,15", "15,15")
def _stations_without_roads(under):
    return marked("idle", CAPITAL, "Factory: 6,7", "Stations: 20,6", "Air defence: 15,15", under=under)


@trial("borders", 3, "tellurocracy", (True, 8), (False, 4))
def _borders(under):
    return allowed("Colony: 15,15", under), cost("Air defence: 9,9 15,15", under=under)


@trial("farming", 3, "tellurocracy maize", True, False)
def _crops_need_farming(under):
    return "option_requires" in broken(under=under)


def test_farming_takes_exactly_one_crop():
    """W4.8."""
    crops = ("", "maize", "maize millet")
    assert ["exactly_one" in broken(under=f"tellurocracy farming {c}") for c in crops] == [True, False, True]


trial("maize", 1, "tellurocracy farming", (5, 3), (3, 2))(fields)
trial("millet", 2, "tellurocracy farming", (5, 3), (2, 1))(fields)
trial("hybrid", 3, "tellurocracy farming", (5, 3), (1, 1))(fields)


@trial("militocracy", 1, "stratocracy", (143, 143, 143), (143, 147, 153))
def _military_points(under):
    """Only as far as they go on military buildings."""
    return tuple(allowance(line, under=under) for line in (CAPITAL, "Stations: 9,9", "Stations: 9,9-14,9"))


@trial("junta", 1, "stratocracy", (143, 4 + 4 + 1 + 2 + 1), (161, 3 + 3 + 0 + 1 + 0))
def _junta(under):
    people = population(country(*EVERYONE, "Military town: 20,8", under=under))
    return allowance("Stations: 9,9-14,9", under=under), people


@trial("radar", 0, "noocracy", 0, 1)
def _radar(under):
    return facts(after(at_war(guarded("18,8", under), gunner()), "Fire 18,12"))["shot_down.east"]


@trial("fireproofing", 0, "noocracy", 11 * 11, 7 * 7)
def _fireproofing(under):
    return facts(after(at_war(gunner(under=under), gunner()), "Fire 16,19", *[""] * 6))["burnt.west"]


trial("crop-science", 0, "noocracy", (5, 3), (3, 3))(fields)


@trial("decoys", 0, "noocracy", 2, 1)
def _decoys(under):
    war = at_war(guarded("18,8 15,8"), gunner(under=under))
    return facts(after(war, "Fire 12,10\nFire 12,11"))["shot_down.east"]


@pytest.mark.parametrize("option", OPTIONS)
def test_an_option_costs_and_does_what_its_clause_says(option):
    """W4.1, W4.2, W4.3, W4.4, W4.5, W4.7, W4.8, W4.9, W4.10."""
    price, under, probe, without, with_it = TRIALS[option]
    spent = [budget.social_points(country(under=u)).spent for u in (under, f"{under} {option}")]
    assert option in GOVERNMENTS[under.split()[0]].options
    assert spent[1] - spent[0] == price
    assert without != with_it
    assert probe(under) == without
    assert probe(f"{under} {option}") == with_it
