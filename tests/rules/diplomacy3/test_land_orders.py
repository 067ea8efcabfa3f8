import pytest

from tests.rules.diplomacy3.games import Game, army, nation, troops


def front(*armies, blue=0):
    """Red's b and c both border Blue's x, and a lies behind b."""
    return Game("a-b-c-x-y b-x", red=nation("a b c", *armies), blue=nation("y x", army("x", blue)))


def test_an_order_without_a_kind_covers_what_no_other_line_names():
    """D5"""
    game = front(army("b", 2, 1)).play(red="army 1 attack x from b\narmy 1 defend b against x with cavalry")
    game.expect("corps.red.1.infantry.x=2 corps.red.1.cavalry.b=1 hq.red.1=b refused.red=0")


def test_a_second_order_for_the_same_troops_is_refused():
    """D5"""
    game = front(army("b", 2)).play(red="army 1 move from b to a\narmy 1 attack x from b")
    assert game.expect("owner.x=blue").causes("red") == ["carried_out", "second_order"]


def test_deploying_sends_left_out_troops_to_the_nearest_listed_province():
    """D5.1"""
    game = front(army("a", troops(4, "a c")), blue=1)
    game.play(red="army 1 deploy hq c infantry b, c\narmy 1 attack x from c")
    game.expect("hq.red.1=c battle.x.attack=400 corps.red.1.infantry.a=0 corps.red.1.infantry.b=2")


def test_an_empty_listed_province_gets_half_of_the_nearest_part():
    """D5.1"""
    game = front(army("b", 6), blue=1).play(red="army 1 deploy infantry a, b\narmy 1 attack x from b")
    game.expect("battle.x.attack=600 corps.red.1.infantry.a=3")


def test_a_deployment_out_of_range_changes_nothing():
    """D5.1"""
    game = front(army("a", 2, 1)).play(red="army 1 deploy hq b cavalry c infantry c")
    game.expect("refused.red=1 hq.red.1=a corps.red.1.cavalry.a=1")


def test_spreading_leaves_half_behind_and_takes_the_hq():
    """D5.2"""
    game = front(army("b", troops(6, "b c"))).play(red="army 1 attack x from b, c spread with hq")
    game.expect("corps.red.1.infantry.b=2 corps.red.1.infantry.c=2 corps.red.1.infantry.x=2 hq.red.1=x")


def test_a_failed_attack_stays_with_its_hq():
    """D5.2"""
    game = front(army("b", 1), blue=9).play(red="army 1 attack x from b with hq")
    assert game.expect("hq.red.1=b strength.red.1.infantry=70").causes("red") == ["repulsed"]


def test_a_defence_all_round_adds_up_to_its_whole_power_since_quotients_are_not_rounded():
    """D5.3, D6.6"""
    rim = ["b", "c", "d", "e", "f", "g", "h"]
    red = nation(" ".join(rim), army("b", troops(7, " ".join(rim))))
    game = Game(" ".join(f"x-{place}" for place in rim), red=red, blue=nation("x", army("x", 4)))
    game.play(red=f"army 1 attack x from {', '.join(rim)}", blue="army 1 defend x all-round")
    game.expect("battle.x.attack=1400 battle.x.defence=1200")


def test_cavalry_defends_at_one_and_a_half_and_a_sea_is_a_direction():
    """D1.1, D5.3"""
    game = Game("a-x", {"bay": "x"}, red=nation("a", army("a", 1)), blue=nation("x", army("x", 0, 5)))
    game.play(red="army 1 attack x from a", blue="army 1 defend x all-round").expect("battle.x.defence=300")


def test_support_adds_plain_strength_opens_no_direction_and_stays():
    """D5.4"""
    game = front(army("b", troops(4, "b c")), blue=1)
    game.play(red="army 1 attack x from b\narmy 1 support x from c", blue="army 1 defend x against b, c")
    game.expect("battle.x.attack=600 battle.x.defence=150 corps.red.1.infantry.c=2")


