"""Two things at once, in real threads and transactions: on SQLite, or on PostgreSQL with `DATABASE_URL`."""

import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from datetime import timedelta
from unittest import mock

import pytest
from django.db import connection, connections
from django.utils import timezone

from gamemaster.errors import NotDone
from gamemaster.games import gm, heartbeat, log, publish, seats, sheets, tasks
from gamemaster.games.advance import advance
from gamemaster.games.models import Heartbeat, Sheet
from tests.gamemaster.games.test_life_cycle import ATTACK, LOAN, first_move
from tests.gamemaster.table import at_deadline, border_war, lobby, position, resolve, send, started, user

pytestmark = pytest.mark.django_db(transaction=True)
LONG = 60  # for what must happen


def outcome(action):
    """What it gives, or its refusal. Any other error fails the test."""
    with closing(connections["default"]):
        try:
            return action()
        except NotDone as refusal:
            return refusal


def somebody_waits():
    """SQLite cannot tell, so there the rival has half a second in which to get past the lock."""
    if connection.vendor != "postgresql":
        return True
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = %s",
            ["Lock"],
        )
        return cursor.fetchone()


def race(first, second, *, at):
    """Stops `first` as it calls the function `at`, until `second` has ended or waits. Gives both outcomes."""
    real, stopped, go_on = getattr(*at), threading.Event(), threading.Event()

    def stop_once(*args, **kwargs):
        if not stopped.is_set():
            stopped.set()
            assert go_on.wait(LONG)
        return real(*args, **kwargs)

    with mock.patch.object(*at, stop_once), ThreadPoolExecutor(2) as pool:
        leader = pool.submit(outcome, first)
        assert stopped.wait(LONG), leader.result()
        rival = pool.submit(outcome, second)
        while wait([rival], 0.5).not_done and not somebody_waits():
            pass
        go_on.set()
        return leader.result(), rival.result()


def test_the_sweep_and_the_button_at_once_resolve_one_turn():
    game = resolve(border_war(), **LOAN)
    opening, before = game.current_phase().opening, position(game).factions["germany"].treasury
    with at_deadline(game):
        _, pressed = race(
            lambda: advance(game.pk), lambda: gm.close(game, game.gm, opening), at=(publish, "answered_calls")
        )
        assert "moved on" in str(pressed)
        advance(game.pk)
    assert (position(game).turn, game.reports.count()) == (3, 2)
    # Income 70, less upkeep for 3 corps and 2 HQs, less one interest of 5.
    assert position(game).factions["germany"].treasury == before + 70 - 9 - 5


@pytest.mark.parametrize("waits", [True, False])
def test_two_workers_at_once_resolve_one_turn(waits):
    game = border_war()
    gm.close(game, game.gm, game.current_phase().opening)
    race(lambda: advance(game.pk), lambda: advance(game.pk, wait=waits), at=(publish, "resolve"))
    assert (position(game).turn, game.reports.count(), game.phases.count()) == (2, 1, 2)


def test_a_sheet_sent_while_the_turn_resolves_is_refused():
    game = border_war()
    send(game, "france", "", ready=True)
    opening = send(game, "germany", "", ready=True).phase.opening
    _, saved = race(
        lambda: advance(game.pk),
        lambda: sheets.save(game, user("france"), "france", ATTACK, opening=opening, revision=1),
        at=(publish, "answered_calls"),  # the sheets have been read
    )
    assert "moved on" in str(saved)
    assert not Sheet.objects.filter(text=ATTACK).exists()


def test_a_sheet_still_being_saved_at_the_deadline_is_used():
    game = border_war()
    with at_deadline(game, seconds=-1) as clock:

        def deadline_passes():
            clock.shift(timedelta(seconds=2))
            advance(game.pk)

        saved, _ = race(lambda: send(game, "france", ATTACK), deadline_passes, at=(sheets, "add_revision"))
    assert saved.revision == 1
    assert position(game).provinces["mainz"].owner == "france"


def test_of_two_tabs_saved_at_once_one_is_stale():
    game = border_war()
    opening = game.current_phase().opening

    def tab(text):
        return lambda: sheets.save(game, user("france"), "france", text, opening=opening, revision=0)

    saved, stale = race(tab(ATTACK), tab("buy 10 ammo"), at=(sheets, "latest"))
    assert (saved.text, type(stale), stale.saved) == (ATTACK, sheets.Stale, saved)


@pytest.mark.parametrize("at", [(sheets, "add_revision"), (publish, "resolve")], ids=["saving", "resolving"])
def test_a_double_click_plays_one_move(at):
    game = resolve(started("red", "blue", ruleset="imperator"))
    phase = game.current_phase()
    mover, line = first_move(game)

    def click():
        sheet = sheets.save(game, user(mover), mover, line, opening=phase.opening, revision=0)
        advance(game.pk, most=1)
        return sheet

    played, refused = race(click, click, at=at)
    assert isinstance(refused, NotDone)
    assert list(Sheet.objects.filter(phase__serial__gte=phase.serial)) == [played]
    assert game.current_phase().serial == phase.serial + 1


@pytest.mark.parametrize("game", [lobby, border_war])
def test_of_two_people_who_take_one_seat_one_is_refused(game):
    game, ann, bob = game(), user("ann"), user("bob")
    seat, refused = race(
        lambda: seats.join(game, ann, "switzerland"),
        lambda: seats.join(game, bob, "switzerland"),
        at=(log, "record"),  # the seat has been found free
    )
    assert str(refused) == "That seat is not free."
    assert (game.holders().get(faction="switzerland"), seat.user) == (seat, ann)


def test_two_workers_back_from_an_outage_move_a_deadline_once():
    game = border_war()
    with at_deadline(game, hours=2):
        Heartbeat.objects.update(at=timezone.now() - timedelta(hours=3))
        race(heartbeat.beat, lambda: tasks.advance_game(game.pk), at=(heartbeat, "move_deadline"))
    assert (game.log.filter(code="outage").count(), game.current_phase().turn) == (1, 1)
