from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest

from rules.core.dice import Dice
from rules.imperator.model.odds import conquest_odds, throw_odds
from rules.imperator.model.orders import Attack
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import battle
from rules.imperator.ruleset import RULESET
from tests.rules.imperator.games import game

EVEN = Decimal(0)


def fights(attackers, defenders, order, count):
    world = game({"peru": attackers}, {"brazil": defenders, "alaska": 1}).position
    for seed in range(count):
        table = Turn(world)
        battle.attack(table, "red", order, Dice(f"odds {seed}"))
        yield table.events[0]


def is_close(seen, count, chance):
    return abs(seen - count * chance) <= 4 * sqrt(count * chance * (1 - chance)) + 1


@pytest.mark.parametrize(("attack", "defence"), [(1, 1), (1, 3), (3, 2), (4, 1)])
@pytest.mark.parametrize("edge", ["0", "0.25", "-1", "-2.3"])
def test_a_throw_s_odds_are_those_of_all_possible_dice(attack, defence, edge):
    """I2.2"""
    every = list(product(range(1, 7), repeat=attack + defence))
    throws = (battle.compare(dice[:attack], dice[attack:], Decimal(edge)) for dice in every)
    counted = Counter((throw.attacker_lost, throw.defender_lost) for throw in throws)
    assert throw_odds(attack, defence, Decimal(edge)) == {
        k: Fraction(n, len(every)) for k, n in counted.items()
    }


def test_small_fights_have_the_odds_worked_out_by_hand():
    """One die against one is even. Two dice beat one in 125 of 216 throws and lose in 55."""
    assert conquest_odds(2, 1, 3, 1, EVEN) == pytest.approx(1 / 2)
    assert conquest_odds(3, 1, 3, 2, EVEN) == pytest.approx(125 / 180)
    assert conquest_odds(3, 1, 3, 1, EVEN) == pytest.approx(125 / 180 + 55 / 180 / 2)


@pytest.mark.parametrize(("limit", "defenders"), [(3, 3), (9, 6)])
def test_the_dice_match_the_exact_odds_of_a_throw(limit, defenders):
    seen = Counter(fight.losses for fight in fights(20, defenders, Attack("peru", "brazil", limit), 2000))
    odds = throw_odds(limit, defenders)
    assert seen.keys() <= odds.keys()
    assert [losses for losses, chance in odds.items() if not is_close(seen[losses], 2000, chance)] == []


def test_the_dice_match_the_exact_odds_of_a_fight():
    won = sum(bool(fight.entered) for fight in fights(8, 6, Attack("peru", "brazil", 4, 2), 1500))
    assert is_close(won, 1500, conquest_odds(8, 6, 4, 2, EVEN))


def test_the_odds_are_shown_before_attacking():
    play = game({"peru": 3}, {"brazil": 1})
    assert [option.hint for option in play.menu("in peru").options] == ["84.7% to take it"]
    assert "84.7%" in play.text(RULESET.forecast(play.view(), (), play.words))
    one_throw = play.text(RULESET.forecast(play.view(), [Attack("peru", "brazil")], play.words))
    assert all(figure in one_throw for figure in ("57.9%", "16.7%", "25.5%"))


def test_a_huge_fight_shows_the_losses_of_one_throw():
    (option,) = game({"peru": 999}, {"brazil": 999}).menu("in peru").options
    assert option.hint.startswith("average losses in a throw")
