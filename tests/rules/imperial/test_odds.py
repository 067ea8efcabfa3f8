from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest

from rules.core.dice import Dice
from rules.imperial.model.events import Battle
from rules.imperial.model.odds import battle_odds
from rules.imperial.model.orders import March
from rules.imperial.model.turn import Turn
from rules.imperial.orders.actions import war
from rules.imperial.ruleset import RULESET
from tests.rules.imperial.games import game


def facing(attackers, defenders):
    stacks = {"germany": {"armies": {"berlin": attackers}}, "austria": {"armies": {"bohemia": defenders}}}
    return game("italy 3", bonds="red germany 1", **stacks)


def outcome(margin):
    return "win" if margin > 0 else "loss" if margin else "tie"


@pytest.mark.parametrize(("attackers", "defenders"), [(1, 1), (2, 1), (2, 3), (1, 4)])
def test_a_battle_s_odds_are_those_of_all_possible_dice(attackers, defenders):
    """M2.4"""
    every = list(product(range(1, 7), repeat=attackers + defenders))
    counted = Counter(outcome(sum(dice[:attackers]) - sum(dice[attackers:])) for dice in every)
    assert battle_odds(attackers, defenders) == tuple(
        Fraction(counted[k], len(every)) for k in ("win", "tie", "loss")
    )


def test_a_hopeless_battle_has_no_chance():
    assert (battle_odds(1, 7), battle_odds(7, 1)) == ((0, 0, 1), (1, 0, 0))


def test_the_dice_match_the_exact_odds():
    europe, seen, count = facing(3, 2).position, Counter(), 3000
    for rolls in range(count):
        table = Turn(europe.but(rolls=rolls))
        war.move(table, [March("berlin", "bohemia")], Dice("odds"))
        seen[outcome(table.events[-1].margin)] += 1
    for name, chance in battle_odds(3, 2)._asdict().items():
        assert abs(seen[name] - count * chance) <= 4 * sqrt(count * chance * (1 - chance))


def test_a_retry_rolls_the_same():
    one, again = (facing(9, 9).send("play Italy 3, move Berlin to Bohemia").events(Battle) for _ in range(2))
    assert one == again


def test_the_odds_are_shown_before_attacking():
    """Two dice beat one in 181 of 216 throws, and tie in 15."""
    play, odds = facing(2, 1), "2 against 1: win 83.8%, tie 6.9%"
    assert [option.hint for option in play.menu("in berlin").options if option.place == "bohemia"] == [odds]
    orders = RULESET.read(play.view(), "play Italy 3, move Berlin to Bohemia").orders
    assert odds in play.text(RULESET.forecast(play.view(), orders, play.words))
