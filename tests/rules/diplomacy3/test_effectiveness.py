from decimal import Decimal

import pytest

from rules.diplomacy3.model.view import mood
from tests.rules.diplomacy3.games import Game, army, nation, navy, troops

ATTACK = "army 1 attack x from a"
DEFEND = "army 1 defend a all-round"


def duel(red=None, blue=None, **more):
    return Game(
        "a-x-y", red=nation("a", red or army("a", 3), **more), blue=nation("y x", blue or army("x", 6))
    )


def test_effectiveness_multiplies_quality_experience_a_damaged_hq_and_morale():
    """D7.1"""
    game = duel(army("a", 5, hq_strength=1), undeveloped=True, experience={"land": 40}, morale={"land": 80})
    game.play(red=ATTACK).expect("battle.x.attack=739.2")  # 1000 x 0.6 x 1.4 x 1.1 x 0.8


def test_fleets_use_the_naval_figures():
    """D7.1"""
    red = nation("a", navies=navy("a", "a"), experience={"land": 90, "naval": 20}, morale={"naval": 50})
    game = Game("a x", {"bay": "a x"}, red=red, blue=nation("x", navies=navy("x", "bay")))
    game.play(red="navy 1 attack bay").expect("sea_battle.bay.red=82.5")  # 125 x 1.2 x 1.1 x 0.5


def test_training_is_a_standing_order_priced_on_the_units_at_the_start():
    """D7.2"""
    game = duel(army("a", 4)).play(red="train land 3\ndisband 2 infantry in a from army 1")
    game.expect("treasury.red=137 experience.red.land=1.5").play().expect(
        "treasury.red=176 experience.red.land=3"
    )
    game.play(red="train land 0").expect("treasury.red=221 experience.red.land=2.5")


def test_standing_training_lapses_for_a_turn_without_money():
    """D7.2"""
    game = duel(treasury=0, training={"land": 2}, experience={"land": 5})
    assert game.problems("red", "") == ["doubtful training_unpaid"]
    game.play().expect("experience.red.land=4.5").play().expect("experience.red.land=5.5")


def test_a_battle_teaches_and_experience_keeps_to_its_range():
    """D7.2"""
    game = duel(experience={"land": 99.5}, training={"land": 1}).play(red=ATTACK)
    game.expect("experience.red.land=100 experience.blue.land=0.5 experience.blue.naval=0")


def test_recruits_dilute_experience_after_training_and_hqs_do_not():
    """D7.3"""
    coming = [{"kind": "hq", "count": 1, "place": "a", "ready": 1}]
    game = duel(experience={"land": 19.5}, building=coming).play(red="train land 1\nbuild 1 cavalry in a")
    game.expect("experience.red.land=17.5")  # (3 x 20 + 10) / 4


def test_the_third_idle_attack_costs_morale_and_experience_once_for_all_armies():
    """D7.4"""
    red = nation("a", army("a", 1, idle_attacks=2), army("a", 1, idle_attacks=2), experience={"land": 10})
    game = Game("a-x-y", red=red, blue=nation("y x")).play(red=ATTACK + "\narmy 2 attack x from a")
    game.expect("morale.red.land=97 experience.red.land=8.5")


def test_the_fifth_idle_defence_costs_too_until_the_run_is_broken():
    """D7.4"""
    game = duel()
    morale = [game.play(red=sheet).facts["morale.red.land"] for sheet in [DEFEND] * 6 + ["", DEFEND]]
    assert morale == [100, 100, 100, 100, 97, 94, 95, 96]


@pytest.mark.parametrize(("strength", "idle"), [(50, 0), (49, 3)])
def test_only_a_battle_that_counts_ends_an_idle_run(strength, idle):
    """D7.4, D7.6"""
    game = duel(army("a", 3, idle_attacks=2), army("x", troops(1, "x", strength=strength))).play(red=ATTACK)
    assert [unit.idle_attacks for unit in game.view("red").units_of("red") if unit.kind == "hq"] == [idle]


def test_unplayed_nations_are_never_idle():
    """D1.4, D7.4"""
    duel(army("a", 3, idle_defences=9), played=False).play().expect("morale.red.land=100")


def test_morale_follows_the_result_and_the_exchange_of_losses():
    """D7.5"""
    duel().play(red=ATTACK).expect("morale.red.land=103.33 morale.blue.land=96.67")  # 2 + 4 x (60 - 30) / 90


def test_a_small_battle_moves_morale_less_and_an_undeveloped_nations_fall_is_doubled():
    """D7.5"""
    game = duel(army("a", troops(2, "a", strength=150)), army("x", 1), undeveloped=True, morale={"land": 100})
    game.play(red=ATTACK, blue="army 1 defend x against a")
    game.expect("morale.blue.land=101 morale.red.land=98")  # (2 + 4 x (30 - 18) / 48) x 100/300


def test_morale_drifts_toward_100_and_keeps_to_its_range():
    """D7.5"""
    duel(morale={"land": 120, "naval": 99.5}).play().expect("morale.red.land=119 morale.red.naval=100")
    duel(morale={"land": 149}).play(red=ATTACK).expect("morale.red.land=150")
    duel(morale={"land": 52}, treasury=-99).play().expect("morale.red.land=50")


def test_morale_has_five_words():
    """D7.5"""
    words = [mood(Decimal(figure)) for figure in ("69.99", "70", "89.99", "90", "110", "129.99", "130")]
    assert words == ["broken", "shaken", "shaken", "steady", "high", "high", "soaring"]
