from datetime import UTC, datetime

import pytest
import time_machine

from gamemaster.forum.models import Post
from gamemaster.once import receipts
from gamemaster.once.models import Receipt
from tests.gamemaster.api.calls import Caller, error_of
from tests.gamemaster.forum.games import three_nations

LETTER = {"to": ["italy"], "subject": "Plan", "text": "Да"}


@pytest.fixture
def game(db):
    return three_nations()


def send(game, name="france", key="one", **changes):
    return Caller(name, game).send("POST", "letters/", LETTER | changes, headers={"Idempotency-Key": key})


def test_a_repeated_key_gets_the_first_reply(game):
    first, second = send(game), send(game)
    assert (second.status_code, second.json(), Post.objects.count()) == (201, first.json(), 1)


def test_another_key_and_another_users_key_are_new_requests(game):
    for name, key in [("france", "a"), ("france", "b"), ("germany", "a")]:
        send(game, name, key)
    assert Post.objects.count() == 3


def test_without_a_key_the_same_letter_is_a_resend_for_30_seconds(game):
    for seconds, posts in [(0, 1), (20, 1), (31, 2)]:
        with time_machine.travel(datetime(2030, 1, 1, 0, 0, seconds, tzinfo=UTC), tick=False):
            send(game, key="")
        assert Post.objects.count() == posts


def test_a_key_is_refused_for_another_request(game):
    send(game)
    assert error_of(send(game, text="Нет"), 422)["code"] == "key_reused"
    assert Post.objects.count() == 1


def test_a_failure_does_not_use_the_key_up(game):
    error_of(send(game, to=["atlantis"]), 400)
    assert send(game).status_code == 201


def test_a_request_still_in_progress_is_not_begun_again(game, monkeypatch):
    send(game)
    Receipt.objects.update(answer=None)
    monkeypatch.setattr(receipts, "SECONDS_TO_WAIT", 0.1)
    assert (error_of(send(game), 409)["code"], Post.objects.count()) == ("in_progress", 1)


def test_the_schema_offers_the_header_wherever_something_changes(db):
    paths = Caller(None)("GET", "/api/v1/schema/")["paths"]
    for method, operation in (each for path in paths.values() for each in path.items()):
        headers = [
            (p["name"], p.get("required")) for p in operation.get("parameters", []) if p["in"] == "header"
        ]
        assert headers == ([] if method == "get" else [("Idempotency-Key", None)])
