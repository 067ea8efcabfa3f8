"""Only those who can act are awaited, counted absent, or asked for their vote."""

from datetime import timedelta

import pytest

from gamemaster.errors import NotDone
from gamemaster.games import gm, seats, votes
from gamemaster.games.advance import waiting_for
from gamemaster.games.models import Game, Miss, Vote
from tests.gamemaster.table import (
    BORDER_WAR,
    at_deadline,
    border_war,
    position,
    resolve,
    send,
    started,
    sweep,
    user,
)

pytestmark = pytest.mark.django_db
THREE = BORDER_WAR.replace(", played: false", "")
TAKE_BERN = "army 1 attack bern from metz"


def three(**fields):
    return started("france", "germany", "switzerland", case=THREE, **fields)


def seat(game, faction):
    return game.holders().get(faction=faction)


def turns_taken(game, count):
    """Who is awaited, as each player's time runs out."""
    found = []
    for _ in range(count):
        found += waiting_for(game.current_phase())
        resolve(game)
    return found


@pytest.mark.parametrize("ruleset", ["imperator", "imperial"])
@pytest.mark.parametrize("in_own_turn", [True, False])
def test_an_empty_seat_is_passed_over_until_it_is_taken_again(ruleset, in_own_turn):
    """I1.4, M2."""
    game = resolve(started("red", "blue", "green", ruleset=ruleset))
    leaver = position(game).seats[0 if in_own_turn else 1]
    seats.resign(game, seat(game, leaver))
    sweep(game)
    for _ in range(6):
        assert leaver not in game.current_phase().awaiting.factions
        resolve(game)
    assert not Miss.objects.filter(player__faction=leaver).exists()
    seats.join(game, user("heir"), leaver)
    assert leaver in turns_taken(game, 6)


def test_replacing_a_player_in_their_turn_leaves_the_turn_to_the_successor():
    game = resolve(started("red", "blue", ruleset="imperator"))
    (mover,) = waiting_for(game.current_phase())
    seats.give(game, game.gm, mover, user("heir"))
    assert waiting_for(sweep(game).current_phase()) == [mover]


def test_a_defeated_nation_may_send_a_sheet_but_is_neither_awaited_nor_counted_absent():
    """D9.1."""
    game = resolve(three(missed_limit=1), france=TAKE_BERN, germany="", switzerland="")
    assert not position(game).factions["switzerland"].alive
    assert waiting_for(game.current_phase()) == ["france", "germany"]
    for faction in ("france", "germany"):
        send(game, faction, "", ready=True)
    assert position(sweep(game)).turn == 3
    assert seat(game, "switzerland").misses.count() == 0
    assert send(game, "switzerland", "accept").text == "accept"


def test_an_empty_seat_is_not_waited_for():
    game = three()
    seats.resign(game, seat(game, "germany"))
    assert waiting_for(game.current_phase()) == ["france", "switzerland"]


@pytest.mark.parametrize(
    "change",
    [
        lambda game: seats.resign(game, seat(game, "switzerland")),
        lambda game: seats.remove(game, game.gm, seat(game, "switzerland")),
        lambda game: seats.give(game, game.gm, "switzerland", None),
        lambda game: resolve(game, france=TAKE_BERN, germany="", switzerland=""),
        lambda game: resolve(game, france="", germany=""),
        lambda game: (gm.pause(game, game.gm), seats.resign(game, seat(game, "switzerland"))),
    ],
    ids=["resigns", "is removed", "becomes a bot", "is defeated", "is absent", "resigns in a pause"],
)
def test_two_votes_for_a_draw_carry_once_the_third_voter_is_gone(change):
    game = three(missed_limit=1)
    for faction in ("france", "germany"):
        votes.cast(game, seat(game, faction), "")
    change(game)
    game.refresh_from_db()
    assert (game.status, game.outcome) == (Game.Status.ENDED, {"winners": []})


def test_a_successor_inherits_the_right_to_say_no():
    game = three()
    for faction in ("france", "germany"):
        votes.cast(game, seat(game, faction), "")
    seats.give(game, game.gm, "switzerland", user("heir"))
    assert sweep(game).outcome is None


def test_votes_for_a_candidate_who_falls_lapse_and_no_more_are_taken():
    game = three()
    votes.cast(game, seat(game, "germany"), "switzerland")
    resolve(game, france=TAKE_BERN)
    assert not Vote.objects.exists()
    with pytest.raises(NotDone):
        votes.cast(game, seat(game, "france"), "switzerland")


def test_a_newcomer_just_before_the_deadline_gets_a_day_once():
    game = border_war()
    deadline = game.current_phase().deadline
    with at_deadline(game, minutes=-5):
        seats.join(game, user("late"), "switzerland")
    assert game.current_phase().deadline == deadline + timedelta(hours=24, minutes=-5)
    with at_deadline(game, minutes=-5):
        seats.give(game, game.gm, "switzerland", user("later"))
    assert game.current_phase().deadline == deadline + timedelta(hours=24, minutes=-5)


def test_leaving_and_rejoining_wins_no_time_and_neither_does_an_early_newcomer_or_a_bot():
    game = border_war()
    deadline = game.current_phase().deadline
    seats.join(game, user("early"), "switzerland")
    with at_deadline(game, minutes=-5):
        seats.resign(game, seat(game, "france"))
        seats.give(game, game.gm, "france", user("france"))
        seats.give(game, game.gm, "germany", None)
    assert game.current_phase().deadline == deadline
