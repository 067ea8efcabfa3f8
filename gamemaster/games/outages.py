"""Remembering that sheets could not be saved. It is kept in the cache, since the database is what failed."""

from datetime import datetime
from typing import cast

from django.core.cache import cache
from django.db import InterfaceError, InternalError, OperationalError
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from gamemaster.games import arrivals

DATABASE_AWAY = (InterfaceError, InternalError, OperationalError)  # PostgreSQL's "read-only" is internal
MESSAGE = _(
    "The server cannot save anything just now. Keep your text, and send it again in a few minutes. "
    "A deadline that falls meanwhile will be moved."
)
HEADERS = {"Retry-After": "60", "X-Cannot-Save": "1"}
_KEY = "outage"
# Lost, full, locked or read-only, and not just unable to run one statement.
_SQLITE = tuple(f"SQLITE_{name}" for name in ("BUSY", "CANTOPEN", "FULL", "IOERR", "LOCKED", "READONLY"))
_POSTGRESQL = ("08", "25006", "53", "55P03", "57", "58")


def stops_saves(error: BaseException | None) -> bool:
    if not isinstance(error, DATABASE_AWAY):
        return False
    code = getattr(error.__cause__, "sqlite_errorname", None) or getattr(error.__cause__, "sqlstate", None)
    return code is None or code.startswith(_SQLITE + _POSTGRESQL)  # a lost connection has no code


def noticed(error: BaseException | None) -> bool:
    """Whether a request's error is an outage, which then counts from the request's arrival."""
    if found := stops_saves(error):
        note(arrivals.of_request() or timezone.now())
    return found


def note(at: datetime) -> None:
    """No deadline passes from then on, until the heartbeat has written again and made amends."""
    if not cache.add(_KEY, at, None) and at < (since() or at):
        cache.set(_KEY, at, None)


def since() -> datetime | None:
    return cast(datetime | None, cache.get(_KEY))


def end() -> None:
    cache.delete(_KEY)
