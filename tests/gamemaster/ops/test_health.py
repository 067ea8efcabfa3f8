import json
from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from gamemaster.games import gm
from gamemaster.games.models import Game, Heartbeat
from tests.gamemaster.ops.manual import example
from tests.gamemaster.table import at_deadline, border_war, sweep

pytestmark = pytest.mark.django_db


def health(**expected):
    response = Client().get("/health/")
    found = response.json()
    assert response.status_code == (200 if found["ok"] else 503)
    assert {name: found[name] for name in expected} == expected
    return found


def test_a_new_server_is_well():
    found = health(ok=True, database="up", broker="embedded", overdue_seconds=0, sweep_seconds=None)
    assert list(found) == list(json.loads(example("hosting", "overdue_seconds")))


def test_an_overdue_turn_shows_until_it_is_resolved():
    game = border_war()
    Game.objects.update(due_at=game.current_phase().deadline + timedelta(hours=1))  # as a failing game's is
    for late, ok in ((300, True), (301, False)):
        with at_deadline(game, seconds=late):
            Heartbeat.objects.update(at=timezone.now())
            health(ok=ok, overdue_seconds=late)
    with at_deadline(game, hours=1):
        sweep(game)
        health(ok=True, overdue_seconds=0)


def test_a_paused_game_and_a_draft_under_review_are_not_overdue():
    paused, reviewed = border_war(), border_war(review=True)
    gm.pause(paused, paused.gm)
    with at_deadline(reviewed, hours=1):
        assert sweep(reviewed).current_phase().state == "draft"
        health(ok=True, overdue_seconds=0)


def test_a_sweep_that_has_stopped_shows():
    with pytest.raises(CommandError, match="no sweep"):
        call_command("check_sweep")
    last = Heartbeat.objects.create(pk=1, at=timezone.now())
    call_command("check_sweep")
    with time_machine.travel(last.at + timedelta(seconds=301.5), tick=False):
        health(ok=False, sweep_seconds=301)
        with pytest.raises(CommandError, match="no sweep"):
            call_command("check_sweep")


def test_a_database_that_is_down_shows():
    def refuse(*query):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        health(ok=False, database="down", overdue_seconds=None)
