"""The mail channel, with a list for a mailbox. `tests/services/test_mailbox.py` has a real one."""

import pytest
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.channels import identities
from gamemaster.channels.mail import account, imap
from tests.gamemaster.channels.letters import last_to, reply
from tests.gamemaster.channels.pigeon import ATTACK, read, settle, sheet
from tests.gamemaster.reports.reading import SECRET_WAR
from tests.gamemaster.reports.test_secrets import MARKERS, markers_in
from tests.gamemaster.table import resolve, send, started


@pytest.fixture
def mailbox(settings, monkeypatch):
    settings.IMAP_ACCOUNT, mails = account.parse("imaps://orders%40example.org:zzkey@mail.example.org"), []
    monkeypatch.setattr(imap, "unread", lambda *_: iter(mails))
    return mails


@pytest.fixture
def game(db, mailbox, mailoutbox):
    return started("france", "germany", case=SECRET_WAR)


@pytest.fixture
def post(game, mailbox, mailoutbox):
    """Delivers a mail, and gives the mails that answer it."""

    def deliver(mail, whole=True):
        before = len(mailoutbox)
        mailbox.append(imap.Fetched(mail if isinstance(mail, bytes) else bytes(mail), timezone.now(), whole))
        read(game)
        return mailoutbox[before:]

    return deliver


@pytest.mark.parametrize("lost", [{}, {"To": "orders@example.org"}, {"In_Reply_To": ""}])
def test_a_reply_is_the_sheet_and_a_reply_to_its_receipt_replaces_it(game, post, mailoutbox, lost):
    [receipt] = post(reply(last_to(mailoutbox, "france"), ATTACK, **lost))
    assert (sheet(game).text, receipt.to) == (ATTACK, ["france@example.org"])
    assert receipt.extra_headers["Auto-Submitted"] == "auto-replied"
    post(reply(receipt, "thanks", **lost))
    assert sheet(game).text == ATTACK
    post(reply(receipt, "buy 5 ammo\nready", **lost))
    assert (sheet(game).text, sheet(game).ready) == ("buy 5 ammo", True)


def test_a_reply_to_an_earlier_turns_mail_is_refused_and_the_refusal_can_be_answered(game, post, mailoutbox):
    old = last_to(mailoutbox, "france")
    settle(resolve(game))
    [refusal] = post(reply(old, ATTACK, To=last_to(mailoutbox, "france").extra_headers["Reply-To"]))
    assert "You answered a message about “Turn 1" in refusal.body
    assert sheet(game) is None
    post(reply(refusal, ATTACK))
    assert sheet(game).text == ATTACK


def test_the_token_and_the_address_are_both_needed_and_only_the_player_is_answered(game, post, mailoutbox):
    turn = last_to(mailoutbox, "france")
    [warning] = post(reply(turn, ATTACK, From='"france@example.org" <germany@example.org>'))
    assert (warning.to, "another address" in warning.body) == (["france@example.org"], True)
    bare = {"To": "orders@example.org", "In_Reply_To": ""}
    [hint] = post(reply(turn, ATTACK, **bare))
    assert "did not answer" in hint.body
    assert post(reply(turn, ATTACK, From="stranger@example.org", **bare)) == []
    assert sheet(game) is None


def test_a_token_can_be_voided(game, post, mailoutbox):
    turn = last_to(mailoutbox, "france")
    identities.untie(game.holders().get(faction="france"))
    [hint] = post(reply(turn, ATTACK))
    assert sheet(game) is None
    post(reply(hint, ATTACK))
    assert sheet(game).text == ATTACK


@pytest.mark.parametrize(
    "header", [{"Auto_Submitted": "auto-replied"}, {"Precedence": "bulk"}, {"Return_Path": "<>"}]
)
def test_automatic_mail_is_ignored(game, post, mailoutbox, header):
    assert post(reply(last_to(mailoutbox, "france"), ATTACK, **header)) == []
    assert sheet(game) is None


def test_a_malformed_or_huge_mail_holds_up_no_other(game, post, mailoutbox):
    turn = last_to(mailoutbox, "france")
    assert post(b'From: "\xff\nContent-Type: multipart/;*=\n\n\0') == []
    assert "too large" in post(reply(turn, "buy 5 ammo"), whole=False)[0].body
    post(reply(turn, ATTACK))
    assert sheet(game).text == ATTACK


def test_a_secret_goes_only_to_the_mailbox_that_has_answered(game, post, mailoutbox):
    post(reply(last_to(mailoutbox, "france"), f"{ATTACK}\ntrain land 3\nxyzzy 1"))
    send(game, "germany", "plugh")
    settle(resolve(game))
    assert markers_in(last_to(mailoutbox, "france").body) == list(MARKERS[:3])
    assert markers_in("".join(mail.body for mail in mailoutbox if mail.to != ["france@example.org"])) == []
    User.objects.filter(username="france").update(email="new@example.org")
    settle(resolve(game, france="xyzzy"))
    assert markers_in(last_to(mailoutbox, "new").body) == []
