"""When a request arrived, and which saves are still under way. A game's clock waits for those."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime, timedelta
from functools import cache
from operator import methodcaller
from secrets import token_hex
from typing import TYPE_CHECKING, Any, cast

from django.conf import settings
from django.utils import timezone

from gamemaster.jobs import REST_SECONDS
from gamemaster.processes import in_first_process

if TYPE_CHECKING:
    from redis import Redis

log = logging.getLogger(__name__)
PATIENCE = timedelta(minutes=2)  # with one save
LEASE_SECONDS = 10
ANY_GAME = "*"  # for a save whose address does not name its game
SECONDS_TO_WAIT, SECONDS_BETWEEN_LOOKS = 1.0, 0.02
_KEY = "saves under way"

_arrived: ContextVar[datetime | None] = ContextVar("arrived", default=None)
_under_way: set[str] = set()  # this process's tickets
_resting_until = 0.0


@contextmanager
def arrived(at: datetime) -> Iterator[None]:
    """Whatever is saved inside is judged by that time."""
    token = _arrived.set(at)
    try:
        yield
    finally:
        _arrived.reset(token)


def of_request() -> datetime | None:
    return _arrived.get()


def begin(code: str) -> tuple[str, datetime]:
    """A save has arrived whole. Gives its ticket, which the caller must `finish`, and the time."""
    at = timezone.now()
    ticket = f"{code} {at.isoformat()} {token_hex(8)}"
    _under_way.add(ticket)
    if _is_shared():
        _keep_renewing()
        _in_redis(lambda shared: shared.zadd(_KEY, {ticket: time.time()}))
    return ticket, at


def finish(ticket: str) -> None:
    _under_way.discard(ticket)
    if _is_shared():
        _in_redis(lambda shared: shared.zrem(_KEY, ticket))


def oldest(code: str = ANY_GAME) -> datetime | None:
    """When the oldest save that is under way in that game arrived, other than the caller's own."""
    tickets = (_in_redis(_living_tickets) or ()) if _is_shared() else _own_tickets()
    now = timezone.now()
    ours = (at for its, at, _ in map(str.split, tickets) if its == code or ANY_GAME in (its, code))
    times = map(datetime.fromisoformat, ours)
    return min((at for at in times if abs(now - at) < PATIENCE and at != of_request()), default=None)


def let_pass() -> None:
    """Waits a moment for the saves that are under way now, in any game: SQLite has one lock for all."""
    now, until = timezone.now(), time.monotonic() + SECONDS_TO_WAIT
    while (at := oldest()) and at <= now and time.monotonic() < until:
        time.sleep(SECONDS_BETWEEN_LOOKS)


@in_first_process
def _own_tickets() -> list[str]:
    return list(_under_way)


def _living_tickets(shared: "Redis") -> list[str]:
    both = shared.pipeline()
    both.zremrangebyscore(_KEY, 0, time.time() - LEASE_SECONDS)
    both.zrange(_KEY, 0, -1)
    return cast(list[str], both.execute()[-1])


@cache
def _keep_renewing() -> None:
    """In Redis a ticket lapses soon after its process has died."""

    def renew() -> None:
        while True:
            time.sleep(1)
            if renewed := dict.fromkeys(_own_tickets(), time.time()):
                _in_redis(methodcaller("zadd", _KEY, renewed, xx=True))

    threading.Thread(target=renew, name="tickets", daemon=True).start()


def _is_shared() -> bool:
    return not settings.CELERY_BROKER_URL.startswith("memory:")


def _in_redis(command: Callable[["Redis"], Any]) -> Any:
    """None while Redis is away, when no worker is given a turn either."""
    from redis import RedisError  # here, since the embedded server would pay 20 MB for it

    global _resting_until
    if time.monotonic() >= _resting_until:
        try:
            return command(_client())
        except RedisError as error:
            log.warning("Redis is away, so turns do not wait for saves that are under way: %s", error)
            _resting_until = time.monotonic() + REST_SECONDS
    return None


@cache
def _client() -> "Redis":
    from redis import Redis

    return Redis.from_url(settings.CELERY_BROKER_URL, decode_responses=True, **settings.REDIS_PATIENCE)
