"""A save is judged by its arrival, the turn waits for it, and nothing slow is done under the lock."""

from contextlib import contextmanager
from datetime import timedelta
from unittest import mock

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from gamemaster.errors import NotDone
from gamemaster.games import acts, arrivals, bot_sheets, gm, links, log, publish, readings, seats
from gamemaster.games.advance import advance
from gamemaster.games.locks import locked, wake
from gamemaster.games.models import Game
from tests.gamemaster.api.world import battle
from tests.gamemaster.by_link import seated
from tests.gamemaster.games.test_life_cycle import ATTACK
from tests.gamemaster.games.test_timers import act, stands_at
from tests.gamemaster.table import at_deadline, border_war, position, send, sweep

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(arrivals, "SECONDS_TO_WAIT", 0)


@contextmanager
def under_way(code):
    ticket, at = arrivals.begin(code)
    try:
        yield at
    finally:
        arrivals.finish(ticket)


@pytest.mark.parametrize("review", [False, True])
def test_the_turn_waits_for_a_save_that_arrived_before_the_deadline(review):
    game = border_war(review=review)
    with at_deadline(game, seconds=-7) as clock:
        with under_way(game.code) as at:
            clock.shift(60)
            assert sweep(game).current_phase().is_open and position(game).turn == 1
            with pytest.raises(NotDone, match="has closed"):
                send(game, "germany", "buy 5 ammo")
            with arrivals.arrived(at):
                assert send(game, "france", ATTACK).changed_at == at
        sweep(game)
    assert publish.resolve(game.phases.first()).position.provinces["mainz"].owner == "france"
    assert game.phases.first().state == ("draft" if review else "published")


@pytest.mark.parametrize("end", ["button", "all ready"])
def test_a_turn_that_ends_early_waits_for_what_arrived_before_that(end):
    game = border_war()
    with at_deadline(game, hours=-1) as clock:
        with under_way(game.code) as at:
            clock.shift(1)
            if end == "button":
                gm.close(game, game.gm, game.current_phase().opening)
            else:
                send(game, "france", "", ready=True)
                send(game, "germany", "", ready=True)
            assert position(sweep(game)).turn == 1
            with arrivals.arrived(at):
                send(game, "france", ATTACK, ready=True)
        clock.shift(1)
        assert position(sweep(game)).provinces["mainz"].owner == "france"


@pytest.mark.parametrize(
    ("code", "arrived", "waited"),
    [(None, 1, 0), ("anothergame", -1, 5), (None, -1, arrivals.PATIENCE.total_seconds())],
    ids=["late", "for another game", "for too long"],
)
def test_no_other_save_holds_a_turn(code, arrived, waited):
    game = border_war()
    with at_deadline(game, seconds=arrived) as clock, under_way(code or game.code):
        clock.shift(waited)
        assert position(sweep(game)).turn == 2


def test_a_dispute_that_arrived_before_the_result_stood_counts():
    """L3.4"""
    game = battle(early=False)
    act(game, "carthage", "report", winners=["carthage"], survivors_carthage=21000)
    with time_machine.travel(stands_at(game) - timedelta(seconds=1), tick=False) as clock:
        with under_way(game.code) as at:
            clock.shift(30)
            sweep(game)
            with arrivals.arrived(at):
                act(game, "numidia", "dispute", reason="I won")
        assert acts.pending(sweep(game).current_phase()).matters[0].disputed


def test_a_request_that_resolves_the_turn_does_not_wait_for_itself():
    game = border_war()
    send(game, "france", "", ready=True)
    with under_way(game.code) as at, arrivals.arrived(at):
        send(game, "germany", "", ready=True)
        advance(game.pk, most=1)
    assert position(game).turn == 2


def test_a_sheet_saved_while_the_turn_is_being_worked_out_is_played():
    game, real = border_war(), publish.resolve
    send(game, "france", "", ready=True)
    send(game, "germany", "", ready=True)

    def resolve_and_be_overtaken(phase):
        resolution = real(phase)
        send(game, "france", ATTACK, ready=True)  # the second time, it changes nothing
        return resolution

    with mock.patch.object(publish, "resolve", resolve_and_be_overtaken):
        sweep(game)
    assert (position(game).provinces["mainz"].owner, game.reports.count()) == ("france", 1)


def test_a_bot_that_loses_its_seat_while_it_thinks_writes_nothing():
    game = border_war()
    seats.give(game, game.gm, "france", None)

    def think(phase, faction):
        seats.give(game, game.gm, "france", game.gm)
        return ATTACK

    with mock.patch.object(bot_sheets, "bot_text", think):
        assert not sweep(game).current_phase().sheets.exists()


@pytest.mark.django_db(transaction=True)
def test_bots_reading_and_resolving_hold_no_lock(monkeypatch):
    game, in_lock = border_war(), {}
    for module, name in ((bot_sheets, "bot_text"), (readings, "read_sheet"), (publish, "play_readings")):

        def watched(*args, name=name, real=getattr(module, name)):  # noqa: B008
            in_lock.setdefault(name, set()).add(connection.in_atomic_block)
            return real(*args)

        monkeypatch.setattr(module, name, watched)
    seats.give(game, game.gm, "germany", None)
    send(game, "france", ATTACK)
    send(game, "france", ATTACK, ready=True)
    advance(game.pk, most=1)
    assert position(game).turn == 2
    assert in_lock == {"bot_text": {False}, "read_sheet": {False}, "play_readings": {False}}


def test_bots_give_way_to_a_game_in_which_somebody_waits():
    bots, people, real = border_war(), border_war(), bot_sheets.bot_text
    for faction in ("france", "germany"):
        seats.give(bots, bots.gm, faction, None)
    Game.objects.filter(pk=bots.pk).update(due_at=timezone.now() - timedelta(seconds=1))

    def think(phase, faction):
        with locked(people) as game:
            wake(game)
        return real(phase, faction)

    with mock.patch.object(bot_sheets, "bot_text", think):
        assert advance(bots.pk, wait=False)
    assert bots.current_phase().sheets.count() == 1
    assert not advance(bots.pk, wait=False)
    assert bots.current_phase().sheets.count() == 2


def test_a_player_who_keeps_adding_to_the_log_holds_no_turn():
    game, real = border_war(), publish.resolve
    seat = seated(game, "germany")

    def resolve_and_be_overtaken(phase):
        links.replace(game, seat.user, seat)
        return real(phase)

    with at_deadline(game, seconds=1), mock.patch.object(publish, "resolve", resolve_and_be_overtaken):
        assert position(sweep(game)).turn == 2


def test_a_review_that_is_turned_on_while_the_turn_is_being_worked_out_takes_place():
    game, real = border_war(), publish.resolve

    def resolve_and_be_overtaken(phase):
        Game.objects.update(review=True)
        log.record(game, game.gm, "settings", change=["review"])
        return real(phase)

    with at_deadline(game, seconds=1), mock.patch.object(publish, "resolve", resolve_and_be_overtaken):
        assert sweep(game).current_phase().state == "draft"
