"""Whether sheets are being saved and turns are being resolved. The answer is public, so it names no game."""

from datetime import datetime

from django.conf import settings
from django.db import Error as DatabaseError
from django.db.models import Min
from django.db.models.functions import Coalesce
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamemaster.games import outages
from gamemaster.games.models import Game, Heartbeat, Phase

LATE_SECONDS = 300
UNPUBLISHED = (Phase.State.OPEN, Phase.State.CLOSED, Phase.State.DRAFT)


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    try:
        database, overdue, sweep = "up", most_overdue(), since_sweep()
    except DatabaseError:
        database, overdue, sweep = "down", None, None
    broker, saves = broker_state(), "down" if database == "down" or outages.since() else "up"
    ok = "down" not in (saves, broker) and max(overdue or 0, sweep or 0) <= LATE_SECONDS
    found = {"database": database, "broker": broker, "overdue_seconds": overdue, "sweep_seconds": sweep}
    return JsonResponse({"ok": ok, **found, "saves": saves}, status=200 if ok else 503)


def most_overdue() -> int:
    """A failing game puts off its `due_at`, so its phase's own time counts too."""
    waiting = Phase.objects.filter(state__in=UNPUBLISHED, game__status=Game.Status.RUNNING)
    earliest = waiting.aggregate(phase=Min(Coalesce("draft_until", "deadline")), game=Min("game__due_at"))
    return max((_age(time) for time in earliest.values() if time), default=0)


def since_sweep() -> int | None:
    """None before the first. A sweep that seems to lie ahead is as bad as an old one."""
    last = Heartbeat.objects.first()
    return int(abs(timezone.now() - last.at).total_seconds()) if last else None


def _age(time: datetime) -> int:
    return max(0, int((timezone.now() - time).total_seconds()))


def broker_state() -> str:
    if not settings.REDIS_URL:
        return "embedded"
    import redis  # here, since the embedded server would pay 20 MB for it

    try:
        with redis.Redis.from_url(settings.REDIS_URL, **settings.REDIS_PATIENCE) as broker:
            broker.ping()
    except redis.RedisError:
        return "down"
    return "up"
