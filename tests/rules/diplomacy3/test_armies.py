import pytest

from tests.rules.diplomacy3.games import Game, army, garrison, nation, navy, troops


def home(*armies, **red):
    """Red's a to d run into Blue's x, which Red may cross."""
    return Game("a-b-c-d-x", red=nation("a b c d", *armies, **red), blue=nation("x", allows=["red"]))


def test_eleven_corps_in_three_provinces_stay_eleven():
    """D4.1"""
    game = home(army("a", [troops(9, "a"), troops(2, "b c")])).play().play()
    game.expect("corps.red.1.infantry.a=3.67 corps.red.1.infantry.c=3.66 strength.red.1.infantry=1100")
    game.expect("treasury.red=232")  # twice 80 less 11 + 3


def test_a_count_is_rounded_up_without_adding_strength():
    """D4.1"""
    game = home(army("a", 3)).play(red="detach 0.5 infantry in a from army 1")
    game.expect("corps.red.1.infantry.a=3 strength.red.1.infantry=250 corps.red.garrison.infantry.a=0.5")


def test_a_garrison_moves_only_in_the_homeland_and_may_split():
    """D4.2"""
    game = home(garrisons=[garrison(4, "d")])
    game.play(
        red="garrison move 1 infantry from d to x\ngarrison move 1 infantry from d to c\n"
        "garrison transport 2 infantry from d to a"
    )
    game.expect("refused.red=1 corps.red.garrison.infantry.d=1 corps.red.garrison.infantry.c=1")
    game.expect("corps.red.garrison.infantry.a=2 treasury.red=170")


def test_a_garrison_faces_its_directions_at_plain_strength():
    """D4.2"""
    red = nation("a b", garrisons=[garrison(3, "b")], experience={"land": 20})
    game = Game("a-b-x", red=red, blue=nation("x", army("x", 1)))
    game.play(red="garrison defend b against x", blue="army 1 attack b from x").expect("battle.b.defence=360")


def test_corps_attach_where_the_hq_or_their_kind_is():
    """D4.3"""
    spare = [garrison(2, "a"), garrison(2, "b"), garrison(1, "b", "cavalry")]
    game = home(army("a", troops(2, "b")), garrisons=spare)
    game.play(
        red="attach 2 infantry in a to army 1\nattach 2 infantry in b to army 1\n"
        "attach 1 cavalry in b to army 1"
    )
    assert game.causes("red")[2] == "army_not_there"
    game.expect("strength.red.1.infantry=600 treasury.red=167.8")


def test_attached_corps_obey_the_army_wherever_the_line_stands():
    """D4.3, D10"""
    game = home(army("a", 1), garrisons=[garrison(2, "a")])
    game.play(red="army 1 transport from a to c with hq\nattach 2 infantry in a to army 1")
    game.expect("corps.red.1.infantry.c=3 treasury.red=157")  # a fare of 2 x (3 + 5)


def test_reinforcements_join_their_army_abroad_where_it_has_moved():
    """D4.3"""
    game = home(army("d", 1), garrisons=[garrison(2, "c")])
    game.play(red="garrison transport 2 infantry from c to x joining army 1\narmy 1 move from d to x with hq")
    game.expect("corps.red.1.infantry.x=3 treasury.red=169")


def test_reinforcements_stay_if_their_army_has_left():
    """D4.3"""
    game = home(army("d", 1), garrisons=[garrison(2, "c")])
    game.play(red="garrison move 2 infantry from c to d joining army 1\narmy 1 move from d to x with hq")
    game.expect("corps.red.garrison.infantry.c=2 refused.red=1 treasury.red=174")


def test_corps_transfer_anywhere_but_detach_only_at_home():
    """D4.3"""
    game = home(army("x", 3), army("x"))
    game.play(red="transfer 2 infantry in x from army 1 to army 2\ndetach 1 infantry in x from army 1")
    assert game.expect("corps.red.2.infantry.x=2 treasury.red=170").causes("red")[1] == "not_homeland"


