"""A message that arrived in time counts, and a service that is down holds a turn only so long."""

import threading
from datetime import timedelta

import pytest
import time_machine
from django.db import connection as database
from django.utils import timezone

from gamemaster import jobs
from gamemaster.channels import connections, deadlines, polling
from gamemaster.channels.protocol import Trouble
from gamemaster.games import gm, news, rollback
from gamemaster.notify.models import Fault
from tests.gamemaster.channels.pigeon import ATTACK, KEY, read, settle, sheet
from tests.gamemaster.table import at_deadline, border_war, position, resolve, send

DOWN = Trouble(Fault.UNREACHABLE, f"Maintenance for {KEY}")
MONEY = {"nation": "france", "amount": "777"}


def owner_of_mainz(game):
    return position(game).provinces["mainz"].owner


def outlast_patience(game):
    with at_deadline(game):
        settle(game)
        assert game.current_phase().deadline == timezone.now()
    first = game.current_phase().deadline
    for wait in (deadlines.PATIENCE, deadlines.PATIENCE + deadlines.LOOK_AGAIN):
        with time_machine.travel(first + wait, tick=False):
            settle(game)


@pytest.mark.parametrize(("seconds", "owner"), [(-1, "france"), (0, "germany")])
def test_the_deadline_is_judged_by_a_messages_arrival(game, pigeon, seconds, owner):
    pigeon.drop(ATTACK, arrived_at=game.current_phase().deadline + timedelta(seconds=seconds))
    with at_deadline(game, seconds=5):
        settle(game)
    assert (game.current_phase().turn, owner_of_mainz(game)) == (2, owner)


def test_messages_are_read_before_the_gm_resolves(game, pigeon):
    pigeon.drop(ATTACK)
    settle(resolve(game))
    assert owner_of_mainz(game) == "france"


def test_messages_are_read_before_a_turn_closes_with_everyone_ready(game, pigeon):
    send(game, "france", "", ready=True)
    pigeon.drop(f"{ATTACK}\nready")
    send(game, "germany", "", ready=True)
    settle(settle(game))
    assert owner_of_mainz(game) == "france"


def test_the_deadline_waits_for_a_service_that_is_down_and_the_message_then_counts(game, pigeon, mailoutbox):
    first = game.current_phase().deadline
    pigeon.drop(ATTACK)
    pigeon.trouble = DOWN
    outlast_patience(game)
    assert game.current_phase().deadline == first + timedelta(hours=12, minutes=3, seconds=30)
    told = "".join(mail.body for mail in mailoutbox if mail.to == ["gm@example.org"])
    assert "Maintenance for …" in told
    assert "so the deadline moves" in told
    pigeon.trouble = None
    with at_deadline(game):
        settle(game)
    assert owner_of_mainz(game) == "france"


@pytest.mark.parametrize("subject", ["", "Re: Turn 1 (ref. 1)"])
def test_a_message_that_lay_unread_through_a_correction_counts_but_not_as_ready(game, pigeon, subject):
    pigeon.drop(f"{ATTACK}\nready", subject=subject)
    with time_machine.travel(timezone.now() + timedelta(minutes=1)):
        gm.correct(game, game.gm, 1, "money", MONEY, reason="A slip")
        read(game)
    assert (sheet(game).text, sheet(game).ready) == (ATTACK, False)
    assert "The position changed after" in pigeon.told("france")


def test_a_message_that_lay_unread_through_a_rollback_lands_in_no_other_turn(game, pigeon):
    settle(resolve(game))
    with time_machine.travel(timezone.now() + timedelta(minutes=1)):
        pigeon.drop(ATTACK)
    with time_machine.travel(timezone.now() + timedelta(minutes=2)):
        rollback.roll_back(game, game.gm, rollback.last_report(game).number, "A slip")
        read(game)
    assert sheet(game) is None and "Nothing was saved" in pigeon.told("france")


def test_a_message_counts_in_a_game_that_is_paused_past_its_deadline(game, pigeon):
    gm.pause(game, game.gm)
    with at_deadline(game, hours=1):
        assert "The game is paused" in pigeon.say(game, ATTACK)
    assert sheet(game).text == ATTACK


def test_the_deadline_moves_only_twice(game, pigeon):
    pigeon.trouble = DOWN
    for turn in (1, 1, 2):
        outlast_patience(game)
        assert game.current_phase().turn == turn
    assert game.log.filter(code="closed_unread").count() == 1


def test_a_game_in_which_nobody_uses_the_service_does_not_wait(war, pigeon):
    pigeon.connect(war)
    pigeon.trouble = DOWN
    assert resolve(war).current_phase().turn == 2


def test_the_gm_can_resolve_although_the_service_is_down(game, pigeon):
    pigeon.trouble = DOWN
    resolve(game)
    with time_machine.travel(timezone.now() + deadlines.LOOK_AGAIN):
        assert settle(game).current_phase().turn == 2


def test_a_refused_key_is_never_tried_again_until_the_gm_tests_it(game, pigeon, mailoutbox):
    pigeon.trouble, before = Trouble(Fault.DENIED, "Wrong password"), pigeon.calls
    read(read(game))
    settle(resolve(game))
    assert pigeon.calls == before + 1
    assert any("Wrong password" in mail.body for mail in mailoutbox)
    pigeon.trouble = None
    connections.test(game.connections.get())
    assert "is saved" in pigeon.say(game, ATTACK)


def test_a_reading_that_runs_out_of_time_does_not_count_as_done(game, pigeon, monkeypatch):
    monkeypatch.setattr(polling, "SECONDS_AT_A_GO", -1)
    before = game.connections.get().read_at
    pigeon.say(game, ATTACK)
    assert game.connections.get().read_at == before


@pytest.mark.django_db(transaction=True)
def test_no_service_is_called_in_a_transaction(game, pigeon, monkeypatch):
    inside = []
    monkeypatch.setattr(pigeon, "check", lambda _: inside.append(database.in_atomic_block))
    pigeon.say(game, ATTACK)
    settle(resolve(game))
    assert pigeon.posts
    assert set(inside) == {False}


@pytest.mark.django_db(transaction=True)
def test_in_the_embedded_server_a_service_that_hangs_holds_up_no_turn(game, pigeon, monkeypatch):
    other, hanging, published = border_war(), threading.Event(), threading.Event()
    monkeypatch.setattr(pigeon, "check", lambda _: (hanging.set(), published.wait(20)))
    monkeypatch.setattr(news, "report_published", lambda _: published.set())
    game.connections.update(due_at=timezone.now())
    with jobs.embedded_worker():
        assert hanging.wait(10)
        gm.close(other, other.gm, other.current_phase().opening)
        assert published.wait(10)
