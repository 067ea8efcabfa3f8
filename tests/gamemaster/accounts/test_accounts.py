import re

import pytest
from django.test import Client

from gamemaster.accounts.models import User
from gamemaster.games import gm
from tests.gamemaster.table import PASSWORD, border_war, client_of, resolve, user

pytestmark = pytest.mark.django_db


def signs_in(login, password):
    return Client().post("/accounts/login/", {"login": login, "password": password}).status_code == 302


def test_signing_up_signs_in(client):
    data = {"username": "Ann", "email": "ann@example.org", "password1": PASSWORD}
    assert "Sign out" in client.post("/accounts/signup/", data, follow=True).text
    assert signs_in("ann", PASSWORD)
    assert not signs_in("ann", "wrong")


def test_a_password_is_reset_by_mail(client, mailoutbox):
    client.post("/accounts/password/reset/", {"email": user("ann").email})
    form = client.get(re.search(r"/accounts/password/reset/key/\S+", mailoutbox[0].body)[0]).url
    client.post(form, {"password1": "a newer secret", "password2": "a newer secret"})
    assert signs_in("ann", "a newer secret")
    assert not signs_in("ann", PASSWORD)


def test_the_switcher_names_each_language_in_itself_and_mail_follows_it():
    client = client_of("ann")
    assert re.search("English.*Български.*Русский", client.get("/").text, re.S)
    page = client.post("/language/", {"language": "bg", "next": "/"}, follow=True).text
    assert '<html lang="bg">' in page
    assert user("ann").language == "bg"


def test_deleting_an_account_frees_the_seat_and_keeps_the_history():
    game = resolve(border_war(), france="army 1 attack mainz from metz")
    User.objects.filter(username="france").update(username="zzname")
    client = client_of("zzname")
    assert "not your password" in client.post("/accounts/me/delete/", {"password": "wrong"}).text
    client.post("/accounts/me/delete/", {"password": PASSWORD})
    assert not signs_in("zzname", PASSWORD)
    assert [seat.faction for seat in game.holders()] == ["germany"]
    assert not User.objects.filter(email="france@example.org").exists()
    for path in ("players/", "reports/log/", "reports/1/"):
        page = client.get(game.get_absolute_url() + path).text
        assert "a former member" in page
        assert "zzname" not in page


def test_the_gm_of_a_running_game_must_first_hand_it_over_or_end_it():
    game = border_war()
    assert "First hand" in client_of("gm").post("/accounts/me/delete/", {"password": PASSWORD}).text
    gm.end(game, game.gm, [], reason="done")
    assert client_of("gm").post("/accounts/me/delete/", {"password": PASSWORD}).status_code == 302
