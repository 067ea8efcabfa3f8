from tests.rules.diplomacy3.games import Game, army, nation, troops


def frontier(**red):
    """Blue's x has seven directions."""
    ours = nation("a b", army("a", troops(8, "a b"), 3), **red)
    return Game("a-x-b a-b x-p x-q x-r x-s x-y", red=ours, blue=nation("y x p q r s", army("x", 4)))


ATTACK = "army 1 attack x from a with hq\narmy 1 support x from b"


def test_an_attack_is_set_against_the_range_of_defences():
    """D5.3, D7.1: 1,200 / 7, 1,200 and 400 / 7, each times 1.1 x 1.05 for starting experience."""
    assert "X: 1,680 against 198 to 1,386, depending on their orders, or 66" in frontier().forecast(
        "red", ATTACK
    )


def test_the_treasury_after_the_turn_is_the_one_that_the_turn_leaves():
    loans = [{"lender": "blue", "borrower": "red", "principal": 30, "rate": 10, "due": 9}]
    red, vassal = nation("a b", army("a", 2)), nation("c", suzerain="red")
    game = Game("c-a-b-x", world={"loans": loans}, red=red, blue=nation("x"), green=vassal)
    sheet = (
        "pay 5 to blue\nrepay blue\nbuild 2 infantry in a\narmy 1 transport from a to b with hq\ntrain land 1"
    )
    forecast = game.forecast("red", sheet)
    assert "This sheet costs | 33.5" in forecast
    assert "After this turn | 113.5" in forecast  # 100 - 33.5 + 60 + 25 - 5 - 33
    game.play(red=sheet).expect("treasury.red=113.5")


def test_it_warns_of_bills_that_cannot_be_paid():
    assert "Orders worth 110 L will be refused" in frontier().forecast("red", "build 11 infantry in a")


def test_it_warns_of_missing_ammunition():
    assert "need 152 ammunition and you have 76, so they may fight at 50%" in frontier(ammo=76).forecast(
        "red", ATTACK
    )


def test_it_names_troops_without_orders():
    assert "without orders, and so unprepared, in B." in frontier().forecast(
        "red", "army 1 defend a all-round"
    )


def test_it_warns_of_the_turn_that_makes_an_army_idle():
    def forecast(turns):
        game = Game("a-b", red=nation("a b", army("a", 1, idle_defences=turns)))
        return game.forecast("red", "army 1 defend a all-round")

    assert ["meets no enemy" in forecast(turns) for turns in (3, 4)] == [False, True]


def test_it_says_who_would_be_cut_off():
    game = Game("a x", {"bay": "a x"}, red=nation("a", army("a", 2)), blue=nation("x"))
    warning = "If your attacks succeed, troops of army 1 in X will be cut off."
    assert warning in game.forecast("red", "army 1 land x from a")
    assert "cut off" not in game.forecast("red", "army 1 land x from a with hq")


def test_it_warns_of_an_hq_left_alone_beside_a_player():
    """D6.3"""
    warning = "Nobody stays to defend the HQ of army 1 in A."
    assert warning in frontier().forecast("red", "army 1 attack x from a")
    for sheet in (
        ATTACK,
        "army 1 attack x from a with infantry",
        "army 1 attack x from a\narmy 1 move from b to a",
    ):
        assert "Nobody stays" not in frontier().forecast("red", sheet)
