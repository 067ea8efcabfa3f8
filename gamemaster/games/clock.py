"""The GM's hand on the clock: moving a deadline, pausing and resuming."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import acts, chain, log, news
from gamemaster.games.locks import locked, unpublished_phase, wake
from gamemaster.games.models import Game, Phase

LONGEST_EXTENSION = timedelta(days=366)


def extend(game: Game, gm: User, opening: int, deadline: datetime) -> None:
    with locked(game) as game:
        phase = unpublished_phase(game, opening)
        if not phase.is_open:
            raise NotDone(_("“%(phase)s” has closed and is being resolved.") % {"phase": phase.name})
        if deadline <= timezone.now():
            raise NotDone(_("A deadline must be in the future."))
        if deadline > timezone.now() + LONGEST_EXTENSION:
            raise NotDone(_("A deadline must be within a year."))
        phase.deadline = deadline
        phase.save()
        news.logged_for_all(log.record(game, gm, "extended", deadline=deadline))
        wake(game)


def pause(game: Game, gm: User) -> None:
    with locked(game) as game:
        if game.status == Game.Status.RUNNING:
            game.status, game.due_at = Game.Status.PAUSED, None
            game.save()
            news.logged_for_all(log.record(game, gm, "paused"))


def resume(game: Game, gm: User) -> None:
    with locked(game) as game:
        if game.status != Game.Status.PAUSED:
            return
        phase = game.current_phase()
        acts.allow_for_pause(phase)
        phase.deadline, phase.draft_until = deadline_on_resuming(phase), draft_until_on_resuming(phase)
        phase.save()
        game.status, game.failures = Game.Status.RUNNING, 0
        game.save()
        if phase.is_open:
            news.logged_for_all(log.record(game, gm, "resumed", deadline=phase.deadline))
        else:
            news.logged_for_all(log.record(game, gm, "resumed_closed"))
        wake(game)


def deadline_on_resuming(phase: Phase) -> datetime:
    """A deadline that the GM chose stands while it is ahead. Any other leaves at least half a period."""
    if not phase.is_open or (phase.deadline > timezone.now() and _chosen_by_gm(phase)):
        return phase.deadline
    return max(phase.deadline, chain.fresh_deadline(phase.game, phase.awaiting))


def _chosen_by_gm(phase: Phase) -> bool:
    moved = phase.game.log.filter(code="extended").last()
    return moved is not None and datetime.fromisoformat(moved.values["deadline"]) == phase.deadline


def draft_until_on_resuming(phase: Phase) -> datetime | None:
    """A draft keeps the time that it had left when the game was paused."""
    paused = phase.game.log.filter(code__startswith="paused").last()
    if phase.draft_until is None or paused is None:
        return phase.draft_until
    return phase.draft_until + (timezone.now() - paused.at)
