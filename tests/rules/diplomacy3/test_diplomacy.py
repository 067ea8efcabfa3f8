from tests.rules.diplomacy3.games import Game, army, nation


def neighbours(**blue):
    return Game("a-b-c-d", red=nation("a", army("a", 0, 2)), blue=nation("d b c", **blue))


def test_a_permission_given_this_turn_opens_the_way():
    """D2.2, D10"""
    game, sheet = neighbours(), "army 1 move from a to c with hq"
    assert "doubtful needs_permission" in game.problems("red", sheet)
    game.play(red=sheet, blue="allow red").expect("corps.red.1.cavalry.c=2 hq.red.1=c owner.c=blue")


def test_without_the_permission_the_move_is_refused():
    """D2.2"""
    neighbours().play(red="army 1 move from a to c").expect("refused.red=1 corps.red.1.cavalry.a=2")


def test_a_permission_withdrawn_this_turn_makes_a_move_an_attack():
    """D2.2, D5.5"""
    neighbours(allows=["red"]).play(red="army 1 move from a to b", blue="forbid red").expect("owner.b=red")


def test_unwelcome_troops_go_home_and_lose_a_tenth_for_each_step_after_the_first():
    """D2.2"""
    red = nation("a", army("d", 2), army("b", 1))
    game = Game("a-b-c-d", red=red, blue=nation("d b c", allows=["red"])).play(blue="forbid red")
    game.expect("hq.red.1=a strength.red.1.infantry=160 strength.red.1.hq=2 strength.red.2.infantry=100")


def test_attacking_a_host_ends_its_permission():
    """D2.2"""
    red = nation("a", army("b", 1), army("c", 1))
    game = Game("a-b-c-d", red=red, blue=nation("d b c", allows=["red"]))
    assert game.problems("red", "army 2 attack d from c") == ["doubtful ends_permission"]
    game.play(red="army 2 attack d from c with hq").expect("owner.d=red corps.red.1.infantry.a=1")
    assert game.position.factions["blue"].allows == ()


def test_a_gift_can_be_spent_at_once_but_not_passed_on():
    """D2.3, D3.8"""
    game = Game("a-b-c", red=nation("a"), blue=nation("b", treasury=0, ammo=0), green=nation("c"))
    assert game.problems("blue", "buy 300 ammo\npay 5 to green") == [
        "doubtful short_of_money",
        "illegal beyond_treasury",
    ]
    game.play(red="pay 40 to blue", blue="buy 300 ammo\npay 5 to green")
    game.expect("treasury.red=110 treasury.blue=60 ammo.blue=300 treasury.green=150")


def test_a_ceded_province_pays_nobody_that_turn_and_then_its_new_owner():
    """D2.3, D3.2"""
    game = neighbours().play(blue="cede b to red", red="accept blue")
    game.expect("owner.b=red income.red=50 income.blue=60 failed.red=0").play().expect("income.red=60")


def test_a_player_must_accept_a_cession_and_an_unplayed_nation_need_not():
    """D2.3"""
    assert neighbours().play(blue="cede b to red").expect("owner.b=blue").causes("blue") == ["not_accepted"]
    Game("a-b-c", red=nation("a b"), blue=nation("c", played=False)).play(red="cede b to blue").expect(
        "owner.b=blue"
    )


def test_a_province_is_ceded_only_once_its_troops_have_left():
    """D2.3"""
    armies = {1: army("b", 1)}
    game = neighbours(armies=armies).play(blue="cede b to red", red="accept blue").expect("owner.b=blue")
    assert (game.causes("blue"), game.causes("red")) == (["troops_remain"], ["nothing_offered"])
    game.play(blue="cede b to red\narmy 1 move from b to c", red="accept blue").expect(
        "owner.b=red hq.blue.1=c"
    )


def test_a_province_lost_this_turn_cannot_be_ceded():
    """D2.3"""
    game = Game("a-b-c-d", red=nation("a", army("a", 1)), blue=nation("c b"), green=nation("d", played=False))
    assert game.play(red="army 1 attack b from a", blue="cede b to green").causes("blue") == ["province_lost"]


def test_repaying_does_not_make_an_old_debt_look_new():
    """D3.6: the 50 L of income go to a debt of 200 that fell due in turn 2."""
    loans = [{"lender": "blue", "borrower": "red", "principal": 0, "overdue": 200, "made": 1, "due": 2}]
    game = Game("a-b", turn=7, world={"loans": loans}, red=nation("a", treasury=0), blue=nation("b"))
    game.play(red="repay blue").expect("overdue.red.blue=150")
    assert game.position.loans[0].due == 2
