"""I5.1 in edition 2: only missions that the map allows."""

from itertools import pairwise

import pytest

from rules.core.case_file import read_case, starting_position
from rules.core.dice import Dice
from rules.core.simulate import bot_game, bot_options, summarise
from rules.imperator.model.position import Mission
from rules.imperator.model.turn import Turn
from rules.imperator.ruleset import RULESET
from rules.imperator.turn import missions

PLAYERS = ("red", "blue", "green")


def chain(size, edition=2, regions="{}", cut=()):
    """Countries in a row, dealt in turn. No border follows those in `cut`."""
    places = [f"c{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(size)]
    borders = ", ".join(f"{a}: [{b}]" for n, (a, b) in enumerate(pairwise(places)) if n not in cut)
    lands = [", ".join(f"{place}: 3" for place in places[seat::3]) for seat in range(3)]
    factions = ", ".join(
        f"{id_}: {{countries: {{{land}}}}}" for id_, land in zip(PLAYERS, lands, strict=True)
    )
    text = f"""
ruleset: imperator
edition: {edition}
turn: 0
map: {{borders: {{{borders}}}, regions: {regions}}}
factions: {{{factions}}}
"""
    return starting_position(*read_case(text.encode(), lambda _: RULESET))


def dealt_on(start, seeds=40):
    turns = [Turn(start) for _ in range(seeds)]
    for seed, turn in enumerate(turns):
        missions.deal(turn, Dice(str(seed)))
    return [player.mission for turn in turns for player in turn.players.values()]


def test_a_number_of_countries_that_the_map_lacks_becomes_the_same_share():
    """Of 12 countries, 26/42 is 7.4 and 18/42 is 5.1."""
    assert {(task.countries, task.armies) for task in dealt_on(chain(12))} == {(8, 1), (6, 2)}
    assert {(task.countries, task.armies) for task in dealt_on(chain(12, edition=1))} == {(26, 1), (18, 2)}


def test_a_number_that_the_map_has_is_kept():
    assert {(task.countries, task.armies) for task in dealt_on(chain(20))} == {(13, 1), (18, 2)}


def test_a_third_continent_is_asked_for_only_where_there_is_one():
    two, three = "europe: [caa, cab], australia: [cac, cad]", ", africa: [cae, caf]"

    def asked(regions, edition=2):
        return any(task.and_another for task in dealt_on(chain(6, edition, f"{{{regions}}}")))

    assert (asked(two), asked(two + three), asked(two, edition=1)) == (False, True, True)


def test_nobody_is_sent_across_a_sea_that_cannot_be_crossed():
    """Green has nothing on the island of two countries, where Red and Blue each have one."""
    green = dealt_on(chain(8, cut=[1]))[2::3]
    assert {task.destroy for task in green}.isdisjoint({"red", "blue"})
    assert max(task.countries for task in green) <= 6


@pytest.mark.parametrize("players", [2, 5])
def test_the_world_map_deals_as_in_edition_1(players):
    old, new = (RULESET.setup(bot_options(RULESET, players, edition), Dice("deal")) for edition in (1, 2))
    assert dealt_on(new) == dealt_on(old)
    assert Mission(destroy="red") in dealt_on(new)


@pytest.mark.parametrize("seed", range(3))
def test_bots_finish_a_game_on_a_small_map(seed):
    summary = summarise(RULESET, bot_game(RULESET, None, seed, turns=100, start=chain(9)))
    assert (bool(summary.winner), summary.refused) == (True, 0)
