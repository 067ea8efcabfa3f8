"""What goes into a phase and what comes out of it."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from enum import StrEnum
from typing import Any, Generic

from rules.core.board import Board
from rules.core.events import PUBLIC, Audience, Event
from rules.core.house_rules import HouseRules
from rules.core.orders import O, Reading
from rules.core.position import P
from rules.core.records import Cause, Record

ANSWER = "answer"  # the act that answers a GM call: `subject` is the call's id, `values["choice"]` the option
STOPPED = "stopped"  # the act that says no timer ran from `values["since"]`, an ISO time, to its own time


class Options(Record, frozen=True):
    board: Board
    house_rules: HouseRules
    played: tuple[str, ...]


class Ending(StrEnum):
    READY = "ready"  # at the deadline, or when all are ready
    SUBMISSION = "submission"  # as soon as the awaited faction sends a sheet
    SETTLED = "settled"  # when `pending` has nothing open; there are acts but no sheets


class Awaiting(Record, frozen=True):
    name: Cause  # such as "Turn 3: manoeuvres"
    factions: tuple[str, ...]
    ending: Ending = Ending.READY
    hours: int | None = None  # the time allowed, if it is not the game's schedule that sets the deadline
    clock: str = ""  # phases in a row with the same clock share one deadline
    editor: bool = False  # the sheet is made in the ruleset's own editor, not on the map
    optional: tuple[str, ...] = ()  # those of `factions` who may send a sheet, but hold nothing up

    @property
    def awaited(self) -> tuple[str, ...]:
        return tuple(id_ for id_ in self.factions if id_ not in self.optional)


class Sheet(Record, Generic[O], frozen=True):
    reading: Reading[O]
    rank: int = 0  # among the phase's sheets, by the time of their last change
    sent: bool = True  # false for default orders


class Act(Record, frozen=True):
    """Appended to the open phase and never rewritten."""

    kind: str
    subject: str
    at: datetime
    faction: str | None = None  # none for the GM, and for a timer
    values: Mapping[str, Any] = {}  # JSON values


def on_the_clock(acts: Iterable[Act]) -> tuple[Act, ...]:
    """The acts as the rules see them: each is later by as long as the timers have been stopped since it."""
    kept: list[Act] = []
    for act in acts:
        if act.kind == STOPPED:
            since = datetime.fromisoformat(act.values["since"])
            kept = [each.but(at=each.at + (act.at - max(since, each.at))) for each in kept]
        else:
            kept.append(act)
    return tuple(kept)


class Call(Record, frozen=True):
    """A question for the GM. It never stalls a game: without an answer the default applies."""

    id: str
    clause: str
    question: Cause
    options: Mapping[str, Cause]
    default: str
    audience: Audience = PUBLIC  # who may be told that it was asked, and the answer


class Calls:
    """Collects a phase's GM calls, and gives each its answer."""

    def __init__(self, acts: Iterable[Act]) -> None:
        self._answers = {
            a.subject: a.values["choice"] for a in acts if a.kind == ANSWER and a.faction is None
        }
        self.asked: dict[str, Call] = {}

    def ask(self, call: Call) -> str:
        self.asked[call.id] = call
        answer: str | None = self._answers.get(call.id)
        return answer if answer is not None and answer in call.options else call.default


class Matter(Record, frozen=True):
    """What players settle by acts in an open phase, such as a battle. It has a page and a thread."""

    id: str  # fit for a URL
    title: Cause
    status: Cause
    factions: tuple[str, ...]  # who takes part
    waiting_for: tuple[str, ...] = ()
    settled: bool = False
    disputed: bool = False  # the GM is told, and officers may give their view


class Pending(Record, frozen=True):
    matters: tuple[Matter, ...] = ()
    timer: Act | None = None  # the sweep records it once its time has come
    hold_until: datetime | None = None  # if this is after the deadline, the phase is extended to it, once


class Outcome(Record, frozen=True):
    winners: tuple[str, ...]
    cause: Cause


class Resolution(Record, Generic[P], frozen=True):
    position: P
    events: tuple[Event, ...]
    calls: tuple[Call, ...] = ()
    outcome: Outcome | None = None
    ends_report: bool = True  # false if the next phase's events belong in the same report
    dismissed: tuple[str, ...] = ()  # factions whose players lose their seats
