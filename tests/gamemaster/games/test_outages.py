"""A database that takes no writes, and a clock that leaps and comes back."""

import sqlite3
from contextlib import closing, contextmanager
from datetime import timedelta

import pytest
import time_machine
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from gamemaster import jobs
from gamemaster.api.tokens import issue
from gamemaster.games import heartbeat, outages, tasks
from gamemaster.games.models import Heartbeat, Sheet
from gamemaster.notify.models import Outbox
from tests.gamemaster.games.test_life_cycle import ATTACK
from tests.gamemaster.table import at_deadline, border_war, client_of, position, resolve, send, sweep, user

pytestmark = pytest.mark.django_db(transaction=True)
YEAR = timedelta(days=365)


@contextmanager
def read_only():
    sqlite = connection.vendor == "sqlite"
    setting = "PRAGMA query_only = {}" if sqlite else "SET default_transaction_read_only = {}"
    connection.cursor().execute(setting.format("on"))
    try:
        yield
    finally:
        connection.cursor().execute(setting.format("off"))


def form_of(client, game):
    """The fields of the orders page's form, with an attack typed in."""
    page = client.get(f"{game.get_absolute_url()}table/").text
    token = page.partition('name="form_token" value="')[2].partition('"')[0]
    return {"text": ATTACK, "opening": game.current_phase().opening, "revision": 0, "form_token": token}


@pytest.mark.parametrize("way", ["form", "script", "api"])
def test_a_save_that_fails_says_why_and_the_deadline_moves(way):
    game, token = border_war(), issue(user("france"), "test")
    first = game.current_phase().deadline
    with at_deadline(game, seconds=-20) as clock:
        client = client_of("france")
        client.raise_request_exception, form = False, form_of(client, sweep(game))
        with read_only():
            if way == "api":
                sheet = {"opening": form["opening"], "revision": 0, "text": ATTACK}
                address, bearer = f"/api/v1/games/{game.code}/sheets/france/", f"Bearer {token}"
                answer = client.put(address, sheet, "application/json", headers={"Authorization": bearer})
            else:
                accept = "text/html" if way == "form" else "application/json"
                answer = client.post(
                    f"{game.get_absolute_url()}table/save/", form, headers={"Accept": accept}
                )
            assert (answer.status_code, "cannot save anything" in answer.text) == (503, True)
            assert way != "form" or ATTACK in answer.text
            health = Client().get("/health/")
            assert (health.status_code, health.json()["saves"]) == (503, "down")
        clock.shift(30)
        tasks.try_to_advance(game.pk)  # even a worker that has not looked at the heartbeat
        assert position(game).turn == 1
        assert sweep(game).current_phase().deadline == first + timedelta(hours=12, seconds=10)
        assert Client().get("/health/").json()["saves"] == "up"


def test_a_sweep_that_cannot_write_is_an_outage_though_nobody_tried_to_save():
    game, later = border_war(), border_war()
    later.phases.update(deadline=game.current_phase().deadline + timedelta(hours=1))
    with at_deadline(game, seconds=-30) as clock:
        sweep(game)
        clock.shift(20)
        with read_only():
            jobs.sweep_once()
        clock.shift(20)
        jobs.sweep_once()
    assert [each.log.filter(code="outage").count() for each in (game, later)] == [1, 0]
    assert position(game).turn == 1


@pytest.mark.parametrize(("seconds_before", "moved"), [(30, True), (600, True), (700, False)])
def test_a_restart_moves_a_deadline_that_falls_in_it_or_just_after(seconds_before, moved):
    game = border_war()
    first = game.current_phase().deadline
    with at_deadline(game, seconds=-seconds_before) as clock:
        sweep(game)
        clock.shift(60)
        heartbeat.after_restart()
        assert (position(sweep(game)).turn, outages.since()) == (1, None)
        assert game.current_phase().deadline == (timezone.now() + timedelta(hours=12) if moved else first)


def test_a_statement_that_is_wrong_is_no_outage():
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.OperationalError) as raised:
        database.execute("SELECT nothing FROM nowhere")
    error = OperationalError()
    error.__cause__ = raised.value
    assert not outages.noticed(error) and outages.since() is None


@contextmanager
def leap(length):
    """The clock is that far ahead for a minute, and the server sweeps before it comes back and after."""
    began = timezone.now()
    with time_machine.travel(began + length, tick=False) as clock:
        jobs.sweep_once()
        yield
        clock.shift(60)
        jobs.sweep_once()
    with time_machine.travel(began + timedelta(seconds=70), tick=False):
        jobs.sweep_once()


def test_when_the_clock_comes_back_so_do_the_deadline_and_the_guard(mailoutbox):
    game = border_war()
    first = game.current_phase().deadline
    with leap(YEAR):
        assert game.current_phase().deadline > first + YEAR - timedelta(weeks=2)
    assert game.current_phase().deadline == first
    assert any("clock was wrong" in mail.body for mail in mailoutbox if mail.to == ["france@example.org"])
    with at_deadline(game, hours=1):
        jobs.sweep_once()
    assert (position(game).turn, game.log.filter(code="outage").count()) == (1, 2)


def test_nothing_that_was_written_in_a_leap_stays_in_the_future():
    game = border_war()
    with leap(YEAR):
        resolve(game, france=ATTACK)
        send(game, "germany", "buy 5 ammo")
        Outbox.objects.update(due_at=timezone.now() + timedelta(minutes=2))
    game.refresh_from_db()
    phase, soon = game.current_phase(), timezone.now() + timedelta(minutes=5)
    assert phase.turn == 2 and soon < phase.deadline == game.schedule.next_deadline(timezone.now())
    assert phase.opened_at < soon and game.due_at <= phase.deadline
    assert not Sheet.objects.filter(changed_at__gt=soon) and not Outbox.objects.filter(due_at__gt=soon)


def test_a_short_leap_leaves_a_later_deadline_alone():
    game = border_war()
    first = game.current_phase().deadline
    with leap(timedelta(hours=1)):
        pass
    assert (game.current_phase().deadline, game.log.filter(code="clock_back").count()) == (first, 0)


def test_a_clock_that_is_wrongly_set_back_rewrites_no_history_and_keeps_the_guard():
    game = border_war()
    saved = send(game, "france", ATTACK)
    with time_machine.travel(timezone.now() - YEAR, tick=False):
        jobs.sweep_once()
        assert Heartbeat.objects.get().at == timezone.now()
    assert Sheet.objects.get().saved_at == saved.saved_at
