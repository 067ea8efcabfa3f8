from decimal import Decimal

import pytest

from rules.imperator.model.events import Battle
from tests.rules.imperator.games import game, hand

ATTACK = "attack Brazil from Peru"
ENERGY = {"energy": True}


def duel(attackers, defenders, **keys):
    return game({"peru": attackers}, {"brazil": defenders, "alaska": 1}, **keys)


def throws(play):
    return play.events(Battle)[0].throws


@pytest.mark.parametrize(
    ("attackers", "defenders", "dice"), [(5, 5, (3, 3)), (4, 3, (3, 3)), (3, 2, (2, 2)), (2, 1, (1, 1))]
)
def test_the_attacker_throws_one_die_fewer_than_its_armies(attackers, defenders, dice):
    """I2.1"""
    (throw,) = throws(duel(attackers, defenders).send(ATTACK))
    assert (len(throw.attack), len(throw.defence)) == dice


def test_who_may_attack_whom():
    """I2.1"""
    assert duel(1, 1).problems(ATTACK) == ["single_army"]
    assert duel(5, 5).problems("attack Peru from Brazil\nattack Alaska from Peru") == [
        "not_yours",
        "not_neighbours",
    ]
    assert duel(5, 5).problems("attack Peru from Peru\nattack Argentina from Peru") == ["no_enemy"] * 2


def test_each_throw_is_its_own_and_a_retry_rolls_the_same():
    play = duel(99, 99)
    assert len({throws(play.send(ATTACK)) for _ in range(5)}) == 5
    assert throws(duel(99, 99).send(ATTACK)) == throws(duel(99, 99).send(ATTACK))


def test_the_attacker_raises_the_limit_for_both_sides():
    """I2.3"""
    (throw,) = throws(duel(20, 7).send(f"{ATTACK} with 9 dice"))
    assert (len(throw.attack), len(throw.defence)) == (9, 7)
    assert duel(20, 7).problems(f"{ATTACK} with 10 dice\n{ATTACK} with 2 dice") == ["dice_limit"] * 2


def test_an_attack_repeats_until_the_attacker_is_down_to_a_number():
    """I2.3"""
    play = duel(9, 1).send(f"{ATTACK} until 6 are left", dice=[1, 1, 1, 6] * 9)
    assert play.facts("armies.peru", "throws", "owner.brazil") == (6, 3, "blue")
    assert play.problems(f"{ATTACK} until 6\n{ATTACK} until 0") == ["stop_at"] * 2


def test_an_attack_repeats_until_the_country_falls_and_all_but_one_move_in():
    """I2.3, I2.4"""
    play = duel(9, 4).send(f"{ATTACK} to the end", dice=[6, 6, 6, 1, 1, 1, 2, 2, 2, 3, 5, 5, 5, 4])
    assert play.facts("throws", "owner.brazil", "armies.brazil", "armies.peru") == (3, "red", 7, 1)


def test_the_conqueror_takes_the_cards_of_a_player_who_is_out():
    """I2.4"""
    play = game({"peru": 2}, {"brazil": 1}, {"alaska": 1}, blue_cards=hand("AJ?")).send(ATTACK, dice=[6, 1])
    assert not play.position.factions["blue"].alive
    assert play.facts("cards.red", "cards.blue") == (3, 0)
    assert play.time_out().fact("player") == "green"


def test_energy_adds_a_quarter_pip_for_each_point():
    """I6.1: 14 against 10 is one pip, so 4 ties with 5, 3 beats 3, and 1 loses to 3."""
    play = duel(10, 10, rules=ENERGY, red_energy={"peru": 14}).send(ATTACK, dice=[4, 3, 1, 5, 3, 3])
    assert play.facts("armies.peru", "armies.brazil") == (9, 9)
    play = duel(2, 2, rules=ENERGY, red_energy={"peru": "9.99"}).send(ATTACK, dice=[4, 4, 1])
    assert play.fact("armies.peru") == 1


def test_only_the_armies_that_roll_tire_and_entering_costs_one():
    """I6.1"""
    play = duel(12, 2, rules=ENERGY).send(ATTACK, dice=[3] * 5)
    assert play.facts("energy.peru", "energy.brazil") == (Decimal("9.75"), 9)
    play.send(ATTACK, dice=[6, 6, 6, 1, 1])
    assert play.facts("energy.peru", "energy.brazil") == (Decimal("9.5"), Decimal("8.5"))


def test_armies_that_join_share_their_energy_and_all_rest_each_round():
    """I6.1"""
    energy = {"peru": 4, "argentina": 20}
    play = game({"peru": 2, "argentina": 3}, {"brazil": 1}, rules=ENERGY, red_energy=energy)
    assert play.send("move 1 from Argentina to Peru").fact("energy.peru") == Decimal("9.33")
    assert play.send("place 2 in Peru\nend turn").fact("energy.peru") == Decimal("9.6")
    assert play.time_out().facts("energy.peru", "energy.argentina") == (Decimal("10.6"), 20)


def test_without_the_option_nobody_tires():
    """I6.1"""
    play = duel(5, 1, red_energy={"peru": 2}).send(ATTACK, dice=[2, 2, 2, 1])
    assert play.facts("owner.brazil", "energy.brazil") == ("red", 2)


def test_with_the_movement_limit_exhausted_armies_only_defend():
    """I6.2"""
    limit, spent = {"energy": True, "movement_limit": True}, {"peru": 1}
    assert duel(5, 5, rules=limit, red_energy=spent).problems(ATTACK) == ["exhausted"]
    assert duel(5, 5, rules=ENERGY, red_energy=spent).send(ATTACK).fact("energy.peru") == 1
    play = duel(4, 9, rules=limit, red_energy={"peru": "1.5"}, blue_energy={"brazil": 1})
    assert play.send(f"{ATTACK} to the end", dice=[6, 6, 1, 1, 1, 1]).facts("throws", "armies.brazil") == (
        1,
        6,
    )
