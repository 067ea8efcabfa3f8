"""What happened in a phase, and who may know it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from rules.core.orders import Order
from rules.core.records import Cause, Record

Audience = tuple[str, ...]  # the factions that may know
PUBLIC: Audience = ("*",)
GM_ONLY: Audience = ()


class Viewer(Record, frozen=True):
    faction: str | None = None
    gm: bool = False  # sees everything; a GM who plays is not one

    def may_know(self, audience: Audience) -> bool:
        return self.gm or audience == PUBLIC or self.faction in audience

    def is_privy_to(self, faction: str) -> bool:
        return self.gm or self.faction == faction


GUEST = Viewer()
GM = Viewer(gm=True)


class Event(Record, frozen=True, kw_only=True, tag=True, tag_field="event"):
    """Subclass it once for each kind. Plain values only: `report` does the wording."""

    clause: str
    audience: Audience


E = TypeVar("E", bound=Event)


class Fate(StrEnum):
    DONE = "done"
    FAILED = "failed"  # it was tried, and lost
    REFUSED = "refused"  # it was never tried


class Verdict(Event, frozen=True, kw_only=True):
    """How an order ended. A ruleset subclasses it to narrow `order` to the union of its own."""

    faction: str
    line: int
    fate: Fate
    order: Order | None = None
    text: str = ""  # the line as typed, when it gave no order
    cause: Cause | None = None


def known_to(viewer: Viewer, events: Iterable[E]) -> tuple[E, ...]:
    return tuple(event for event in events if viewer.may_know(event.audience))


def of_kind(kind: type[E], events: Iterable[Event]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]
