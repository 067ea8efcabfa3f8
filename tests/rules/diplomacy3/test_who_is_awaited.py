"""A defeated player may send a sheet, and holds nothing up (D9.1)."""

import pytest

from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.games import Game, army, nation


def after_a_defeat():
    game = Game("a-x a-m", red=nation("a", army("a", 1)), blue=nation("x"), grey=nation("m", played=False))
    assert awaiting(game) == (("red", "blue"), ("red", "blue"))
    return game.play(red="army 1 attack x from a")


def awaiting(game):
    found = RULESET.awaiting(game.position)
    return found.factions, found.awaited


def test_a_defeated_player_may_write_but_is_not_awaited():
    game = after_a_defeat()
    assert awaiting(game) == (("red", "blue"), ("red",))
    assert game.problems("blue", "accept red") == []


@pytest.mark.parametrize(
    ("red", "blue", "may_write", "awaited"),
    [
        ("restore blue with x for 10", {"blue": "accept red"}, ("red", "blue"), ("red", "blue")),
        ("restore blue with x for 10", {}, ("red", "blue"), ("red",)),  # silence accepts nothing
        ("vassalize blue", {}, ("red", "blue"), ("red", "blue")),
        ("annex blue", {}, ("red",), ("red",)),
    ],
)
def test_the_settlement_decides_whether_it_is_awaited_again(red, blue, may_write, awaited):
    assert awaiting(after_a_defeat().play(red=red, **blue)) == (may_write, awaited)
