"""Private messages and public reports, on their way through the outbox to a channel."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone, translation

from gamemaster.channels import briefings, connections, receipts, registry, writing
from gamemaster.channels.models import Connection, Identity
from gamemaster.channels.protocol import Incoming, Outgoing, Trouble
from gamemaster.channels.taking import as_read_by, is_seated
from gamemaster.games.advance import waiting_for
from gamemaster.games.models import Game, Report
from gamemaster.notify import notices, outbox, services, webhooks
from gamemaster.notify.models import Fault, Outbox, Webhook
from gamemaster.reports import posts
from rules.core.document import Article, Heading

KIND = "channel"  # of outbox rows
State = Outbox.State


def queue(connection: Connection, identity: Identity, occasion: str, **fields: Any) -> None:
    """Without `parts` it is worded when it is sent: its `report`, and how the turn stands then."""
    player, values = identity.player, {"connection": connection.pk, "identity": identity.pk}
    values |= fields.pop("values", {})
    key = f"{identity.pk} {occasion}"
    notices.add([Outbox(game=player.game, user=player.user, kind=KIND, key=key, values=values, **fields)])


def answer(connection: Connection, identity: Identity, occasion: str, article: Article) -> None:
    """It goes out under the mark of the phase that it is about, so a reply to it is for that phase."""
    game, faction = Game.objects.get(pk=identity.player.game_id), identity.player.faction
    phase = game.phases.last()
    # The service is back, so what is ahead of this answer need not sit out its back-off.
    ahead = game.outbox.filter(kind=KIND, key__startswith=f"{identity.pk} ", state=State.WAITING)
    ahead.exclude(fault=Fault.BUSY).update(due_at=timezone.now())
    if phase and receipts.marked_opening(article.title) not in (None, phase.opening):
        queue(connection, identity, occasion, **_worded(connection, article, article.title))
        return
    if briefings.takes_orders(phase, faction):
        article = article.but(blocks=(*article.blocks, briefings.how_to_reply()))
    subject = receipts.title(phase, faction) if phase else " ".join(game.title.split())
    queue(connection, identity, occasion, **_worded(connection, article, subject))


def answer_stranger(connection: Connection, message: Incoming, article: Article) -> None:
    """Somebody with no seat, who is told nothing that is not public."""
    fields = _worded(connection, article, " ".join(article.title.split()))
    fields["values"] |= {"connection": connection.pk, "to": [message.sender, message.name, message.thread]}
    assert connection.game is not None
    notices.add([Outbox(game=connection.game, kind=KIND, key=f"stranger-{message.sender} ", **fields)])


def _worded(connection: Connection, article: Article, subject: str) -> dict[str, Any]:
    channel = connection.channel
    parts = writing.parts(article, channel.markup, channel.limit, channel.extras)
    return {"parts": parts, "values": {"subject": subject}}


@outbox.sends(KIND)
def deliver(row: Outbox) -> None:
    """Part by part. A private message that may not have arrived is sent again."""
    connection = next((its for its in registry.of_game(row.game) if its.pk == row.values["connection"]), None)
    identity = connection and connection.identities().filter(pk=row.values.get("identity", 0)).first()
    if connection is None or not ((identity and is_seated(identity.player)) or "to" in row.values):
        outbox.finish(row, State.DROPPED)
        return
    ahead = row.game.outbox.filter(kind=KIND, key__startswith=row.key.split()[0] + " ", pk__lt=row.pk)
    if ahead.exclude(due_at=None).exists():  # or an old receipt could arrive after a newer one
        outbox.put_off(row, timedelta(seconds=10))
        return
    if identity and not row.parts:
        _word(row, connection, identity)
    if not row.parts or (row.report and row.report.superseded):
        outbox.finish(row, State.DROPPED)
    while row.state == State.SENDING:
        _send_part(row, connection, identity or None)


def _word(row: Outbox, connection: Connection, identity: Identity) -> None:
    """No parts, if it is no longer news."""
    game, faction = row.game, identity.player.faction
    phase = game.current_phase()
    current = phase.opening == row.values["opening"]
    if row.values.get("reminder"):
        current = current and phase.is_open and faction in waiting_for(phase)
    if not (current or row.report):
        return
    with as_read_by(identity.player.user):
        article = briefings.private_report(row.report, faction) if row.report else None
        if current:
            status = briefings.status(game, faction)
            hint = (briefings.how_to_reply(),) if briefings.takes_orders(phase, faction) else ()
            before = (*article.blocks, Heading(phase.name)) if article else ()
            article = Article((article or status).title, (*before, *status.blocks, *hint))
        assert article is not None
        about = phase if current else game.phases.filter(opening=row.values["opening"]).latest("serial")
        fields = _worded(connection, article, receipts.title(about, faction))
    row.parts, row.values = fields["parts"], row.values | fields["values"]
    Outbox.objects.filter(pk=row.pk).update(parts=row.parts, values=row.values)


def _send_part(row: Outbox, connection: Connection, identity: Identity | None) -> None:
    subject, send = row.values["subject"], connection.channel.send
    assert send is not None
    if identity:
        to, name, thread = identity.sender, identity.name, identity.thread * (identity.subject == subject)
    else:
        to, name, thread = row.values["to"]
    message = Outgoing(
        to=to, name=name, subject=subject, text=row.parts[0], thread=thread, id=f"{row.pk}-{row.parts_done}"
    )
    try:
        with connections.in_use(connection), as_read_by(row.user or row.game.gm):
            thread = send(connection, message)
    except Trouble as trouble:
        if identity and trouble.fault in (Fault.GONE, Fault.CLOSED):  # the next try starts a conversation
            Identity.objects.filter(pk=identity.pk).update(thread="")
        _failed(row, connection, trouble.answer(connection))
        return
    if identity:
        identity.subject, identity.thread = subject, thread
        Identity.objects.filter(pk=identity.pk).update(subject=subject, thread=thread)
    row.parts, row.parts_done, row.failures, row.fault = row.parts[1:], row.parts_done + 1, 0, ""
    if row.parts:
        outbox.hold(row)
    else:
        outbox.finish(row, State.SENT)


@transaction.atomic
def _failed(row: Outbox, connection: Connection, answer: services.Answer) -> None:
    row.fault, row.reason = answer.fault or "", answer.reason
    if answer.fault == Fault.BUSY:
        outbox.put_off(row, answer.wait)
    elif answer.fault == Fault.REJECTED:
        outbox.finish(row, State.FAILED)
    else:
        outbox.back_off(row)
    if row.state == State.FAILED and row.user:
        connections.tell_gm(
            row.game, connection, answer, f"unsent {row.pk}", player=row.game.name_of(row.user)
        )


def _report_parts(report: Report, webhook: Webhook) -> list[str]:
    channel, game = webhook.connection.channel, report.game
    with translation.override(game.language):
        limit = min(channel.limit, game.forum_limit)
        return posts.parts(report, channel.markup, limit, channel.extras or game.forum_extras)


def _post(webhook: Webhook, text: str) -> services.Answer:
    connection = webhook.connection
    assert connection.channel.post is not None
    try:
        with connections.in_use(connection):
            connection.channel.post(connection, text)
    except Trouble as trouble:
        return trouble.answer(connection)
    return services.Answer()


webhooks.POSTERS[Webhook.Service.BOT] = webhooks.Poster(_report_parts, _post)
