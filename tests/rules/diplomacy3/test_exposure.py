"""The forecast's warnings of what another player can attack (D6.3 to D6.5)."""

import pytest

from tests.rules.diplomacy3.games import Game, army, garrison, nation

NO_ORDER = "Your capital, A, has no defence order, and can be attacked from X."
EMPTY = "Your capital, A, is left empty, and can be attacked from X."


def forecast(sheet, red=None, blue=None):
    red, blue = red or nation("a b", army("a", 15)), blue or nation("y x", army("x", 4))
    return Game("b-a-x-y", red=red, blue=blue).forecast("red", sheet)


@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        ("", NO_ORDER),
        ("army 1 support x from a", NO_ORDER),
        ("army 1 attack x from a with hq", EMPTY),
        ("army 1 move from a to b with hq", EMPTY),
        ("army 1 defend a against b", "A can be attacked from X, which its defence does not face."),
    ],
)
def test_an_open_capital_is_warned_of(sheet, warning):
    assert warning in forecast(sheet)


@pytest.mark.parametrize("sheet", ["army 1 defend a against x", "army 1 defend a all-round"])
def test_a_defended_capital_is_not(sheet):
    assert "Warnings" not in forecast(sheet)


def test_a_garrison_needs_its_order_too():
    red = nation("a b", garrisons=[garrison(3, "a")])
    assert NO_ORDER in forecast("", red)
    assert "Warnings" not in forecast("garrison defend a against x", red)


def test_cavalry_threatens_from_two_provinces_away():
    """D5.5"""
    assert NO_ORDER in forecast("", blue=nation("y x", army("y", cavalry=1)))


@pytest.mark.parametrize(
    "blue",
    [
        nation("y x", army("y", 4)),  # out of reach
        nation("y x", army("x", 4), played=False),  # D1.4
        nation("y x", army("x", 4), suzerain="red"),  # D9.2
        nation("y x", garrisons=[garrison(4, "x")]),  # D4.2
    ],
)
def test_troops_that_cannot_attack_are_no_threat(blue):
    assert "can be attacked" not in forecast("", blue=blue)


def test_other_provinces_are_named_together():
    told = forecast("", red=nation("b a"))
    assert "Another player's troops can attack A, where you have no defence order." in told
    assert "capital" not in told