def test_support_without_its_attack_does_nothing():
    """D5.4"""
    game = front(army("b", 2), blue=1)
    assert game.problems("red", "army 1 support x from b") == ["doubtful supports_nothing"]
    assert game.play(red="army 1 support x from b").expect("ammo.red=10000").causes("red") == ["no_attack"]


def test_a_move_onto_unfriendly_ground_attacks_at_plain_strength_from_the_province_before():
    """D5.5"""
    game = front(army("a", 0, 2), blue=1).play(
        red="army 1 move from a to x with hq", blue="army 1 defend x against b"
    )
    game.expect("battle.x.attack=160 battle.x.defence=300 corps.red.1.cavalry.b=2 hq.red.1=b")


def test_troops_that_moved_defend_without_a_bonus():
    """D5.5, D6.3"""
    game = front(army("a", 6), blue=1).play(red="army 1 move from a to b", blue="army 1 attack b from x")
    game.expect("battle.b.defence=200 owner.b=red")


def test_a_move_with_spread_sends_half():
    """D5.5"""
    front(army("a", 6)).play(red="army 1 move from a to b spread").expect(
        "corps.red.1.infantry.a=3 corps.red.1.infantry.b=3"
    )


def test_transported_troops_fight_at_a_tenth():
    """D5.6"""
    game = front(army("a", 6), blue=1).play(red="army 1 transport from a to c", blue="army 1 attack c from x")
    game.expect("battle.c.defence=30")


def voyage(rail, zones):
    """So many provinces by rail, then so many zones, then the island."""
    line = [f"p{letter}" for letter in "abcdefg"[: rail + 1]]
    waters = [f"z{letter}" for letter in "abcd"[:zones]]
    chain = [line[-1], *waters, "isle"]
    seas = {zone: f"{chain[index]} {chain[index + 2]}" for index, zone in enumerate(waters)}
    return Game("-".join(line), seas, red=nation(" ".join([*line, "isle"]), army("pa", 1, 1)))


@pytest.mark.parametrize(("rail", "zones"), [(0, 3), (3, 1), (2, 2), (0, 1)])
def test_rail_and_sea_combine_and_coming_ashore_is_free(rail, zones):
    """D5.6"""
    game = voyage(rail, zones).play(red="army 1 transport from pa to isle with hq").expect("hq.red.1=isle")
    assert game.facts["treasury.red"] * 10 == 10 * (100 - 8 * (rail + zones) + 60 + 10 * rail) - 52


@pytest.mark.parametrize(("rail", "zones"), [(0, 4), (4, 1), (3, 2), (1, 3)])
def test_a_longer_voyage_is_refused(rail, zones):
    """D5.6"""
    assert voyage(rail, zones).problems("red", "army 1 transport from pa to isle") == ["illegal no_route"]


@pytest.mark.parametrize(("via", "treasury"), [("", 173), (" via b, c", 169)])
def test_the_cheapest_route_is_taken_unless_another_is_named(via, treasury):
    """D5.6"""
    game = Game("a-b-c-d", {"bay": "a d"}, red=nation("a b c d", army("a", 2)))
    game.play(red=f"army 1 transport from a to d{via}").expect(f"treasury.red={treasury}")


def beach(defenders):
    red = nation("a", army("a", 2, 2))
    return Game("a x-y", {"bay": "a gulf", "gulf": "x"}, red=red, blue=nation("y x", army("x", defenders)))


def test_a_landing_attacks_from_the_last_zone_at_its_own_bonus():
    """D5.7"""
    game = beach(1).play(red="army 1 land x from a with hq", blue="army 1 defend x against gulf")
    game.expect("battle.x.attack=460 battle.x.defence=300 owner.x=red hq.red.1=x")


def test_survivors_of_a_failed_landing_are_back_where_they_started():
    """D5.7"""
    game = beach(3).play(red="army 1 land x from a with hq", blue="army 1 defend x against gulf")
    game.expect("corps.red.1.infantry.a=2 strength.red.1.infantry=150 strength.red.1.cavalry=120 hq.red.1=a")
