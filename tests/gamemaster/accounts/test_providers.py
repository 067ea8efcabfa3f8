"""Signing in with Discord and Google. Their answers are mocked at the transport, so nothing is called."""

import io
import json
import os
import subprocess
import sys
import time
from urllib.parse import parse_qs, urlsplit

import jwt
import pytest
import requests
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from gamemaster.accounts.models import User
from gamemaster.ops import providers
from tests.gamemaster.table import user

pytestmark = pytest.mark.django_db
KEYS = {f"{name}_CLIENT_{part}": part.lower() for name in ("DISCORD", "GOOGLE") for part in ("ID", "SECRET")}
ADDRESS = "ivan@example.org"


@pytest.fixture
def services(settings, monkeypatch):
    settings.SOCIALACCOUNT_PROVIDERS = providers.configured(KEYS)
    claims = {"iss": "https://accounts.google.com", "aud": "id", "sub": "7", "exp": time.time() + 600}
    identity = jwt.encode(claims | {"email": ADDRESS, "email_verified": True}, "k" * 32)
    answers = {
        "https://discord.com/api/oauth2/token": {"access_token": "t"},
        "https://discord.com/api/users/@me": {
            "id": "7",
            "username": "iv",
            "email": ADDRESS,
            "verified": True,
        },
        "https://oauth2.googleapis.com/token": {"access_token": "t", "id_token": identity},
    }

    def answer(_adapter, request, **_options):
        response = requests.Response()
        response.status_code, response.raw = 200, io.BytesIO(json.dumps(answers[request.url]).encode())
        response.headers["content-type"] = "application/json"
        return response

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", answer)


def sign_in(name):
    client = Client()
    away = client.post(f"/accounts/{name}/login/").url
    assert away.startswith(providers.SIGN_IN_AT[name] + "/")
    state = parse_qs(urlsplit(away).query)["state"][0]
    return client, client.get(f"/accounts/{name}/login/callback/", {"code": "c", "state": state}, follow=True)


@pytest.mark.parametrize("name", providers.SIGN_IN_AT)
def test_a_newcomer_signs_up_comes_back_and_deletes_the_account_without_a_password(services, name):
    assert f"Continue with {name.title()}" in Client().get("/accounts/login/").text
    client, page = sign_in(name)
    client.post(page.redirect_chain[-1][0], {"username": "ivan", "email": ADDRESS})
    assert User.objects.get(username="ivan").gets_mail
    client, page = sign_in(name)
    assert page.context["user"].username == "ivan"
    assert "not your user name" in client.post("/accounts/me/delete/", {"name": "petar"}).text
    client.post("/accounts/me/delete/", {"name": "Ivan"})
    assert not User.objects.get().is_active and not User.objects.get().socialaccount_set.exists()


def test_the_same_address_does_not_open_somebodys_account(services):
    user("ivan")
    assert not sign_in("discord")[1].context["user"].is_authenticated


def test_closed_sign_up_is_closed_this_way_too(services, settings):
    settings.SIGN_UP = False
    assert "Sign Up Closed" in sign_in("google")[1].text and not User.objects.exists()


def test_without_keys_nothing_is_offered():
    assert "Continue with" not in Client().get("/accounts/login/").text
    for path in ("discord/login/", "google/login/callback/", "google/login/token/"):
        assert Client().post(f"/accounts/{path}").status_code == 404
    with pytest.raises(ImproperlyConfigured, match="DISCORD_CLIENT_SECRET"):
        providers.configured({"DISCORD_CLIENT_ID": "1"})


def test_forms_may_lead_only_to_the_services_that_have_keys():
    code = "from gamemaster.settings import *; print(*CONTENT_SECURITY_POLICY['DIRECTIVES']['form-action'])"
    keys = {"DISCORD_CLIENT_ID": "1", "DISCORD_CLIENT_SECRET": "2"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=os.environ | keys, text=True)
    assert printed.split() == ["'self'", "https://discord.com"]
