import pytest
from django.test import Client
from django.urls import reverse

from gamemaster.accounts.deletion import delete_account
from gamemaster.api.models import Token
from gamemaster.api.token_pages import MOST_TOKENS
from gamemaster.api.tokens import issue
from tests.gamemaster.api.calls import Caller, error_of
from tests.gamemaster.table import client_of, user

pytestmark = pytest.mark.django_db


def me(header):
    return Client().get("/api/v1/me/", headers={"Authorization": header})


def test_a_token_is_shown_once_works_and_is_revoked():
    ann = client_of("ann")
    made = ann.post(reverse("tokens:list"), {"name": "<my bot>"})
    secret = made.context["secret"]
    assert secret in made.text and "&lt;my bot&gt;" in made.text and "no-store" in made["Cache-Control"]
    assert secret not in ann.get(reverse("tokens:list")).text + str(Token.objects.values().get())
    assert me(f"bearer  {secret} ").json() == {"username": "ann"}
    token = Token.objects.get()
    assert token.used_on is not None
    assert client_of("bob").post(reverse("tokens:revoke", args=[token.pk])).status_code == 404
    ann.post(reverse("tokens:revoke", args=[token.pk]))
    assert "revoked" in error_of(me(f"Bearer {secret}"), 401)["message"]


@pytest.mark.parametrize("header", ["Bearer", "Token gm_abc", "gm_abc", "Bearer a b", "Bearer é"])
def test_a_bad_header_is_an_error_even_where_guests_may_read(header):
    response = Client().get("/api/v1/games/", headers={"Authorization": header})
    assert error_of(response, 401)["code"] == "authentication_failed"
    assert response["WWW-Authenticate"] == "Bearer"


def test_a_session_is_no_token_and_a_token_is_no_session():
    assert error_of(client_of("ann").get("/api/v1/me/"), 401)["code"] == "not_authenticated"
    assert Caller("ann").client.get(reverse("tokens:list")).status_code == 302


def test_a_deleted_account_takes_its_tokens_with_it():
    ann = Caller("ann")
    delete_account(user("ann"))
    ann.fails(401, "GET", "me/")


def test_there_is_a_limit_to_tokens():
    for _ in range(MOST_TOKENS):
        issue(user("ann"), "old")
    assert "Revoke one first" in client_of("ann").post(reverse("tokens:list"), {"name": "new"}).text
    assert Token.objects.count() == MOST_TOKENS
