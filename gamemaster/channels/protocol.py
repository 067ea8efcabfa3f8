"""All that the server knows of a channel. A channel's module knows its service, and nothing of the game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from django.utils.functional import Promise

from gamemaster.channels.models import Connection
from gamemaster.notify import services
from gamemaster.notify.models import Fault

if TYPE_CHECKING:
    from gamemaster.channels.forms import ConnectionForm


class Trouble(Exception):
    """The service did not do it. `reason` is in its own words, and `wait` goes with `Fault.BUSY`."""

    def __init__(self, fault: Fault, reason: object = "", wait: timedelta = services.USUAL_WAIT) -> None:
        super().__init__(fault.value)
        self.fault, self.reason, self.wait = fault, reason, wait

    def answer(self, connection: Connection) -> services.Answer:
        """With the reason on one line, and without the key."""
        return services.Answer(self.fault, self.wait, reason=services.reason(self.reason, connection.secret))


@dataclass(frozen=True, kw_only=True)
class Incoming:
    id: str  # the same whenever this message is delivered
    sender: str  # the service's id for its writer
    name: str = ""
    text: str  # with quotations either left out or still marked as such
    arrived_at: datetime  # by the service's clock, never the writer's
    subject: str = ""  # of the message or its conversation; ours end in a mark that names their turn
    thread: str = ""  # its conversation
    opening: int | None = None  # of the phase that it answers, if the channel knows without the mark
    revision: int | None = None  # of the sheet that its writer had before them
    flaw: str | Promise = ""  # why it could not be read, for its writer


@dataclass(frozen=True, kw_only=True)
class Outgoing:
    to: str  # an `Incoming.sender`
    name: str
    subject: str
    text: str  # in the channel's markup, and within its limit
    thread: str = ""  # the conversation to go on with; without one, start another under `subject`
    id: str = ""  # the same at each try


@dataclass(frozen=True, kw_only=True)
class Channel:
    """Its functions raise `Trouble`, and never run under a lock. They may change `connection.memory`."""

    kind: str
    name: str | Promise
    markup: str  # "plain", "bbcode", "markdown" or "discord"
    limit: int  # characters in a message
    extras: bool = False  # it has tables and spoilers
    every: timedelta = timedelta(minutes=2)  # between readings
    form: "type[ConnectionForm] | None" = None  # for the GM; none if the operator sets the channel up
    by_code: bool = True  # a player is tied by a code; by mail, by answering
    available: Callable[[], bool] = lambda: True
    check: Callable[[Connection], None]  # "Test this connection", which posts nothing
    # Private messages from others, the oldest first. Each has been taken when the next is asked for,
    # so note it in `memory`, or delete it, after its `yield`. One that comes twice is taken once.
    fetch: Callable[[Connection], Iterator[Incoming]] | None = None
    send: Callable[[Connection, Outgoing], str] | None = None  # in private; gives the conversation
    post: Callable[[Connection, str], None] | None = None  # to the game's topic, which anyone can read
