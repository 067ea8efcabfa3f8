"""I1.4 and M2: an empty seat is passed over, whenever it was left, until somebody takes it."""

import pytest

from tests.rules.imperator import games as imperator
from tests.rules.imperial import games as imperial

pytestmark = pytest.mark.parametrize(
    "dealt", [imperator.dealt, imperial.dealt], ids=["imperator", "imperial"]
)


def seated(play, player, played):
    play.position = play.ruleset.seat(play.position, player, played)
    assert play.ruleset.validate(play.position) == ()
    return play


def awaited_until(play, round_):
    awaited = set()
    while play.position.turn < round_:
        awaited.update(play.ruleset.awaiting(play.position).factions)
        play.time_out()
    return awaited


def test_a_seat_left_while_setting_up_is_never_awaited(dealt):
    play = dealt(3)
    first, *others = play.position.seats
    assert awaited_until(seated(play, first, False), 3) == set(others)


def test_a_turn_that_its_player_left_ends_by_default_and_a_successor_plays_the_next(dealt):
    play = dealt(3).time_out()
    first, *others = play.position.seats
    assert awaited_until(seated(play, first, False).time_out(), 3) == set(others)
    assert first in awaited_until(seated(play, first, True), 5)
