"""A GM who plays has no way round the blind desk."""

import gzip

import pytest

from gamemaster.archive.export import export_game
from gamemaster.errors import NotDone
from gamemaster.games import gm, seats, sheets
from tests.gamemaster.table import BORDER_WAR, lobby, resolve, send, sweep, user

pytestmark = pytest.mark.django_db
ATTACK = "army 1 attack Mainz from Metz"


def gm_plays_germany(**fields):
    game = lobby(case=BORDER_WAR, **fields)
    seats.give(game, game.gm, "germany", game.gm)
    seats.give(game, game.gm, "france", user("france"))
    gm.start(game, game.gm)
    send(sweep(game), "france", ATTACK)
    return game


@pytest.mark.parametrize("guess", [ATTACK, "army 1 attack Bern from Metz"])
def test_a_right_guess_at_a_rivals_sheet_is_answered_like_a_wrong_one(guess):
    game = gm_plays_germany()
    with pytest.raises(sheets.Stale):
        sheets.save(game, game.gm, "france", guess, opening=game.current_phase().opening, revision=-1)


def test_they_cannot_step_out_of_their_seat_and_back():
    game = gm_plays_germany()
    seats.resign(game, game.holders().get(faction="germany"))
    with pytest.raises(NotDone, match="seen every secret"):
        seats.join(game, game.gm, "germany")


def test_they_cannot_reopen_a_draft_that_only_they_have_seen():
    game = resolve(gm_plays_germany(review=True))
    with pytest.raises(NotDone, match="cannot reopen a draft"):
        gm.correct(game, game.gm, game.current_phase().opening, "owner", {}, change="", reason="a slip")


def test_ending_the_game_shows_nobody_the_sheets_of_the_open_turn():
    game = gm_plays_germany()
    gm.end(game, game.gm, [], reason="only for a minute")
    assert ATTACK.encode() in gzip.decompress(export_game(game))
    assert ATTACK.encode() not in gzip.decompress(export_game(game, public=True))


def test_a_rollback_does_not_return_a_seat_that_they_lost_by_absence():
    game = resolve(gm_plays_germany(missed_limit=1))
    gm.roll_back(game, game.gm, 1, "I was away")
    assert [seat.faction for seat in game.holders()] == ["france"]
