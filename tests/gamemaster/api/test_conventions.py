"""What holds at every address: paging, throttles, errors, limits and languages."""

import json

import pytest
import time_machine
from django.utils import timezone
from rest_framework.throttling import SimpleRateThrottle

from gamemaster.api import errors
from gamemaster.api.json_io import LARGEST_BODY, LARGEST_NEW_GAME
from gamemaster.games import store
from gamemaster.limits.rates import Rate
from tests.gamemaster.api.calls import Caller, error_of
from tests.gamemaster.table import border_war, lobby

pytestmark = pytest.mark.django_db


def test_following_next_gives_everything_once():
    codes, guest = [lobby("lotw").code for _ in range(5)], Caller(None)
    pages = [guest("GET", "games/?page_size=2&ruleset=lotw")]
    while pages[-1]["next"]:
        pages.append(guest("GET", pages[-1]["next"]))
    assert [(page["count"], len(page["results"])) for page in pages] == [(5, 2), (5, 2), (5, 1)]
    assert [game["code"] for page in pages for game in page["results"]] == codes[::-1]
    assert pages[0]["previous"] is None and guest("GET", pages[2]["previous"]) == pages[1]
    guest.fails(404, "GET", "games/?page=2")


@pytest.mark.parametrize("query", ["page=0", "page=x", "page_size=101", "page_size=-1", "status=lost"])
def test_a_bad_query_names_its_field(query):
    assert list(Caller(None).fails(400, "GET", f"games/?{query}")["fields"]) == [query.partition("=")[0]]


def test_a_longer_list_of_games_takes_no_more_queries(django_assert_num_queries):
    for _ in range(6):
        lobby("lotw")
    with django_assert_num_queries(2):
        Caller(None)("GET", "games/")


@pytest.fixture
def clock(monkeypatch, settings):
    """Rates of two guests' requests and three users' a minute, and one new game an hour."""
    rates = {"anon": "2/min", "user": "3/min"}
    settings.LIMITS = {"new_games": Rate(1, 3600)}
    monkeypatch.setattr(SimpleRateThrottle, "THROTTLE_RATES", rates)
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


def test_a_user_is_throttled_over_all_their_tokens_until_the_time_given(clock):
    for _ in range(3):
        Caller("ann")("GET", "me/")
    response = Caller("ann").send("GET", "me/")
    assert (error_of(response, 429)["code"], response["Retry-After"]) == ("throttled", "60")
    Caller("bob")("GET", "me/")
    clock.shift(61)
    Caller("ann")("GET", "me/")


@pytest.mark.parametrize(("proxies", "third"), [(0, 429), (1, 200)])
def test_a_forwarded_address_counts_only_behind_a_proxy(clock, settings, proxies, third):
    settings.REST_FRAMEWORK = settings.REST_FRAMEWORK | {"NUM_PROXIES": proxies}
    sent = [Caller(None).send("GET", "games/", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)]
    assert [response.status_code for response in sent] == [200, 200, third]


def test_new_games_have_a_slower_throttle(clock):
    ann = Caller("ann")
    ann("POST", "games/", ruleset="lotw", title="One")
    ann.fails(429, "POST", "games/", ruleset="lotw", title="Two")
    assert ann("GET", "games/")["count"] == 1


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "code"),
    [
        ("GET", "nowhere/", {}, 404, "not_found"),
        ("POST", "games", {}, 404, "not_found"),
        ("GET", "games/nosuchgame/", {}, 404, "not_found"),
        ("DELETE", "games/", {}, 405, "method_not_allowed"),
        ("GET", "games/", {"headers": {"Accept": "text/csv"}}, 406, "not_acceptable"),
        ("POST", "games/", {"body": "a=1", "content_type": "text/plain"}, 415, "unsupported_media_type"),
        ("POST", "games/", {"headers": {"Transfer-Encoding": "chunked"}}, 411, "length_required"),
        ("POST", "games/", {}, 400, "invalid"),
        ("POST", "games/", {"body": "{"}, 400, "malformed"),
        ("POST", "games/", {"body": "[]"}, 400, "malformed"),
        ("POST", "games/", {"body": '{"title": NaN}'}, 400, "malformed"),
        ("POST", "games/", {"body": '{"title": "\\ud800"}'}, 400, "malformed"),
        ("POST", "games/", {"body": '{"title": "Война"}'.encode("cp1251")}, 400, "malformed"),
        ("POST", "games/", {"body": '{"title":' + "[" * 100_000}, 400, "malformed"),
        ("POST", "games/", {"body": " " * (LARGEST_NEW_GAME + 1)}, 413, "too_large"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_every_error_has_the_one_shape(method, path, options, status, code):
    assert error_of(Caller("ann").send(method, path, **options), status)["code"] == code


def test_a_crash_has_that_shape_too_and_tells_nothing(monkeypatch, caplog):
    guest = Caller(None, border_war())
    monkeypatch.setattr(store, "load_view", lambda *args: {}["zzsecret"])
    monkeypatch.setattr(errors.log, "handlers", [caplog.handler])
    guest.client.raise_request_exception = False
    assert "zzsecret" not in str(guest.fails(500, "GET", "position/"))
    assert "zzsecret" in caplog.text


def test_a_body_may_reach_its_limit_and_begin_with_a_byte_order_mark():
    host, body = Caller("gm", lobby()), "\ufeff".encode() + json.dumps({"title": "New"}).encode()
    assert host.send("PATCH", "", body.ljust(LARGEST_BODY)).json()["title"] == "New"
    assert "512 KB" in error_of(host.send("PATCH", "", body.ljust(LARGEST_BODY + 1)), 413)["message"]


def test_a_misspelt_field_is_an_error():
    france = Caller("france", border_war())
    error = france.fails(400, "PUT", "sheets/france/", opening=1, revision=0, text="", redy=True)
    assert error["fields"] == {"redy": ["There is no such field."]}


def test_names_follow_accept_language_and_ids_do_not():
    guest = Caller(None, lobby())
    names = [
        guest.send("GET", "map/", headers={"Accept-Language": language}).json()["factions"]["france"]["name"]
        for language in ("en", "bg")
    ]
    assert names == ["France", "Франция"]
