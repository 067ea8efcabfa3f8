"""The operator's admin, and closing sign-up."""

import pytest
from django.contrib import admin
from django.forms import model_to_dict
from django.test import Client
from django.urls import reverse

from gamemaster.accounts.models import User
from gamemaster.games.models import Game
from tests.gamemaster.table import PASSWORD, border_war, client_of, send, user

pytestmark = pytest.mark.django_db


@pytest.fixture
def operator():
    User.objects.create_superuser("operator")
    return client_of("operator")


def test_it_has_no_table_of_play():
    shown = {model._meta.label for model in admin.site._registry}
    assert shown == {"accounts.User", "account.EmailAddress", "auth.Group", "games.Game"}


def test_only_staff_get_in_and_only_by_the_sign_in_page_that_has_a_rate_limit():
    assert client_of(None).get("/admin/", follow=True).request["PATH_INFO"] == reverse("account_login")
    assert client_of("ann").get("/admin/games/game/", follow=True).status_code == 403


def test_h11_it_shows_no_secret(operator):
    game = border_war()
    send(game, "france", "buy 7310 ammo")
    paths = ["", "games/game/", "accounts/user/", f"accounts/user/{user('france').pk}/change/"]
    for path in [*paths, f"games/game/{game.pk}/change/", f"games/game/{game.pk}/history/"]:
        page = operator.get(f"/admin/{path}")
        assert page.status_code == 200
        assert not [secret for secret in (game.seed, game.invitation, "7310 ammo") if secret in page.text]


@pytest.mark.parametrize(
    "query",
    ["seed__startswith=a", "invitation__gt=m", "phases__sheets__text__contains=a", "_to_field=seed&_popup=1"],
)
def test_h11_a_filter_cannot_spell_out_a_secret(operator, query):
    assert operator.get(f"/admin/games/game/?{query}").status_code == 400


def test_its_own_filters_work_and_its_search_knows_no_seed(operator):
    game = border_war()
    for query, found in (("status__exact=running", 1), (f"q={game.code}", 1), (f"q={game.seed}", 0)):
        assert operator.get(f"/admin/games/game/?{query}").context["cl"].result_count == found


def test_it_changes_a_games_title_and_listing_and_nothing_else(operator):
    before = model_to_dict(game := border_war())
    forged = {"seed": "0", "status": "ended", "gm": user("france").pk, "ruleset_id": "lotw"}
    operator.post(f"/admin/games/game/{game.pk}/change/", {"title": "Polite", **forged})
    assert model_to_dict(Game.objects.get()) == before | {"title": "Polite", "listed": False}


def test_it_makes_no_game_and_deletes_no_game_or_member(operator):
    game, idle = border_war(), user("idle")
    for path in ("games/game/add/", f"games/game/{game.pk}/delete/", f"accounts/user/{idle.pk}/delete/"):
        assert operator.post(f"/admin/{path}", {"post": "yes"}).status_code == 403
    for path, row in (("games/game/", game), ("accounts/user/", idle)):
        operator.post(
            f"/admin/{path}", {"action": "delete_selected", "_selected_action": row.pk, "post": "yes"}
        )
        assert type(row).objects.filter(pk=row.pk).exists()


@pytest.mark.parametrize("is_open", [True, False])
def test_sign_up_can_be_closed(settings, is_open):
    settings.SIGN_UP = is_open
    address = reverse("account_signup")
    Client().post(address, {"username": "ann", "email": "ann@example.org", "password1": PASSWORD})
    assert User.objects.exists() == is_open
    assert (address in Client().get("/").text) == is_open


def test_the_operator_adds_a_member_while_sign_up_is_closed(settings, operator):
    settings.SIGN_UP = False
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    operator.post("/admin/accounts/user/add/", {"username": "ann", "email": "ann@example.org", **passwords})
    ann = Client()
    ann.post(reverse("account_login"), {"login": "ann@example.org", "password": PASSWORD})
    assert ann.get(reverse("accounts:profile")).status_code == 200
