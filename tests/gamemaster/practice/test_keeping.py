"""A guest's game is kept by an account or really deleted, and there are only so many."""

from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from gamemaster.accounts.deletion import delete_account
from gamemaster.accounts.models import User
from gamemaster.games.models import Game
from gamemaster.limits.rates import Rate
from gamemaster.practice import allowance, erasing, tasks
from gamemaster.practice.models import GuestGame
from gamemaster.practice.starting import HOST
from tests.gamemaster.practice.visits import playing, ready, refusal, table
from tests.gamemaster.table import PASSWORD, border_war, client_of, resolve, user

pytestmark = pytest.mark.django_db


def sweep_after(**time):
    with time_machine.travel(timezone.now() + timedelta(**time)):
        tasks.sweep()


def rows():
    counts = {model._meta.label: model._base_manager.count() for model in apps.get_models()}
    return {label: count for label, count in counts.items() if not label.startswith("limits.")}


@pytest.mark.parametrize("way", ["account_signup", "account_login"])
def test_signing_up_or_in_keeps_the_game(way):
    client, game = playing("missile_war")
    ready(client, game)
    if way == "account_login":
        user("ann")
    form = {"username": "ann", "login": "ann", "email": "ann@example.org", "password1": PASSWORD}
    client.post(reverse(way), form | {"password": PASSWORD})
    sweep_after(days=400)
    assert set(User.objects.values_list("username", flat=True)) == {"ann", HOST}
    assert table(client_of("ann"), game).context["role"].phase.turn == 2
    assert not GuestGame.objects.exists()


def test_an_unclaimed_game_leaves_no_row_and_takes_no_other(settings, django_capture_on_commit_callbacks):
    resolve(border_war(), france="army 1 attack mainz from metz")
    playing(client=client_of("ann"))
    before = rows()
    client, game = playing("missile_war")
    ready(client, game)
    client.post(reverse("play:sandbox_copy", args=[game.code]), {"serial": game.current_phase().serial})
    sweep_after(days=13)
    assert table(client, game).status_code == 200
    with django_capture_on_commit_callbacks(execute=True):
        sweep_after(days=15)
    connection.check_constraints()
    assert rows() == before
    assert playing("missile_war", client)[1].current_phase().turn == 1


def test_a_game_that_was_only_looked_at_goes_after_a_day():
    playing()
    sweep_after(hours=23)
    assert Game.objects.exists()
    sweep_after(hours=25)
    assert not Game.objects.exists()


def test_an_accounts_games_go_with_it():
    playing(client=client_of("ann"))
    delete_account(user("ann"))
    tasks.sweep()
    assert not Game.objects.exists()


def test_only_its_player_deletes_a_game_or_starts_it_again():
    client, game = playing()
    for step in ("practice:delete", "practice:start_again"):
        client_of("bob").post(reverse(step), {"game": game.code})
    assert Game.objects.get() == game
    client.post(reverse("practice:start_again"), {"game": game.code})
    again = Game.objects.get()
    assert again != game
    client.post(reverse("practice:delete"), {"game": again.code})
    assert not Game.objects.exists()
    assert set(User.objects.values_list("username", flat=True)) == {"bob", HOST}


def test_no_other_game_can_be_erased():
    erasing.erase_game(game := border_war())
    assert Game.objects.get() == game


def test_the_number_of_games_is_limited_for_a_visitor_an_address_and_the_server(monkeypatch, settings):
    monkeypatch.setattr(allowance, "MOST_A_GUEST", 1)
    monkeypatch.setattr(allowance, "MOST_AN_ADDRESS", 2)
    monkeypatch.setattr(allowance, "MOST_AN_ACCOUNT", 1)
    settings.GUEST_GAMES = 3
    assert "as many practice games" in refusal(playing()[0], "imperator")
    playing()
    assert "at your address" in refusal(Client())
    playing(client=Client(REMOTE_ADDR="192.0.2.1"))
    assert "no room" in refusal(Client(REMOTE_ADDR="192.0.2.2"))
    assert "as many practice games" in refusal(playing(client=client_of("ann"))[0], "imperator")


def test_starting_again_has_a_rate_and_a_refusal_keeps_the_old_game(settings):
    settings.LIMITS = {"practice_games": Rate(1, 3600)}
    client, game = playing()
    page = client.post(reverse("practice:start_again"), {"game": game.code}, follow=True)
    assert "too many practice games" in page.text
    assert Game.objects.get() == game


def test_a_guest_has_so_many_turns_and_an_account_plays_on(monkeypatch):
    monkeypatch.setattr(allowance, "GUEST_TURNS", 1)
    client, game = playing("missile_war")
    ready(client, game)
    assert "stops after turn 1" in ready(client, game).text
    user("ann")
    client.post(reverse("account_login"), {"login": "ann", "password": PASSWORD})
    ready(client, game)
    assert game.current_phase().turn == 3


def test_turns_have_a_rate(settings):
    settings.LIMITS = {"practice_turns": Rate(1, 3600)}
    client, game = playing("missile_war")
    ready(client, game)
    assert "The bots need a rest. Try again in" in ready(client, game).text
    assert game.current_phase().turn == 2


def test_the_operator_can_switch_off_guests_games_or_all(settings):
    button = reverse("practice:play_now")
    settings.GUEST_GAMES = 0
    assert button not in Client().get("/").text
    assert button in client_of("ann").get("/").text
    assert "Sign in" in refusal(Client())
    settings.PLAY_NOW = False
    assert button not in client_of("ann").get("/").text
    assert "switched off" in refusal(client_of("ann"))
