"""Reading a mailbox or a bot's private messages. No lock is held while the service is being asked."""

import logging
from dataclasses import replace
from datetime import timedelta
from time import monotonic

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from gamemaster.channels import connections, identities, registry, sending, taking
from gamemaster.channels.models import Connection, Identity
from gamemaster.channels.protocol import Incoming, Trouble
from gamemaster.games import readings
from gamemaster.games.locks import locked, wake
from gamemaster.games.models import Game, Phase
from gamemaster.games.outages import DATABASE_AWAY
from gamemaster.notify import services
from gamemaster.notify.models import Fault
from rules.core.document import Article, Paragraph

log = logging.getLogger(__name__)
LEASE = timedelta(minutes=5)  # a worker that is silent for so long has died
SECONDS_AT_A_GO = 30
LONGEST_REST = timedelta(minutes=15)  # between tries of one that fails
FAILURES_TO_TELL = 5  # in a row, which take a quarter of an hour
# In an hour. Two programs that answer each other would never stop.
MOST_ANSWERS, MOST_ANSWERS_TO_A_STRANGER = 20, 2
CLOCK_ERROR = timedelta(minutes=5)  # between a service and this server
_BROKE = gettext_lazy("The server could not read this message. Please give your orders on the site.")


def due() -> QuerySet[Connection]:
    now, own = timezone.now(), [connection.pk for connection in registry.of_server()]
    kinds = [kind for kind, channel in registry.channels().items() if channel.fetch]
    wanted = Q(pk__in=own) | Q(game__in=Game.objects.exclude(status=Game.Status.ENDED).values("pk"))
    free = Q(claimed_until=None) | Q(claimed_until__lte=now)
    return Connection.objects.filter(wanted, free, kind__in=kinds, off=False, due_at__lte=now).order_by(
        "due_at"
    )


def poll(connection_id: int) -> None:
    began = timezone.now()
    # The update is the claim: of two workers, only one finds the row still due.
    if not due().filter(pk=connection_id).update(claimed_until=began + LEASE):
        return
    connection = Connection.objects.get(pk=connection_id)
    try:
        with connections.in_use(connection):
            finished = _read(connection)
    except Trouble as trouble:
        _failed(connection, trouble.answer(connection))
    except DATABASE_AWAY:
        raise
    except Exception:
        log.exception("Connection %s could not be read", connection_id)
        _failed(connection, services.Answer(Fault.UNREACHABLE))
    else:
        read = {"read_at": began, "due_at": timezone.now() + connection.channel.every} if finished else {}
        connections.as_it_was(connection).update(**connections.WORKING, **read, claimed_until=None)
    _wake_waiting_games(connection)


def _read(connection: Connection) -> bool:
    """False if time ran out, and the rest is for the next sweep."""
    assert connection.channel.fetch is not None
    until, messages = monotonic() + SECONDS_AT_A_GO, connection.channel.fetch(connection)
    try:
        for count, message in enumerate(messages):
            if count and monotonic() > until:
                return False
            receive(connection, message)
    finally:
        getattr(messages, "close", lambda: None)()  # so that a generator signs out now
    return True


def _failed(connection: Connection, answer: services.Answer) -> None:
    now, failures = timezone.now(), min(connection.failures + 1, 100)
    rest = answer.wait if answer.fault == Fault.BUSY else timedelta(minutes=2 ** min(failures - 1, 4))
    log.warning("Connection %s (%s): %s %s", connection.pk, connection.kind, answer.fault, answer.reason)
    connections.as_it_was(connection).update(
        failed_at=now,
        failures=failures,
        fault=answer.fault,
        reason=answer.reason,
        due_at=now + min(rest, LONGEST_REST),
        claimed_until=None,
    )
    if failures == FAILURES_TO_TELL:
        for game in _games(connection).filter(players__identities__tied_at__isnull=False).distinct():
            connections.tell_gm(game, connection, answer, f"failing {now}")


def _games(connection: Connection) -> QuerySet[Game]:
    return Game.objects.filter(
        status=Game.Status.RUNNING, pk__in=connection.identities().values("player__game")
    )


def _wake_waiting_games(connection: Connection) -> None:
    """A game that waits for a reading looks again within a minute by itself, so this only saves time."""
    soon = timezone.now() + timedelta(minutes=1)
    unresolved = (Phase.State.OPEN, Phase.State.CLOSED)
    waiting = _games(connection).filter(due_at__lte=soon, phases__state__in=unresolved)
    if connections.as_it_was(connection).filter(failed_at=None).exists():
        for game_id in waiting.values_list("pk", flat=True):
            with locked(game_id) as game:
                wake(game)


@readings.remembered()
def receive(connection: Connection, message: Incoming) -> None:
    """Takes a message and queues its answer, both or neither. One that fails holds up no other."""
    if message.arrived_at < connection.created_at - CLOCK_ERROR:
        return
    try:
        for identity in list(identities.of_sender(connection, message.sender))[:1]:
            with taking.as_read_by(identity.player.user):
                taking.work_ahead(connection, identity.player, message)
        _receive(connection, message)
    except DATABASE_AWAY:
        raise
    except Exception:
        log.exception("A message of connection %s could not be taken", connection.pk)
        _receive(connection, replace(message, text="", subject="", flaw=_BROKE))


@transaction.atomic
def _receive(connection: Connection, message: Incoming) -> None:
    known = next(iter(identities.of_sender(connection, message.sender)), None)
    tied = identities.tie(connection, f"{message.subject}\n{message.text}", message.sender, message.name)
    identity = tied or known
    if identity is None:
        if connection.game and taking.is_new(connection, message):
            _turn_away(connection, connection.game, message)
        return
    with taking.as_read_by(identity.player.user):
        if tied:
            article = identities.welcome(tied) if taking.is_new(connection, message) else None
        else:
            outcome = taking.take(connection, identity.player, message)
            article = outcome.answer if outcome else None
            if outcome and not message.flaw:
                _seen(identity, message)
        if article and _recent(connection, message) <= MOST_ANSWERS:
            occasion = f"answer {connection.taken.filter(sender=message.sender).latest('pk').pk}"
            sending.answer(connection, identity, occasion, article)


def _seen(identity: Identity, message: Incoming) -> None:
    """A forum's member may have changed their name, which is how messages to them are addressed."""
    identity.name, identity.tied_at = message.name[:254] or identity.name, identity.tied_at or timezone.now()
    identity.save(update_fields=["name", "tied_at"])


def _recent(connection: Connection, message: Incoming) -> int:
    return connection.taken.filter(sender=message.sender, at__gt=timezone.now() - timedelta(hours=1)).count()


def _turn_away(connection: Connection, game: Game, message: Incoming) -> None:
    """It does not name the game, which may be unlisted."""
    if _recent(connection, message) <= MOST_ANSWERS_TO_A_STRANGER:
        with translation.override(game.language):
            text = _(
                "Nothing was saved, since this account is tied to no seat. Send the code that your GM gave "
                "you. A code works once, for two weeks."
            )
            sending.answer_stranger(connection, message, Article("Gamemaster", (Paragraph(text),)))
