import pytest

from rules.core.events import GM, GUEST, Viewer
from tests.rules.diplomacy3.games import Game, army, nation, navy, text_of


def world():
    return Game(
        "a-b-c-m-x-y",
        {"bay": "a c x"},
        red=nation("a b c", army("a", 2), army("c", 1), allows=["grey"]),
        blue=nation("y x", army("x", 1), navies=navy("x", "x")),
        grey=nation("m", played=False),
    )


@pytest.mark.parametrize(
    ("red", "blue", "headline"),
    [
        (
            "cede b to blue\narmy 2 transport from c to a with hq\ncede c to blue\npay 5 to blue",
            "accept red",
            "Red cedes B and C to Blue",
        ),
        ("army 2 attack m from c", "army 1 attack m from x", "A stand-off at M"),
        (
            "army 1 transport hq from a to c via bay",
            "navy 1 attack bay",
            "A convoy of Red is turned back in Bay",
        ),
        ("allow blue", "", "Red opens its ground to Blue"),
        ("forbid grey", "", "Red closes its ground to Grey"),
        ("lend 30 to blue at 5% for 2 turns", "borrow 30 from red at 5% for 2 turns", "Red lends Blue 30 L"),
        ("pay 5 to blue", "pay 9 to red", "Blue gives Red 9 L"),
        ("army 1 move from a to b with hq", "", "Forces of Red are on the move"),
        ("army 1 move from a to b with hq", "navy 1 move bay", "Forces of several nations are on the move"),
        ("build 1 infantry in a", "", "New units for Red"),
        ("disband 1 infantry in a from army 1", "", "Red disbands units"),
        ("army 1 defend a all-round\ntrain land 1\nbuild 1 hq in a", "", "All is quiet"),  # D1.5
        ("cede b to blue", "", "All is quiet"),  # D2.3: it was not accepted
    ],
)
def test_every_reader_has_the_same_true_headline(red, blue, headline):
    game = world().play(red=red, blue=blue)
    assert {game.report(viewer).title for viewer in (GUEST, Viewer("red"), GM)} == {headline}


def test_a_surrender_without_a_battle_is_news():
    """D4.4"""
    stranded = army("a", {"corps": "1", "in": ["z"], "cut_off": 5})
    game = Game("a z", world={"overseas": ["z"]}, red=nation("a z", stranded))
    assert game.play().report(GUEST).title == "Units of Red surrender in Z"


def test_a_header_is_not_reported_as_an_order_carried_out():
    """D11"""
    game = world().play(red="1ва армия (2 ПК), щаб: b\npay 5 to blue").expect("hq.red.1=a")
    header, gift = text_of(game.report(GUEST).blocks).partition("Red: 1 order\n")[2].splitlines()[:2]
    assert header.endswith("This only describes the forces, and moved nothing.")
    assert gift.endswith("Carried out.")


def indebted(principal):
    loans = [{"lender": "red", "borrower": "blue", "principal": principal, "rate": 0, "due": 9}]
    return Game("a-x", world={"loans": loans}, red=nation("a", army("a", 1)), blue=nation("x"))


@pytest.mark.parametrize(
    ("principal", "verdict"), [(150, "Carried out."), (170, "20 L could not be paid, and is overdue.")]
)
def test_a_repayment_says_what_is_left_unpaid(principal, verdict):
    """D3.6: Blue has 100 and earns 50."""
    report = indebted(principal).play(blue="repay red").report(GUEST)
    assert f"repay Red — {verdict}" in text_of(report.blocks)


def test_a_defeat_says_that_debts_are_cancelled():
    """D9.1"""
    game = indebted(500).play(red="army 1 attack x from a").expect("debt.blue.red=0")
    assert "any debts that it owed or was owed are cancelled" in text_of(game.report(GUEST).blocks)
