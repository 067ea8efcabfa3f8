"""Delivery, preferences and unsubscribing."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from gamemaster.accounts.deletion import delete_account
from gamemaster.games.models import Game
from gamemaster.notify import outbox, preferences, tasks
from tests.gamemaster.forum.games import write
from tests.gamemaster.notify.mail_server import mail_server
from tests.gamemaster.table import client_of, resolve, sweep, user


@pytest.fixture
def smtp(game, settings):
    with mail_server(settings) as room:
        yield room


@pytest.fixture
def row(game):
    """A mail to Germany, waiting."""
    write(game, "france", "germany")
    return game.outbox.last()


def test_a_title_stays_text_in_a_header(game, smtp, row):
    Game.objects.update(title="Война\r\nBcc: x@example.org")
    tasks.sweep()
    (message,) = smtp.received
    assert (message["Subject"].strip(), message["Bcc"]) == (
        "[Война Bcc: x@example.org] A letter for you",
        None,
    )


def test_a_task_that_runs_twice_sends_once(row, mailoutbox):
    tasks.deliver(row.pk)
    tasks.deliver(row.pk)
    assert len(mailoutbox) == 1


@pytest.mark.django_db(transaction=True)
def test_workers_that_race_for_a_mail_send_it_once(row, mailoutbox):
    start = threading.Barrier(4)

    def work(_):
        start.wait()
        tasks.deliver(row.pk)
        connection.close()

    with ThreadPoolExecutor(4) as workers:
        list(workers.map(work, range(4)))
    assert len(mailoutbox) == 1


def test_a_claimed_mail_is_left_alone_until_its_worker_is_given_up(row, mailoutbox):
    outbox.claim(row.pk)
    tasks.sweep()
    assert not mailoutbox
    with time_machine.travel(outbox.LEASE):
        tasks.sweep()
    assert len(mailoutbox) == 1


def test_mail_waits_for_a_server_that_is_down(smtp, row, settings, closed_port):
    port, settings.EMAIL_PORT = settings.EMAIL_PORT, closed_port
    for minutes in (1, 2, 4):
        with time_machine.travel(row.due_at, tick=False):
            tasks.sweep()
            row.refresh_from_db()
            assert (row.state, row.due_at - timezone.now()) == ("waiting", timedelta(minutes=minutes))
    settings.EMAIL_PORT = port
    with time_machine.travel(row.due_at):
        tasks.sweep()
    row.refresh_from_db()
    assert (row.state, len(smtp.received)) == ("sent", 1)


def test_a_mail_that_kills_every_worker_is_given_up(row):
    for attempt in range(outbox.TRIES + 1):
        with time_machine.travel(2 * attempt * outbox.LEASE):
            outbox.claim(row.pk)
    row.refresh_from_db()
    assert (row.state, row.due_at) == ("failed", None)


def test_a_deleted_account_gets_no_mail(game, row, mailoutbox):
    delete_account(user("germany"))
    sweep(game)
    assert [message.to for message in mailoutbox] == [["gm@example.org"]]


def test_one_click_stops_that_kind_of_mail_only(game, smtp, row, settings):
    tasks.sweep()
    message = smtp.received.pop()
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    address = message["List-Unsubscribe"].strip(" <>").removeprefix(settings.SITE_URL)
    mail_program = Client(enforce_csrf_checks=True)
    assert mail_program.get(address).status_code == 200
    assert preferences.of(user("germany")).muted == []
    assert mail_program.post(address, {"List-Unsubscribe": "One-Click"}).status_code == 200
    write(game, "italy", "germany")
    tasks.sweep()
    assert smtp.received == []
    resolve(game)
    assert "germany@example.org" in [message["To"] for message in smtp.received]


def test_an_altered_link_unsubscribes_nobody(game):
    token = preferences.unsubscribe_token(user("italy"), "turn").replace("turn", "desk")
    assert Client().post(reverse("notify:unsubscribe", args=[token])).status_code == 404


def test_preferences_choose_the_mail(game, mailoutbox):
    client_of("france").post(reverse("notify:preferences"), {"topics": ["letter"]})
    client_of("germany").post(reverse("notify:preferences"))
    write(game, "italy", "france", "germany")
    resolve(game)
    assert sorted((message.to[0], "letter" in message.subject) for message in mailoutbox) == [
        ("france@example.org", True),
        ("italy@example.org", False),
    ]
