"""Noticing that sheets could not be saved, or that the clock leapt, so that nobody misses a turn for it."""

from contextlib import suppress
from datetime import datetime, timedelta
from secrets import token_bytes

from django.conf import settings
from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Least
from django.utils import timezone

from gamemaster.games import leaps, outages
from gamemaster.games.acts import stop_timers
from gamemaster.games.advance import move_deadline
from gamemaster.games.locks import locked, wake
from gamemaster.games.models import Game, Heartbeat, Phase

FRESH = timedelta(seconds=1)  # so that busy workers do not queue for the one row
SKEW = timedelta(minutes=1)  # between the clocks of a server's machines
OUTAGE = timedelta(minutes=10)  # without a sweep. A failure to write is an outage however short it is
LEAST_AMENDS = timedelta(hours=12)  # players may be asleep when the server comes back
GAPS_KEPT = 20
BALLAST = 256 * 1024  # bytes, more than a sheet takes: a full disk may still have room for one small row


def beat() -> None:
    now, failing_since = timezone.now(), outages.since()
    try:
        if failing_since or not Heartbeat.objects.filter(at__range=(now - FRESH, now + SKEW)).exists():
            _beat()
    except outages.DATABASE_AWAY as error:
        if outages.stops_saves(error):
            outages.note(now - timedelta(seconds=settings.SWEEP_SECONDS))
        raise


def after_restart() -> None:
    """For the embedded server as it starts: no sheet could be saved since its last sweep."""
    if last := Heartbeat.objects.first():
        outages.note(last.at)
        with suppress(*outages.DATABASE_AWAY):  # then it serves pages, and the sweeps go on trying
            beat()


@transaction.atomic
def _beat() -> None:
    last, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": timezone.now()})
    now, failing_since = timezone.now(), outages.since()
    since = failing_since
    if now < last.at - SKEW:
        _come_back(last, now)
    elif now - last.at > OUTAGE:
        last.gaps = [*last.gaps, [last.at.timestamp(), now.timestamp()]][-GAPS_KEPT:]
        since = min(since or last.at, last.at)
    if since and since <= now:
        _make_amends(since, now)
    if failing_since:
        transaction.on_commit(outages.end)
    last.at, last.ballast = max(last.at, now), token_bytes(BALLAST if failing_since else 0)
    last.save()


def _come_back(last: Heartbeat, now: datetime) -> None:
    """If the clock is back inside what looked like an outage, then that was a leap of the clock."""
    leapt = [gap for gap in last.gaps if gap[0] - OUTAGE.total_seconds() <= now.timestamp() < gap[1]]
    if leapt:
        landed_at = datetime.fromtimestamp(leapt[0][1], now.tzinfo)
        leaps.undo(landed_at, last.at - now, soonest=now + LEAST_AMENDS)
    last.at, last.gaps = now, [gap for gap in last.gaps if gap[1] <= now.timestamp()]


def _make_amends(since: datetime, now: datetime) -> None:
    running = Phase.objects.filter(game__status=Game.Status.RUNNING, state=Phase.State.OPEN)
    covered = running.filter(deadline__range=(since, now + OUTAGE))
    touched = covered | running.filter(acts__isnull=False)
    for game_id in touched.order_by("game").values_list("game", flat=True).distinct():
        with locked(game_id) as game:
            stop_timers(game.current_phase(), since)
            if phase := covered.filter(game=game).first():
                amends = min(max(now - since, LEAST_AMENDS), game.schedule.period)
                move_deadline(phase, now + amends, "outage", was=phase.deadline)
                wake(game)
    _give_drafts_their_time(since, now)


def _give_drafts_their_time(since: datetime, now: datetime) -> None:
    """Or a draft would publish itself, though its GM could not reach it."""
    drafts = Phase.objects.filter(game__status=Game.Status.RUNNING, state=Phase.State.DRAFT)
    for game_id in drafts.order_by("game").values_list("game", flat=True):
        with locked(game_id) as game:
            whole_review = Value(now + timedelta(hours=game.review_hours))
            drafts.filter(game=game, draft_until__gt=since).update(
                draft_until=Least(F("draft_until") + (now - since), whole_review)
            )
