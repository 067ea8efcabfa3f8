import pytest

from rules.core.events import Viewer
from rules.core.records import Refusal
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.games import Game, army, nation, text_of


def conquered(played=True, **red):
    """Red holds all six provinces of Blue, whose capital is b."""
    blue = nation("", capital="b", size=6, treasury=0, ammo=0, played=played)
    world = {"founders": dict.fromkeys("bcdefg", "blue")}
    return Game(
        "x-a-b-c-d-e-f-g", world=world, red=nation("a b c d e f g", **red), blue=blue, green=nation("x")
    )


def test_a_defeated_nation_loses_its_units_money_debts_and_vassals():
    """D9.1"""
    loans = [{"lender": "red", "borrower": "blue", "principal": 70, "due": 9}]
    blue, green = nation("b", army("c", 2)), nation("c", suzerain="blue")
    game = Game("a-b-c", world={"loans": loans}, red=nation("a", army("a", 1)), blue=blue, green=green)
    game.play(red="army 1 attack b from a\nannex blue")
    game.expect("treasury.blue=0 ammo.blue=0 strength.blue.1.infantry=0 debt.blue.red=0 suzerain.green=0")
    assert game.causes("red") == ["took", "not_defeated"]
    assert game.problems("blue", "buy 1 ammo\naccept green\naccept red") == [
        "illegal you_are_defeated",
        "illegal not_your_victor",
    ]


def test_annexation_earns_ten_points_and_is_final():
    """D9.1, D9.3"""
    game = conquered()
    assert "blue" in RULESET.awaiting(game.position).factions
    game.play(red="annex blue\nvassalize blue", green="annex blue").expect(
        "points.red=17 refused.red=1 refused.green=1"
    )
    assert game.problems("red", "restore blue with b for 0") == ["illegal annexed_for_good"]
    assert "blue" not in RULESET.awaiting(game.position).factions
    with pytest.raises(Refusal):
        RULESET.seat(game.position, "blue", True)


def test_a_split_leaves_a_vassal_with_its_capital_and_two_fifths_rounded_up():
    """D9.1, D9.2, D9.3"""
    game = conquered()
    assert game.problems("red", "vassalize blue keeping d, e, f, g") == ["illegal vassal_too_small"]
    assert game.problems("red", "vassalize blue keeping b") == ["illegal needs_capital"]
    game.play(red="vassalize blue keeping e, f, g").expect("points.red=29 points.blue=3 income.blue=70")
    game.expect(
        "strength.blue.1.infantry=500 strength.blue.1.cavalry=160 treasury.blue=24.6 treasury.red=215"
    )


def test_a_played_nation_must_accept_its_restoration_and_owes_the_indemnity_at_once():
    """D9.1"""
    game, terms = conquered(), "restore blue with b, c for 1000"
    assert game.play(red=terms).expect("owner.b=red").causes("red") == ["not_accepted"]
    game.play(red=terms, blue="accept red").expect("owner.c=blue suzerain.blue=0 treasury.blue=0")
    game.expect("overdue.blue.red=949.4")  # 60 less 4 + 2.4 + 3 is paid


def test_an_unplayed_nation_accepts_three_turns_of_its_restored_income():
    """D9.1"""
    game = conquered(played=False)
    assert game.problems("red", "restore blue with b, c for 180.01") == ["illegal indemnity_too_high"]
    game.play(red="restore blue with b, c for 180").expect("owner.b=blue")


def test_one_province_cannot_go_to_both_a_vassal_and_a_restored_nation():
    """D9.1"""
    defeated = {
        id_: nation("", capital=place, played=False) for id_, place in (("blue", "b"), ("green", "c"))
    }
    game = Game("a-b-c", world={"founders": {"b": "blue", "c": "green"}}, red=nation("a b c"), **defeated)
    game.play(red="restore green with b, c for 0\nvassalize blue").expect(
        "owner.b=blue owner.c=red failed.red=1"
    )


def feudal():
    return Game(
        "x-a-b-y",
        red=nation("a", army("a", 1), allows=["green"]),
        blue=nation("b", army("b", 1), suzerain="red"),
        green=nation("x y", army("y", 1)),
    )


def test_vassal_and_suzerain_cannot_attack_or_forbid_each_other():
    """D9.2"""
    game = feudal()
    assert game.problems("red", "army 1 attack b from a\nforbid blue") == ["illegal feudal_peace"] * 2
    assert game.problems("blue", "army 1 attack a from b\nforbid green") == [
        "illegal feudal_peace",
        "illegal suzerain_decides",
    ]
    game.play(red="army 1 move from a to b", blue="army 1 move from b to a").expect(
        "owner.a=red owner.b=blue"
    )


