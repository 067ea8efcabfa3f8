import pytest

from tests.rules.diplomacy3.games import Game, army, garrison, nation, troops


def duel(red=3, blue=1, rules=None, ammo=10000):
    """Blue's x has two directions: Red's a, and its own capital."""
    return Game(
        "a-x-y", rules=rules, red=nation("a", army("a", red), ammo=ammo), blue=nation("y x", army("x", blue))
    )


ATTACK = "army 1 attack x from a"


def test_without_luck_no_dice_are_used_and_an_hq_adds_no_strength():
    """D6.1"""
    duel().play(red=ATTACK + " with hq", rolls=[1, 1]).expect("battle.x.attack=600 battle.x.defence=50")


def test_luck_varies_each_side_by_up_to_its_percentage():
    """D6.1"""
    duel(rules={"luck": 10}).play(red=ATTACK, rolls=[1, 21]).expect("battle.x.attack=540 battle.x.defence=55")


def test_short_ammunition_scales_power_to_no_less_than_a_tenth():
    """D6.2"""
    duel(ammo=12).play(red=ATTACK).expect("battle.x.attack=150 ammo.red=0")
    duel(ammo=1).play(red=ATTACK).expect("battle.x.attack=60")


def test_a_defender_without_ammunition_still_fights():
    """D6.2"""
    duel(ammo=0).play(red="army 1 defend a against x", blue="army 1 attack a from x").expect(
        "battle.a.defence=90"
    )


def test_a_meeting_battle_can_use_up_the_ammunition_for_the_province():
    """D6.2, D6.9"""
    game = duel(blue=2, ammo=72).play(red=ATTACK, blue="army 1 attack a from x")
    game.expect("meeting.red=600 battle.x.attack=260")  # 260 x 2 x 24/48


def test_a_supporter_that_is_attacked_fights_twice_and_draws_once():
    """D6.2, D6.3"""
    red = nation("a b", army("a", troops(6, "a b")))
    game = Game("a-x-b-y a-b", red=red, blue=nation("y x", army("x", 2), army("y", 1)))
    game.play(red=ATTACK + "\narmy 1 support x from b", blue="army 2 attack b from y")
    game.expect("battle.x.attack=900 battle.b.defence=100 ammo.red=9904 strength.red.1.infantry=570")


def test_troops_that_attack_leave_their_province_open():
    """D6.3, D6.6"""
    game = Game("y-a-x b-a", red=nation("b a", army("a", 1)), blue=nation("y x", army("x", 9), army("y", 1)))
    game.play(red=ATTACK, blue="army 2 attack a from y")
    game.expect("owner.a=blue battle.a.attack=0 ammo.blue=9856 corps.red.1.infantry.b=1")


def test_guests_defend_their_host_unless_their_nation_attacks_it():
    """D6.3"""
    blue = nation("y x", allows=["red", "green"])
    game = Game(
        "a-x-y-z", red=nation("a", army("a", 1), army("x", 5)), blue=blue, green=nation("z", army("x", 2))
    )
    game.play(red=ATTACK).expect("battle.x.defence=100 owner.x=red corps.red.2.infantry.x=5")


def pincer(red, green, blue=4):
    """Blue's x has four directions."""
    nations = {"red": nation("a", army("a", red)), "green": nation("b", army("b", green))}
    return Game("a-x-b y-x-z", **nations, blue=nation("y x z", army("x", blue)))


BOTH = {"red": ATTACK, "green": "army 1 attack x from b"}


def test_a_lesser_direction_counts_for_no_more_than_what_attacks_from_it():
    """D6.4"""
    game = pincer(4, 1).play(**BOTH, blue="army 1 defend x against a, b")
    game.expect("battle.x.attack=1000 battle.x.defence=800 owner.x=red")


def test_of_equal_attacks_the_best_held_direction_counts_in_full():
    """D6.4"""
    pincer(1, 1).play(**BOTH, blue="army 1 defend x against b").expect("battle.x.defence=1300")


@pytest.mark.parametrize(
    ("ruling", "defence"), [(None, 100), ("covered", 1200), ("open", 0), ("nonsense", 100)]
)
def test_the_gm_judges_an_attack_from_a_direction_that_is_not_covered(ruling, defence):
    """D6.5"""
    game = pincer(1, 1).play(
        red=ATTACK, blue="army 1 defend x against b", rulings=ruling and {"flank-x-a": ruling}
    )
    (call,) = game.expect(f"battle.x.defence={defence}").resolution.calls
    assert (call.id, call.default) == ("flank-x-a", "unprepared")


