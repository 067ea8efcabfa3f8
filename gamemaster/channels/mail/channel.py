"""The mail channel: replies from the mailbox, receipts, and what the turn's mail gains."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import getaddresses, parseaddr
from hashlib import sha256

from django.conf import settings
from django.core import mail as outgoing
from django.utils.translation import gettext_lazy as _

from gamemaster.channels import briefings, receipts, writing
from gamemaster.channels.mail import imap, replies, tokens
from gamemaster.channels.models import Connection, Identity
from gamemaster.channels.protocol import Channel, Incoming, Outgoing, Trouble
from gamemaster.channels.taking import as_read_by
from gamemaster.errors import NotDone
from gamemaster.games.models import Game, Player
from gamemaster.games.outages import DATABASE_AWAY
from gamemaster.games.roles import Role
from gamemaster.notify import smtp
from gamemaster.notify.mail import composed
from gamemaster.notify.models import Fault, Outbox

log = logging.getLogger(__name__)
ANSWERABLE = ("turn", "move", "reminder", "seated")  # kinds of notice
NO_REPLY = _("That mail did not answer one of this game's, or its reply address no longer works.")
WRONG_SENDER = _("A reply to your mail came from another address. Orders count only from this one.")
TOO_LARGE = _("That mail is too large. Send it without attachments.")


def check(connection: Connection) -> None:
    with imap.opened(settings.IMAP_ACCOUNT):
        pass


def fetch(connection: Connection) -> Iterator[Incoming]:
    for fetched in imap.unread(settings.IMAP_ACCOUNT, connection.memory, connection.created_at):
        try:
            message = understand(connection, fetched)
        except DATABASE_AWAY:
            raise
        except Exception as error:  # anyone can send a malformed mail, and it must not block the rest
            log.warning("A mail could not be parsed: %s", type(error).__name__)
            continue
        if message:
            yield message


def understand(connection: Connection, fetched: imap.Fetched) -> Incoming | None:
    """None for mail that gets no answer. No answer ever goes to an address that a mail itself names."""
    mail = message_from_bytes(fetched.raw, policy=policy.default)
    if replies.is_automatic(mail):
        return None
    writers = [address.lower() for _name, address in getaddresses([_header(mail, "from")])]
    found = tokens.found_in(_header(mail, "to", "cc", "delivered-to", "in-reply-to"))
    found = found or tokens.found_in(_header(mail, "references"))[-1:]
    seats = connection.identities().filter(player__in=[token.player for token in found[:10]])
    sealed = [
        (t, its) for its in seats for t in found if t.player == its.player_id and tokens.is_sealed(t, its)
    ]
    if len({identity for _token, identity in sealed}) != 1:
        return _without_token(connection, writers, found, fetched)
    token, identity = min(sealed, key=lambda pair: pair[0].opening)
    message = Incoming(
        id=_header(mail, "message-id").strip() or sha256(fetched.raw).hexdigest(),
        sender=identity.sender,
        text="",
        arrived_at=fetched.arrived_at,
        opening=token.opening,
    )
    if writers != [tokens.address_of(identity.player)]:
        return replace(message, flaw=WRONG_SENDER)
    if not fetched.whole:
        return replace(message, flaw=TOO_LARGE)
    ours = (settings.IMAP_ACCOUNT.address, parseaddr(settings.DEFAULT_FROM_EMAIL)[1])
    with as_read_by(identity.player.user):
        try:
            return replace(message, text=replies.own_text(replies.body(mail), ours))
        except NotDone as refusal:
            return replace(message, flaw=str(refusal))


def _header(mail: EmailMessage, *names: str) -> str:
    return " ".join(" ".join(str(value).split()) for name, value in mail.raw_items() if name.lower() in names)


def _without_token(
    connection: Connection, writers: list[str], found: list[tokens.Token], fetched: imap.Fetched
) -> Incoming | None:
    """A player is sent a mail that they can answer. Since anyone can forge a sender, only one an hour."""
    playing = {"game__status__in": (Game.Status.RUNNING, Game.Status.PAUSED), "left_at": None}
    known = connection.identities().filter(name__in=writers[:1]).values("player")
    seats = Player.objects.filter(**playing).order_by("-pk")
    for player in (*seats.filter(pk__in=[token.player for token in found[:10]]), *seats.filter(pk__in=known)):
        if (address := tokens.address_of(player)) and [address] == writers:
            sender, at = tokens.identity_of(player).sender, fetched.arrived_at
            return Incoming(id=f"stray {at:%F %H}", sender=sender, text="", arrived_at=at, flaw=NO_REPLY)
    return None


def send(connection: Connection, message: Outgoing) -> str:
    identity = connection.identities().get(sender=message.to)
    if not (address := tokens.address_of(identity.player)):
        raise Trouble(Fault.REJECTED)
    headers = tokens.headers(identity, receipts.marked_opening(message.subject) or 0, message.id)
    headers |= {"Auto-Submitted": "auto-replied", "X-Auto-Response-Suppress": "All"}
    body = f"{replies.marker()}\n\n{message.text}\n"
    try:
        outgoing.EmailMessage(message.subject, body, to=[address], headers=headers).send()
    except OSError as error:
        raise Trouble(
            Fault.REJECTED if smtp.refused_for_good(error) else Fault.UNREACHABLE, str(error)
        ) from None
    return ""


@composed.listen
def invite_reply(row: Outbox, role: Role, message: outgoing.EmailMessage) -> None:
    """Only a mailbox that has answered before gets the private report."""
    if not (settings.IMAP_ACCOUNT and row.kind in ANSWERABLE and role.player and role.phase):
        return
    faction, paragraphs = role.player.faction, [str(message.body)]
    answerable = briefings.takes_orders(role.phase, faction)
    if answerable:
        Connection.objects.get_or_create(game=None, kind=tokens.KIND)  # it reads no mail older than itself
        identity = tokens.identity_of(role.player)
        mail_id = message.extra_headers["Message-ID"].strip("<").partition("@")[0][:12]
        message.extra_headers |= tokens.headers(identity, role.phase.opening, mail_id)
        paragraphs = [replies.marker(), briefings.how_to_reply().text, *paragraphs]
    answered = Identity.objects.filter(
        player=role.player, kind=tokens.KIND, name=tokens.address_of(role.player)
    )
    if row.report and not row.report.superseded and answered.exclude(tied_at=None).exists():
        notice, rule, footer = paragraphs.pop().rpartition("\n\n-- \n")
        report = writing.text(briefings.private_report(row.report, faction, briefed=False))
        paragraphs += [notice, report + rule + footer]
    message.body = "\n\n".join(paragraphs)


CHANNEL = Channel(
    kind=tokens.KIND,
    name=_("Mail"),
    markup="plain",
    limit=writing.WHOLE,
    every=timedelta(minutes=1),
    by_code=False,
    available=lambda: settings.IMAP_ACCOUNT is not None,
    check=check,
    fetch=fetch,
    send=send,
)
