"""The one lock that orders, resolution and the GM all take."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster import jobs
from gamemaster.errors import NotDone
from gamemaster.games import arrivals
from gamemaster.games.models import Game, Phase, Player
from rules.core.records import Refusal

ADVANCE = "gamemaster.games.tasks.advance_game"


@contextmanager
def locked(game: Game | int) -> Iterator[Game]:
    """A transaction, and the game as it is now that nobody else can change it."""
    with transaction.atomic():
        fresh = Game.objects.select_for_update(no_key=True).get(pk=game if isinstance(game, int) else game.pk)
        try:
            yield fresh
        except Refusal as refusal:
            raise NotDone(fresh.words.explain(refusal.cause)) from refusal


@contextmanager
def locked_if_due(game_id: int) -> Iterator[Game | None]:
    """None if there is no work in the game now."""
    with transaction.atomic():
        yield due_games().select_for_update(no_key=True).filter(pk=game_id).first()


@contextmanager
def snapshot() -> Iterator[None]:
    """For long reading. It sees the database as it is at one moment, and holds up no writer."""
    if connection.in_atomic_block:
        yield
        return
    how = "ISOLATION LEVEL REPEATABLE READ" if connection.vendor == "postgresql" else "DEFERRED"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {how}")  # on SQLite, `atomic` would take the write lock
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


@contextmanager
def sole_worker(game_id: int) -> Iterator[bool]:
    """Whether no other worker has the game. It stops no save, and ends with a worker that is killed."""
    if connection.vendor != "postgresql":
        yield True  # the embedded server has one thread for turns
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [game_id])
        (ours,) = cursor.fetchone()
    try:
        yield ours
    finally:
        if ours:
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [game_id])


def due_games() -> QuerySet[Game]:
    return Game.objects.filter(status=Game.Status.RUNNING, due_at__lte=timezone.now())


def with_people() -> Exists:
    """For a query of games: those that are not played by bots alone."""
    return Exists(Player.objects.filter(game=OuterRef("pk"), left_at=None, user__isnull=False))


def wake(game: Game) -> None:
    """Has a worker look at a locked game, since something that it waits for may have changed."""
    if game.status == Game.Status.RUNNING:
        game.due_at = timezone.now()
        game.save(update_fields=["due_at"])
        jobs.hasten(ADVANCE, game.pk)


def unpublished_phase(game: Game, opening: int | None = None) -> Phase:
    """The phase in play, which must be the one that the caller's form names."""
    if not game.in_play:
        raise NotDone(_("The game has ended.") if game.outcome else _("The game has not started."))
    phase = game.current_phase()
    if opening not in (None, phase.opening):
        raise NotDone(
            _("The game has moved on since this page was loaded: it is now at “%(phase)s”.")
            % {"phase": phase.name}
        )
    return phase


def closed_at(phase: Phase) -> datetime:
    """Its deadline, unless the GM has closed it sooner."""
    if phase.is_open:
        return phase.deadline
    entry = phase.game.log.filter(code="closed", at__gte=phase.opened_at).last()
    return min(entry.at, phase.deadline) if entry else phase.deadline


def open_phase(game: Game, opening: int | None = None, arrived_at: datetime | None = None) -> Phase:
    """The phase in play, if it still takes input. A paused game's deadline does not run.

    A request, or a message that lay in a mailbox, is judged by when it arrived, until the phase is resolved.
    """
    phase, arrived_at = unpublished_phase(game, opening), arrived_at or arrivals.of_request()
    if arrived_at and phase.state != Phase.State.DRAFT and arrived_at < closed_at(phase):
        return phase
    if not phase.is_open or (game.status == Game.Status.RUNNING and phase.deadline <= timezone.now()):
        raise NotDone(_("“%(phase)s” has closed and is being resolved.") % {"phase": phase.name})
    return phase