def test_losses_are_shared_by_strength_and_never_exceed_it():
    """D6.6"""
    game = pincer(9, 3, blue=2).play(**BOTH, blue="army 1 defend x against a, b")
    game.expect("strength.red.1.infantry=855 strength.green.1.infantry=285 strength.blue.1.infantry=0")


def test_lethality_is_a_house_rule():
    """D6.6"""
    duel(rules={"lethality": "0.05"}).play(red=ATTACK).expect("strength.blue.1.infantry=70")


def test_the_strongest_nation_takes_the_province_and_the_other_stays():
    """D6.7"""
    game = (
        pincer(2, 3).play(**BOTH).expect("owner.x=green corps.red.1.infantry.a=2 corps.green.1.infantry.x=3")
    )
    assert game.causes("red") == ["stronger_rival"]


def test_a_third_nations_support_decides_who_enters():
    """D5.4, D6.7"""
    nations = {
        "red": nation("a", army("a", 2)),
        "green": nation("b", army("b", 3)),
        "white": nation("c", army("c", 3)),
    }
    game = Game("a-x-b c-x-y", **nations, blue=nation("y x"))
    game.play(**BOTH, white="army 1 support x from c for red").expect(
        "owner.x=red corps.white.1.infantry.c=3"
    )


@pytest.mark.parametrize("blue", [0, 4])
def test_nobody_enters_between_equal_attackers(blue):
    """D6.7"""
    game = pincer(3, 3, blue).play(**BOTH).expect(f"owner.x=blue hq.blue.1=x corps.blue.1.infantry.x={blue}")
    assert game.causes("red") == ["stand_off"]


def rout(*more_armies, infantry="x", red=ATTACK, world=None, **blue):
    """Behind Blue's x are p and q, and its capital is behind q."""
    armies = army("x", troops(2 * len(infantry.split()), infantry)), *more_armies
    nations = {"red": nation("a b", army("a", 3), army("b", 3)), "blue": nation("y x p q", *armies, **blue)}
    return Game("a-x-p-q-y x-q-b", world=world, **nations).play(red=red)


def test_the_beaten_retreat_toward_their_capital_and_the_hq_loses_a_point():
    """D6.8"""
    rout().expect("corps.blue.1.infantry.q=2 hq.blue.1=q strength.blue.1.hq=1")


def test_they_prefer_a_province_that_their_army_occupies():
    """D6.8"""
    rout(infantry="x p").expect("corps.blue.1.infantry.p=4 hq.blue.1=p")


def test_they_avoid_a_province_that_is_lost_in_the_same_turn():
    """D6.8"""
    rout(red=ATTACK + "\narmy 2 attack q from b").expect("hq.blue.1=p")


def test_a_garrison_retreats_only_within_the_homeland():
    """D6.8"""
    spare = [garrison(1, "x")]
    rout(garrisons=spare, world={"overseas": ["q"]}).expect("corps.blue.garrison.infantry.p=1 hq.blue.1=q")
    rout(garrisons=spare, world={"overseas": ["p", "q"]}).expect("strength.blue.garrison.infantry=0")


def test_troops_surrender_rather_than_retreat_where_the_attack_came_from():
    """D6.8"""
    game = Game("a-x y", red=nation("a", army("a", 3), allows=["blue"]), blue=nation("y x", army("x", 2)))
    game.play(red=ATTACK).expect("strength.blue.1.infantry=0 hq.blue.1=0")


def test_a_tied_meeting_battle_stops_both():
    """D6.9"""
    game = duel(2, 2).play(red=ATTACK, blue="army 1 attack a from x")
    game.expect("strength.red.1.infantry=160 owner.x=blue battle.x.attack=0 morale.red.land=100")
    assert game.causes("red") == game.causes("blue") == ["stopped_on_border"]


def test_only_troops_that_cross_the_border_meet_and_the_rest_wait():
    """D6.9"""
    red = nation("a b", army("a", troops(4, "a b")))
    game = Game("a-x-b x-y a-b", red=red, blue=nation("y x", army("x", 3)))
    game.play(red="army 1 attack x from a, b", blue="army 1 attack a from x")
    game.expect(
        "meeting.red=400 meeting.blue=600 battle.a.attack=520 battle.a.defence=70 owner.a=blue owner.x=red"
    )
