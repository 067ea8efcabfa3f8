"""A turn is resolved only once its players' mailboxes have been read, or have been given long enough."""

from datetime import datetime, timedelta

from django.db.models import Max

from gamemaster import jobs
from gamemaster.channels import connections, registry
from gamemaster.channels.models import Connection, Identity
from gamemaster.games import advance, log, news
from gamemaster.games.heartbeat import LEAST_AMENDS
from gamemaster.games.locks import closed_at
from gamemaster.games.models import Phase
from gamemaster.notify.models import Fault
from gamemaster.notify.services import Answer
from rules.core.phase import Ending

LOOK_AGAIN = timedelta(seconds=30)
PATIENCE = timedelta(minutes=3)  # with a service that fails at the deadline
LONGEST_SILENCE = timedelta(minutes=30)  # with a reading that neither ends nor fails
MOST_MOVES = 2  # of one deadline


def wait_for_messages(phase: Phase, now: datetime) -> datetime | None:
    """When to look again, or none if the phase may be resolved. It calls no service itself."""
    at_deadline = phase.is_open and now >= phase.deadline
    ending = phase.awaiting.ending
    if ending is Ending.SETTLED or (ending is Ending.SUBMISSION and not at_deadline):
        return None
    if not (used := _used_in(phase)):
        return None
    end = closed_at(phase) if at_deadline or not phase.is_open else _last_saved(phase)
    unread = [its for its in used if its.read_at is None or its.read_at < end]
    # Where everyone is ready, or the GM has closed the turn, one try is enough.
    patience = PATIENCE if at_deadline else timedelta(0)
    if hopeful := [its for its in unread if not _has_failed(its, end, patience, now)]:
        _ask_for_reading(hopeful, now)
        return now + LOOK_AGAIN
    return _give_up(phase, unread[0], now, at_deadline=at_deadline) if unread else None


advance.LAST_CALLS.append(wait_for_messages)


def _used_in(phase: Phase) -> list[Connection]:
    """Those by which a player of this game may have written."""
    seated = Identity.objects.filter(player__game=phase.game, player__left_at=None)
    if not (kinds := set(seated.values_list("kind", flat=True))):
        return []
    return [its for its in registry.of_game(phase.game) if its.kind in kinds and its.channel.fetch]


def _last_saved(phase: Phase) -> datetime:
    """When the last player became ready."""
    return phase.sheets.aggregate(at=Max("saved_at"))["at"] or phase.opened_at


def _has_failed(connection: Connection, end: datetime, patience: timedelta, now: datetime) -> bool:
    failed = connection.failed_at is not None and connection.failed_at >= end + patience
    return connection.off or failed or now >= end + LONGEST_SILENCE


def _ask_for_reading(unread: list[Connection], now: datetime) -> None:
    """At once, but not more often than this for one that fails, nor while it asks for a pause."""
    for its in unread:
        at = max(now, its.failed_at + LOOK_AGAIN) if its.failed_at else now
        Connection.objects.filter(pk=its.pk, due_at__gt=at).exclude(fault=Fault.BUSY).update(due_at=at)
    jobs.hasten(connections.SWEEP)


def _give_up(phase: Phase, connection: Connection, now: datetime, *, at_deadline: bool) -> datetime | None:
    """Moves the deadline as an outage does, or at last lets the phase close. The GM is told of either."""
    game, channel = phase.game, str(connection.channel.name)
    answer = Answer(Fault(connection.fault or Fault.UNREACHABLE), reason=connection.reason)
    connections.tell_gm(game, connection, answer, f"deadline {phase.opening}")
    if at_deadline and game.log.filter(code="unread", at__gte=phase.opened_at).count() < MOST_MOVES:
        advance.move_deadline(phase, now + min(LEAST_AMENDS, game.schedule.period), "unread", channel=channel)
        return now
    if not game.log.filter(code="closed_unread", at__gt=phase.opened_at).exists():  # it may be tried again
        entry = log.record(game, None, "closed_unread", phase=phase.awaiting.name, channel=channel)
        news.logged_for_gm(entry)
    return None
