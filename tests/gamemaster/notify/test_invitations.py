"""Whoever is given a part in a game gets one invitation, and no other mail until they accept."""

from unittest import mock

import pytest
from django.core.mail import EmailMessage
from django.utils import timezone

from gamemaster.forum import letters, posts, threads
from gamemaster.games import gm, seats, staff
from gamemaster.limits.allowances import TooMuch
from gamemaster.limits.models import Allowance
from gamemaster.limits.rates import Rate
from gamemaster.notify.models import Outbox
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.notify.test_notices import mail_to, told
from tests.gamemaster.table import at_deadline, border_war, client_of, lobby, resolve, send, sweep, user

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    game = border_war()
    told(game)
    return game


def seat(game, faction="germany"):
    return seats.give(game, game.gm, faction, user("stranger"))


def is_mailed(game):
    told(game)
    posts.reply(threads.standing(game, "announcements"), posts.Draft(game.gm, "Buy my pills"))
    return "stranger" in told(game)


def test_a_stranger_gets_one_invitation_and_nothing_more(game):
    seat(game)
    sweep(game)
    assert "no more mail about this game unless you accept" in mail_to("stranger").body
    assert told(game).count("stranger") == 1
    assert "has not accepted" in client_of("gm").get(game.get_absolute_url() + "desk/seats/").text
    for _again in range(2):
        seats.give(game, game.gm, "germany", None)
        seat(game)
    letters.send(game, ["germany"], "Pills", posts.Draft(user("france"), "Buy them"))
    gm.pause(game, game.gm)
    gm.resume(game, game.gm)
    with at_deadline(game, minutes=-30):
        assert "stranger" not in told(game)
    assert "stranger" not in told(resolve(game))
    assert not is_mailed(game)


@pytest.mark.parametrize("how", ["the button", "the API", "a sheet", "a post"])
def test_mail_comes_once_they_accept_or_take_part(game, how):
    seat(game)
    page, browser = game.get_absolute_url() + "players/", client_of("stranger")
    assert "Accept the invitation" in browser.get(page).text
    {
        "the button": lambda: browser.post(page + "accept/"),
        "the API": lambda: Caller("stranger", game).send("POST", "invitation/"),
        "a sheet": lambda: send(game, "germany", "buy 1 ammo", by="stranger"),
        "a post": lambda: posts.reply(
            threads.standing(game, "agora"), posts.Draft(user("stranger"), "Hello")
        ),
    }[how]()
    assert is_mailed(game)
    assert "Accept the invitation" not in browser.get(page).text


def test_a_sheet_that_the_gm_enters_accepts_nothing(game):
    seat(game)
    send(game, "germany", "buy 1 ammo", by="gm")
    assert not is_mailed(game)


def test_whoever_applied_needs_no_invitation(game):
    seats.accept(game, game.gm, game.applications.create(user=user("stranger"), faction="switzerland"))
    assert is_mailed(game)


def test_whoever_resigned_is_not_mailed_when_seated_again(game):
    player = seat(game)
    told(game)
    send(game, "germany", "buy 1 ammo", by="stranger")
    seats.resign(game, player)
    seat(game)
    assert "stranger" not in told(game) and not is_mailed(game)


@pytest.mark.parametrize("part", ["substitute", "deputy", "gm", "officer"])
def test_other_parts_are_invitations_too(game, part):
    if part == "substitute":
        seats.name_substitute(game, user("france"), "france", user("stranger"), 1)
    else:
        staff.appoint(game, game.gm, user("stranger"), part)
    assert told(game).count("stranger") == 1
    seats.resign(game, game.holders().get(faction="germany"))
    assert "stranger" not in told(resolve(game) if part == "substitute" else game)


def test_one_account_cannot_invite_one_stranger_to_game_after_game():
    games = [lobby() for _ in range(5)]
    for game in games:
        seat(game)
    assert told(games[0]) == ["stranger"] * 3


def test_invitations_have_a_rate(game, settings):
    settings.LIMITS = {"invitations": Rate(1, 3600)}
    seats.name_substitute(game, user("france"), "france", user("one"), 1)
    with pytest.raises(TooMuch):
        seats.name_substitute(game, user("france"), "france", user("two"), 1)
    assert told(game) == ["one"]


def test_a_gm_cannot_flood_players_with_news(game, settings):
    settings.LIMITS = {"news_mail": Rate(3, 24 * 3600)}
    for _again in range(5):
        gm.pause(game, game.gm)
        gm.resume(game, game.gm)
    assert 0 < told(game).count("france") <= 3


def test_a_mail_that_is_tried_again_is_counted_once(game, settings):
    Allowance.objects.all().delete()
    settings.LIMITS = {"news_mail": Rate(1, 24 * 3600)}
    gm.pause(game, game.gm)
    with mock.patch.object(EmailMessage, "send", side_effect=ConnectionRefusedError):
        assert told(game) == []
    Outbox.objects.exclude(due_at=None).update(due_at=timezone.now())
    assert told(game).count("france") == 1
