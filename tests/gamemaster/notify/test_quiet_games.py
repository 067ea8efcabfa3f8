"""Mail where no deadline runs for its reader: a cancelled lobby, a paused draft, a defeated nation."""

import pytest
from django.core import mail

from gamemaster.games import gm, seats
from gamemaster.games.advance import advance
from gamemaster.games.models import Game
from gamemaster.notify import invitations
from tests.gamemaster.games.test_who_is_awaited import TAKE_BERN, three
from tests.gamemaster.notify.test_notices import mail_to, told
from tests.gamemaster.table import at_deadline, border_war, lobby, resolve, sweep, user

pytestmark = pytest.mark.django_db


def test_a_cancelled_lobby_tells_its_players_and_its_applicants():
    game = lobby(joining=Game.Joining.APPLICATION)
    seats.give(game, game.gm, "france", user("ann"))
    invitations.accept(game, user("ann"))
    seats.join(game, user("bob"), "germany")
    told(game)
    gm.cancel(game, game.gm, "Too few")
    sweep(game)
    assert "Too few" in mail_to("ann").body
    assert "your application lapses" in mail_to("bob").body
    assert told(game, "cancelled") == ["ann", "bob"]


def test_a_seat_in_a_lobby_that_was_cancelled_before_the_mail_went_is_no_news():
    game = lobby()
    seats.give(game, game.gm, "france", user("ann"))
    gm.cancel(game, game.gm, "Too few")
    assert told(game, "You have a seat") == []


def test_a_paused_draft_promises_no_hour():
    game = border_war(review=True)
    mail.outbox.clear()
    gm.close(game, game.gm, game.current_phase().opening)
    advance(game.pk)
    gm.pause(game, game.gm)
    sweep(game)
    body = mail_to("gm").body
    assert ("The game is paused." in body, "publishes itself" in body) == (True, False)
    mail.outbox.clear()
    gm.resume(game, game.gm)
    sweep(game)
    body = mail_to("france").body
    assert ("resumed the game" in body, "deadline" in body) == (True, False)


def test_a_defeated_nation_hears_of_the_report_but_of_no_deadline():
    """D9.1."""
    game = three()
    mail.outbox.clear()
    resolve(game, france=TAKE_BERN)
    body = mail_to("switzerland").body
    assert ("The report is out" in body, "deadline" in body) == (True, False)
    assert "deadline" in mail_to("france").body
    with at_deadline(game, hours=-1):
        assert told(game, "Deadline") == ["france", "germany"]
