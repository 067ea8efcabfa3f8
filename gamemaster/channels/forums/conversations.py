"""Finding what is new on a forum that keeps private messages in conversations, and has a JSON API."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import takewhile
from typing import NamedTuple, TypeVar

import httpx
import msgspec
from django.utils.translation import gettext as _

from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Incoming, Trouble
from gamemaster.notify.models import Fault

T = TypeVar("T")
OVERLAP = timedelta(hours=1)  # with the last reading: the forum's clock may be slow, and its lists shift
AT_A_GO = 15  # conversations, so that a reading gets somewhere within Discourse's 60 requests a minute


class Listed(NamedTuple):
    id: str
    last: int  # changes with each message
    changed_at: datetime


# A conversation's messages from others. It need not go back beyond that time.
Reader = Callable[[Connection, str, datetime], Iterable[Incoming]]


def unread(connection: Connection, latest_first: Iterable[Listed], read: Reader) -> Iterator[Incoming]:
    """The forum's own unread marks are of no use, since whoever signs in as the bot clears them."""
    since = (connection.read_at or connection.created_at) - OVERLAP
    recent = list(takewhile(lambda listed: listed.changed_at >= since, latest_first))
    before = connection.memory.get("read", {})
    known = connection.memory["read"] = {its.id: its.last for its in recent if before.get(its.id) == its.last}
    for batch in batches([its for its in reversed(recent) if its.id not in known], AT_A_GO):
        found = [message for its in batch for message in read(connection, its.id, since)]
        found.sort(key=lambda message: (message.arrived_at, int(message.id)))
        yield from (message for message in found if message.arrived_at >= since)
        known.update({its.id: its.last for its in batch})


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def decoded(response: httpx.Response, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(response.content, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError):
        fault = Fault.UNREACHABLE if response.request.method == "GET" else Fault.SILENT
        raise Trouble(fault, _("This address does not answer as that kind of forum does.")) from None


def member(response: httpx.Response, name: str, shape: type[T]) -> T:
    """Of the object that is the answer."""
    found: T = getattr(decoded(response, msgspec.defstruct("Answer", [(name, shape)])), name)
    return found


def unless_shut_out(ask: Callable[[], T]) -> T | None:
    """None for what has been deleted, or what the bot may no longer see."""
    try:
        return ask()
    except Trouble as trouble:
        if trouble.fault in (Fault.GONE, Fault.FORBIDDEN):
            return None
        raise
