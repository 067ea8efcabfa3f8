"""What a ruleset offers a newcomer who plays alone against bots: a seat, a start, and lessons on the map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.core.orders import O
from rules.core.records import Record
from rules.core.words import Words

V = TypeVar("V")


class Lesson(Record, Generic[O], frozen=True):
    """One thing to do in this phase. A page shows the first that is neither done nor skipped."""

    id: str  # unique within the phase
    title: str
    text: str
    places: tuple[str, ...] = ()  # that the map points at
    orders: tuple[O, ...] = ()  # one way to do it, which the map sketches and a click puts on the sheet
    done: bool = False  # by the sheet so far, in that way or another


@dataclass(frozen=True, kw_only=True)
class Tutorial(Generic[V, O]):
    seats: tuple[str, ...] = ()  # the newcomer's and then the bots'; by default the first few on offer
    set_up: Callable[[V], Sequence[O]] | None = None  # the newcomer's orders in turn 0; by default a bot's
    # From the sheet so far. None in a phase that has nothing left to teach.
    lessons: Callable[[V, Sequence[O], Words], Sequence[Lesson[O]]] = lambda *_: ()
    result: str = ""  # how to read the first report; marked with `N_`
