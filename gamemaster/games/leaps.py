"""Undoing a leap of the server's clock, once the clock has come back."""

from datetime import datetime, timedelta

from django.apps import apps
from django.core.cache import cache
from django.db import transaction
from django.db.models import DateTimeField, F

from gamemaster.games.advance import move_deadline
from gamemaster.games.chain import fresh_deadline
from gamemaster.games.locks import locked, wake
from gamemaster.games.models import Act, Game, Heartbeat, Phase
from rules.core.phase import STOPPED


def undo(landed_at: datetime, length: timedelta, soonest: datetime) -> None:
    """The clock had leapt to `landed_at`. No deadline is brought forward to before `soonest`."""
    in_play = Game.objects.filter(status__in=(Game.Status.RUNNING, Game.Status.PAUSED))
    deadlines = {game.pk: _true_deadline(game.current_phase(), landed_at) for game in in_play.order_by("pk")}
    _set_back_stops(landed_at, length)
    _set_back_rows(landed_at, length)
    for game_id, deadline in deadlines.items():
        with locked(game_id) as game:
            phase = game.current_phase()
            if deadline and max(deadline, soonest) < phase.deadline and phase.is_open:
                move_deadline(phase, max(deadline, soonest), "clock_back")
            wake(game)
    transaction.on_commit(cache.clear)  # rate limits, and whatever else was to expire by that clock


def _true_deadline(phase: Phase, landed_at: datetime) -> datetime | None:
    """None if it was not set by the wrong clock."""
    game = phase.game
    if game.practice:
        return None
    if phase.opened_at < landed_at:
        moves = (entry for entry in game.log.filter(at__gte=landed_at) if "deadline" in entry.values)
        if (first := next(moves, None)) is None:
            return None
        if "was" in first.values:
            return datetime.fromisoformat(first.values["was"])
    return fresh_deadline(game, phase.awaiting)


def _set_back_stops(landed_at: datetime, length: timedelta) -> None:
    """A stop of the timers has its beginning among its values."""
    for stop in Act.objects.filter(kind=STOPPED, at__gte=landed_at):
        if (since := datetime.fromisoformat(stop.values["since"])) >= landed_at:
            stop.values = {"since": (since - length).isoformat()}
            stop.save()


def _set_back_rows(landed_at: datetime, length: timedelta) -> None:
    """Every time that the wrong clock wrote, on any floor: or mail and mailboxes would wait for it.

    A model's `CHOSEN_TIMES` are those that people or a schedule name, which no clock has written.
    """
    for model in apps.get_models():
        if model.__module__.startswith("gamemaster.") and model is not Heartbeat:
            chosen = getattr(model, "CHOSEN_TIMES", ())
            for field in model._meta.fields:
                if isinstance(field, DateTimeField) and field.name not in chosen:
                    written = model._base_manager.filter(**{f"{field.name}__gte": landed_at})
                    written.update(**{field.name: F(field.name) - length})
