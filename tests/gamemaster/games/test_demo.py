"""The demo's people get nations that have come to no harm."""

import pytest

from gamemaster.games import chain, demo
from gamemaster.games.opening import blank_game
from tests.gamemaster.table import border_war, position, user

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("ruleset", ["diplomacy3", "lotw"])
def test_both_people_hold_their_capitals(ruleset):
    demo.fresh_logins()
    demo.play_opening(game := blank_game(ruleset, gm=user(demo.GM), title="Demo", seed="fair"))
    people, now = game.holders().exclude(user=None), position(game)
    assert {seat.user.username for seat in people} == set(demo.PLAYERS)
    for seat in people:
        assert now.provinces[now.factions[seat.faction].capital].owner == seat.faction


@pytest.mark.parametrize(
    ("lost", "taker", "offered"),
    [("paris", "germany", ["germany"]), ("metz", "germany", ["germany", "france"])],
)
def test_a_nation_without_its_capital_is_never_offered_and_a_hurt_one_comes_last(lost, taker, offered):
    game = border_war()
    now = position(game)
    game.phases.update(state="replaced")
    provinces = {**now.provinces, lost: now.provinces[lost].but(owner=taker)}
    assert demo._for_people(chain.append(game, now.but(turn=20, provinces=provinces))) == offered
