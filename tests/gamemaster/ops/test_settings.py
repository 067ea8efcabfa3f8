"""What the environment chooses, and the guards on every request."""

import os
import re
import runpy
import subprocess
import sys
from unittest import mock

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from tests.gamemaster.ops.manual import ROOT, page

SETTINGS = ROOT / "gamemaster/settings.py"
HTTPS = {"SITE_URL": "https://games.example.org"}


@pytest.fixture
def load(tmp_path):
    """The settings that an environment gives. Nothing is connected to."""

    def run(**env):
        with mock.patch.dict(os.environ, {"GAMEMASTER_DATA": str(tmp_path), **env}, clear=True):
            return runpy.run_path(str(SETTINGS))

    return run


@pytest.mark.parametrize("service", [{"DATABASE_URL": "postgres:///games"}, {"REDIS_URL": "redis://redis/0"}])
def test_services_need_a_secret_key_even_if_one_is_stored(load, service):
    load()
    with pytest.raises(ImproperlyConfigured, match="Set SECRET_KEY"):
        load(**service, SECRET_KEY="")
    assert load(**service, SECRET_KEY="given")["SECRET_KEY"] == "given"


def test_the_embedded_server_makes_a_private_key_once(load, tmp_path):
    (tmp_path / "secret-key").touch(mode=0o600)  # as a crash on the first run leaves it
    key = load()["SECRET_KEY"]
    assert len(key) >= 50 and load()["SECRET_KEY"] == key
    (tmp_path / "secret-key").unlink()
    assert load()["SECRET_KEY"] != key
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "address",
    [
        "games.example.org",
        "https://example.org/games",
        "ftp://example.org",
        "https://example.org:port",
        "https://me@example.org",
    ],
)
def test_an_address_that_cannot_work_is_refused(load, address):
    with pytest.raises(ImproperlyConfigured, match="SITE_URL must be like"):
        load(SITE_URL=address)


@pytest.mark.parametrize(
    ("address", "host"),
    [
        ("https://игры.example", "xn--c1ajz8b.example"),
        ("HTTPS://Игры.Example:8443/ ", "xn--c1ajz8b.example:8443"),
        ("https://games.example.org:443", "games.example.org"),
        ("https://[fd00::5]:8443", "[fd00::5]:8443"),
    ],
)
def test_an_address_is_served_as_a_browser_spells_it(db, load, settings, address, host):
    chosen = load(SITE_URL=address)
    assert [chosen["SITE_URL"]] == chosen["CSRF_TRUSTED_ORIGINS"] == [f"https://{host}"]
    settings.ALLOWED_HOSTS = chosen["ALLOWED_HOSTS"]
    assert Client().get("/", headers={"Host": host}).status_code == 200
    assert Client().get("/", headers={"Host": "other.example"}).status_code == 400


def test_forwarded_headers_are_trusted_only_behind_a_proxy(load):
    for env, proxies in (({}, 0), (HTTPS, 1), (HTTPS | {"PROXIES": "2"}, 2)):
        chosen = load(**env)
        assert chosen["REST_FRAMEWORK"]["NUM_PROXIES"] == chosen["ALLAUTH_TRUSTED_PROXY_COUNT"] == proxies
        assert bool(chosen["SECURE_PROXY_SSL_HEADER"]) == bool(proxies)


def test_the_cache_keeps_out_of_the_brokers_database(load):
    for broker, cache in (("redis://redis", "redis://redis/1"), ("redis://:pw@r:1/3", "redis://:pw@r:1/4")):
        assert load(REDIS_URL=broker, SECRET_KEY="key")["CACHES"]["default"]["LOCATION"] == cache


def test_the_manuals_mail_addresses_mean_what_it_says(load):
    chosen = [load(EMAIL_URL=url) for url in re.findall(r"`(smtp\S+)`", page("hosting"))]
    names = ("EMAIL_HOST_USER", "EMAIL_PORT", "EMAIL_USE_TLS", "EMAIL_USE_SSL")
    assert [tuple(each.get(name) for name in names) for each in chosen] == [
        ("name@example.org", 587, True, None),
        ("name@example.org", 465, None, True),
        (None, 25, None, None),
    ]


def test_the_manual_lists_every_variable():
    read = re.findall(r'\benv(?:\.\w+)?\(\s*"(\w+)"', SETTINGS.read_text(encoding="utf-8"))
    composed = re.findall(r"\$\{(\w+)", (ROOT / "docker-compose.yml").read_text())
    assert set(re.findall(r"^\| `(?!LIMIT_)([A-Z_]+)` \|", page("hosting"), re.M)) == {*read, *composed}


def test_check_deploy_is_clean_for_the_embedded_server_behind_https(tmp_path):
    command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level=WARNING"]
    env = HTTPS | {"GAMEMASTER_DATA": str(tmp_path)}
    run = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert run.stdout + run.stderr == "System check identified no issues (0 silenced).\n"


@pytest.mark.parametrize("path", ["/", "/accounts/login/", "/nowhere/", "/api/v1/games/"])
def test_every_answer_has_the_strict_policy(db, path):
    assert set(Client().get(path)["Content-Security-Policy"].split("; ")) == {
        *(f"{name} 'self'" for name in ("default-src", "form-action")),
        *(f"{name} 'none'" for name in ("base-uri", "object-src", "frame-src", "frame-ancestors")),
    }


def test_an_upload_past_the_limit_is_refused_unread(settings):
    response = Client().post("/new/lotw/", CONTENT_LENGTH=str(settings.LARGEST_REQUEST + 1))
    assert (response.status_code, response.text) == (413, "This is too large. The limit is 5 MB.")
