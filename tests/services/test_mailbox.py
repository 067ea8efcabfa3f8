"""Orders by mail, through a real IMAP server."""

from datetime import timedelta
from email import message_from_bytes, policy
from types import SimpleNamespace

import pytest
import time_machine
from django.utils import timezone

from gamemaster.channels import connections, registry
from gamemaster.channels.mail import account
from gamemaster.channels.models import Connection
from tests.gamemaster.channels.letters import last_to, reply
from tests.gamemaster.channels.pigeon import ATTACK, read, settle, sheet
from tests.gamemaster.table import at_deadline, border_war, position, send
from tests.services.dovecot import running_dovecot
from tests.services.stack import eventually


@pytest.fixture
def dovecot(settings):
    with running_dovecot() as server:
        settings.IMAP_ACCOUNT = account.parse(server.url())
        yield server


@pytest.fixture
def game(db, dovecot, mailoutbox):
    return border_war()


def test_a_reply_is_taken_once_however_often_it_is_delivered_or_read(game, dovecot, mailoutbox):
    mail = reply(last_to(mailoutbox, "france"), "армия 1 атакува Mainz от Metz")
    dovecot.deliver(mail)
    read(game)
    assert "army 1 attack Mainz from Metz" in last_to(mailoutbox, "france").body
    send(game, "france", "buy 5 ammo")
    answers = len(mailoutbox)
    dovecot.deliver(mail)
    read(read(game))
    Connection.objects.update(memory={})
    read(game)
    assert (sheet(game).text, len(mailoutbox)) == ("buy 5 ammo", answers)
    assert Connection.objects.get().memory["last"] == 2


def test_the_mailboxs_time_counts_and_not_the_writers(game, dovecot, mailoutbox):
    game.phases.update(deadline=timezone.now() - timedelta(seconds=2))
    dovecot.deliver(reply(last_to(mailoutbox, "france"), ATTACK, Date="Mon, 1 Jan 2024 00:00:00 +0000"))
    read(game)
    assert "Nothing was saved" in last_to(mailoutbox, "france").body


def test_a_huge_mail_is_answered_without_being_fetched(game, dovecot, mailoutbox):
    mail = reply(last_to(mailoutbox, "france"), ATTACK)
    mail.add_attachment(bytes(2_000_000), maintype="image", subtype="png")
    dovecot.deliver(mail)
    read(game)
    assert "too large" in last_to(mailoutbox, "france").body


def test_the_deadline_waits_for_a_mailbox_that_is_down_and_its_mail_then_counts(game, dovecot, mailoutbox):
    dovecot.deliver(reply(last_to(mailoutbox, "france"), ATTACK))
    dovecot.process.stop()
    first = game.current_phase().deadline
    for minutes in (0, 3, 4):
        with time_machine.travel(first + timedelta(minutes=minutes), tick=False):
            settle(game)
    assert game.current_phase().deadline > first + timedelta(hours=12)
    assert any("Connection refused" in mail.body for mail in mailoutbox if mail.to == ["gm@example.org"])
    dovecot.process.start()
    with at_deadline(game):
        settle(game)
    assert position(game).provinces["mainz"].owner == "france"


def test_the_test_gives_the_servers_own_reason(game, dovecot, settings):
    assert connections.test(registry.in_game(game, "mail")).fault is None
    settings.IMAP_ACCOUNT = account.parse(dovecot.url("wrong"))
    assert "Authentication failed" in connections.explain(connections.test(registry.in_game(game, "mail")))


@pytest.mark.parametrize("scheme", ["imaps", "imap+tls"])
def test_mail_is_read_over_tls_and_only_from_a_trusted_server(
    game, dovecot, settings, monkeypatch, mailoutbox, scheme
):
    settings.IMAP_ACCOUNT = account.parse(dovecot.url(scheme=scheme))
    answer = connections.test(registry.in_game(game, "mail"))
    assert (answer.fault, "CERTIFICATE_VERIFY_FAILED" in answer.reason) == ("unreachable", True)
    monkeypatch.setenv("SSL_CERT_FILE", str(dovecot.certificate))
    dovecot.deliver(reply(last_to(mailoutbox, "france"), ATTACK))
    assert sheet(read(game)).text == ATTACK


def sent_to_france(stack):
    files = (file.read_bytes().split(b"-" * 79) for file in sorted(stack.folder.glob("sent/*")))
    mails = (message_from_bytes(raw.strip(), policy=policy.default) for file in files for raw in file)
    return [mail for mail in mails if mail["To"] == "france@example.org" and mail["Reply-To"]]


def start_and_attack_by_mail(stack, dovecot, *processes):
    stack.env |= {"IMAP_URL": dovecot.url(), "EMAIL_URL": f"filemail:///{stack.folder}/sent"}
    stack.python("table.border_war()", EMAIL_URL=stack.env["EMAIL_URL"])
    for process in processes:
        process.start()
    turn = eventually(lambda: sent_to_france(stack), "the turn's mail")[0]
    ours = SimpleNamespace(to=[turn["To"]], subject="Turn 1", body=turn.get_content(), extra_headers=turn)
    dovecot.deliver(reply(ours, ATTACK))


def expect_victory(stack):
    eventually(
        lambda: any("France takes Mainz" in m.get_content() for m in sent_to_france(stack)), "the report"
    )


@pytest.mark.parametrize("kind", ["stack", "embedded_stack"])
def test_real_processes_read_the_mailbox_before_they_resolve(kind, dovecot, request):
    stack = request.getfixturevalue(kind)
    start_and_attack_by_mail(
        stack, dovecot, *([stack.worker, stack.beat] if kind == "stack" else [stack.web])
    )
    stack.python("game = table.gm.Game.objects.get(); table.gm.close(game, game.gm, 1)")
    expect_victory(stack)


def test_a_real_server_whose_mailbox_fails_at_the_deadline_moves_it(embedded_stack, dovecot):
    """The server's clock is put forward, in steps too short to be an outage, so as not to wait."""
    stack = embedded_stack
    stack.let_clock_leap()
    start_and_attack_by_mail(stack, dovecot, stack.web)
    dovecot.process.stop()
    now = timezone.now()
    stack.transaction(
        ("UPDATE games_phase SET deadline = %s", now), ("UPDATE games_game SET due_at = %s", now)
    )
    eventually(lambda: stack.sql("SELECT 1 FROM channels_connection WHERE failures > 0"), "a failed reading")
    stack.set_clock(timedelta(minutes=4))
    eventually(lambda: stack.sql("SELECT 1 FROM games_logentry WHERE code = 'unread'"), "a new deadline")
    assert not stack.sql("SELECT 1 FROM games_report")
    dovecot.process.start()
    stack.set_clock(timedelta(minutes=12))
    eventually(lambda: stack.sql("SELECT 1 FROM games_sheet WHERE text = %s", ATTACK), "the mail's sheet")