def test_a_vassal_allows_whom_its_suzerain_allows():
    """D9.2"""
    feudal().play(green="army 1 move from y to b").expect("corps.green.1.infantry.b=1 battle.b.attack=0")
    feudal().play(green="army 1 move from y to b", red="forbid green").expect("battle.b.attack=100")


def test_a_released_vassal_pays_no_more():
    """D9.2"""
    feudal().play().expect("treasury.blue=121").play(red="release blue").expect(
        "treasury.blue=167 suzerain.blue=0"
    )


def test_a_capital_is_worth_its_nations_size_for_good_and_once():
    """D9.3"""
    game = Game("a-b-c-d", red=nation("a", army("a", 1)), blue=nation("b c d", army("c", 1)))
    game.play(red="army 1 attack b from a").expect("points.red=5 points.blue=2")
    game.play(red="army 1 move from b to a", blue="army 1 attack b from c").expect(
        "points.red=4 points.blue=3"
    )
    game.play(red="army 1 attack b from a", blue="army 1 move from b to c").expect("points.red=5")


def test_a_ceded_capital_is_worth_one_point():
    """D9.3"""
    game = conquered().play(red="cede b to green", green="accept red").expect("points.green=2")
    assert game.problems("green", "annex blue") == []


def race(red="a b c", blue="d e", **more):
    return Game("a-b-c-d-e-f", rules={"points_to_win": 2}, red=nation(red, **more), blue=nation(blue))


def test_of_several_players_at_the_mark_the_highest_wins():
    """D9.4"""
    game = race().play().expect("winner=red")
    assert game.resolution.outcome.winners == ("red",)
    assert RULESET.awaiting(game.position).factions == ()


def test_equal_leaders_share_the_victory_and_an_unplayed_nation_never_wins():
    """D9.4"""
    assert race(blue="d e f").play().resolution.outcome.winners == ("blue", "red")
    race(played=False).play().expect("winner=blue")


def hegemony(turn=10, corps=2, third_played=True, provinces="a b", **red):
    rivals = {"blue": nation("c", army("c", 1)), "green": nation("d", army("d", 1), played=third_played)}
    return Game("a-b-c-d", turn=turn, red=nation(provinces, army("a", corps), **red), **rivals)


def test_a_player_as_strong_as_the_next_two_wins_unless_the_gm_says_no():
    """D9.4"""
    assert hegemony().play().resolution.outcome.cause.code == "won_by_dominance"
    assert hegemony().play(rulings={"dominance-red": "no"}).resolution.outcome is None


@pytest.mark.parametrize(
    "lack",
    [
        {"turn": 9},
        {"corps": 1},
        {"provinces": "a"},
        {"third_played": False},
        {"corps": 3, "undeveloped": True},
    ],
)
def test_dominance_needs_the_turn_the_points_the_strength_and_three_players(lack):
    """D9.4"""
    resolution = hegemony(**lack).play().resolution
    assert (resolution.outcome, resolution.calls) == (None, ())


def test_a_move_into_ground_that_is_being_restored_earns_a_warning():
    """D5.5, D9.1, D10"""
    game = conquered(played=False, armies={1: army("d", 3)})
    assert game.problems("red", "restore blue with b, c for 10\narmy 1 move from d to e") == []
    sheet = "army 1 move from d to c\nrestore blue with b, c for 10"
    assert game.problems("red", sheet) == ["doubtful handed_back_first"]


def test_a_vassal_that_falls_with_its_suzerain_is_not_reported_free():
    """D9.1"""
    red = nation("a", army("a", 1), army("a", 1))
    game = Game("b-a-c", red=red, blue=nation("b"), green=nation("c", suzerain="blue"))
    game.play(red="army 1 attack b from a\narmy 2 attack c from a").expect("points.red=5")
    assert "no longer a vassal" not in text_of(game.report(Viewer("red")).blocks)


def test_an_attack_on_a_vassal_is_not_said_to_close_its_ground():
    """D9.2"""
    blue, green = nation("d", allows=["red"]), nation("c b", suzerain="blue")
    game = Game("a-b-c-d", red=nation("a", army("a", 1)), blue=blue, green=green)
    assert game.problems("red", "army 1 attack b from a") == []
    game.play(red="army 1 attack b from a with hq").play(red="army 1 move from b to c with hq")
    game.expect("owner.c=green hq.red.1=c")
