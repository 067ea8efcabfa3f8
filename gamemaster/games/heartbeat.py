"""Noticing that the server was down, so that nobody misses a turn for it."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from gamemaster.games.acts import stop_timers
from gamemaster.games.advance import move_deadline
from gamemaster.games.locks import locked, wake
from gamemaster.games.models import Game, Heartbeat, Phase

FRESH = timedelta(seconds=1)  # so that busy workers do not queue for the one row
OUTAGE = timedelta(minutes=10)
LEAST_AMENDS = timedelta(hours=12)  # players may be asleep when the server comes back


def beat() -> None:
    now = timezone.now()
    if Heartbeat.objects.filter(at__gt=now - FRESH).exists():
        return
    with transaction.atomic():
        last, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": now})
        if now - last.at > OUTAGE:
            _make_amends(last.at, now)
        last.at = max(last.at, now)
        last.save()


def _make_amends(since: datetime, now: datetime) -> None:
    running = Phase.objects.filter(game__status=Game.Status.RUNNING, state=Phase.State.OPEN)
    covered = running.filter(deadline__range=(since, now + OUTAGE))
    touched = covered | running.filter(acts__isnull=False)
    for game_id in touched.order_by("game").values_list("game", flat=True).distinct():
        with locked(game_id) as game:
            stop_timers(game.current_phase(), since)
            if phase := covered.filter(game=game).first():
                move_deadline(
                    phase, now + min(max(now - since, LEAST_AMENDS), game.schedule.period), "outage"
                )
                wake(game)
    _give_drafts_their_time(since, now)


def _give_drafts_their_time(since: datetime, now: datetime) -> None:
    """Or a draft would publish itself, though its GM could not reach it."""
    drafts = Phase.objects.filter(game__status=Game.Status.RUNNING, state=Phase.State.DRAFT)
    for game_id in drafts.order_by("game").values_list("game", flat=True):
        with locked(game_id) as game:
            drafts.filter(game=game, draft_until__gt=since).update(
                draft_until=F("draft_until") + (now - since)
            )