def test_a_fleet_sails_in_the_turn_that_it_is_attached():
    """D4.2, D4.3"""
    red = nation("a", navies=navy("a", "a"), fleets=["a", "a"])
    game = Game("a", {"bay": "a"}, red=red).play(
        red="fleet 0-1 move bay\nfleet 0-2 move bay\nattach fleet 0-2 to navy 1"
    )
    game.expect("fleet.red.1-2.place=bay fleet.red.0-1.place=a refused.red=1 treasury.red=133")
    game.play(red="detach fleet 1-1\ndetach fleet 1-2").expect("fleet.red.0-2.place=a refused.red=1")


def pocket(cut_off=0, **world):
    """Red's c lies beyond Blue's b."""
    red = nation("a c", army("a", [troops(1, "a"), troops(3, "c", strength=200, cut_off=cut_off)]))
    return Game("a-b-c", world=world, red=red, blue=nation("b", army("b", 1)))


@pytest.mark.parametrize(("turns", "defence"), [(0, 600), (1, 300), (2, 240), (5, 60)])
def test_a_cut_off_part_fights_at_half_and_ten_points_less_each_turn(turns, defence):
    """D4.4"""
    game = pocket(turns).play(red="army 1 defend c against b", blue="army 1 attack c from b")
    game.expect(f"battle.c.defence={defence}")


def test_a_cut_off_part_is_not_levelled_and_cannot_replenish():
    """D4.4"""
    game = pocket().play().expect("corps.red.1.infantry.c=3")
    assert game.problems("red", "army 1 replenish infantry in c") == ["illegal cut_off"]
    game.play(blue="allow red").expect("corps.red.1.infantry.c=2")


def test_at_nothing_a_part_becomes_a_garrison_at_home_and_surrenders_elsewhere():
    """D4.4"""
    pocket(4).play().expect("corps.red.1.infantry.c=3").play().expect("corps.red.garrison.infantry.c=3")
    pocket(5, overseas=["c"]).play().expect("strength.red.1.infantry=100 strength.red.garrison.infantry=0")


def test_an_army_whose_hq_is_destroyed_breaks_up():
    """D4.4, D6.8"""
    red = nation("a b c", army("c", troops(4, "a b"), hq_strength=1))
    game = Game("a-b-c-x", world={"overseas": ["b"]}, red=red, blue=nation("x", army("x", 1)))
    game.play(blue="army 1 attack c from x").expect("hq.red.1=0 strength.red.garrison.infantry=200")


def test_replenishing_buys_the_points_asked_for_or_missing():
    """D4.5"""
    game = home(
        army("x", troops(2, "x", strength=150), hq_strength=1), garrisons=[garrison(1, "a", strength=40)]
    )
    game.play(red="army 1 replenish infantry 20\narmy 1 replenish hq\ngarrison replenish infantry in a 999")
    game.expect("strength.red.1.infantry=170 strength.red.1.hq=2 strength.red.garrison.infantry=100")
    game.expect("treasury.red=141")  # 100 - 2 - 25 - 6 + 80 - 6


def test_fractions_of_corps_never_replenish_past_full_strength():
    """D4.1, D4.5"""
    assert home(army("a", troops(11, "a b c"))).problems("red", "army 1 replenish infantry in a") == [
        "illegal at_full_strength"
    ]


def test_replenishing_troops_attack_at_half_without_the_bonus():
    """D4.5"""
    game = Game(
        "a-b", red=nation("a", army("a", troops(2, "a", strength=150))), blue=nation("b", army("b", 1))
    )
    game.play(red="army 1 attack b from a\narmy 1 replenish infantry").expect("battle.b.attack=100")


def test_a_fleet_replenishes_only_in_port():
    """D4.5"""
    fleets = navy("a", {"in": "a", "strength": 60}, {"in": "bay", "strength": 60}, hq_strength=1)
    game = Game("a", {"bay": "a"}, red=nation("a", navies=fleets))
    game.play(red="fleet 1-1 replenish\nfleet 1-2 replenish\nnavy 1 replenish hq")
    game.expect("fleet.red.1-1.strength=100 fleet.red.1-2.strength=60 treasury.red=106.5")
