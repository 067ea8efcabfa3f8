"""What can happen in a turn. `side` is whose country it happened to, or whose missiles they were."""

from rules.core import events
from rules.core.events import Event
from rules.core.records import Cause, Record, cause
from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.country import Country
from rules.missile_war.model.grid import Cell
from rules.missile_war.model.orders import AnyOrder


class Loss(Record, frozen=True):
    cell: Cell
    kind: Kind
    capital: bool = False

    @classmethod
    def at(cls, country: Country, cell: Cell) -> "Loss":
        return cls(cell, country.objects[cell], cell in country.capital_cells)

    @property
    def name(self) -> str:
        return str(Role.CAPITAL if self.capital else self.kind)


class Missile(Record, frozen=True):
    target: Cell
    over_the_edge: bool
    stopped: bool = False
    struck: Loss | None = None  # an object that had not been hit or burnt before
    on_land: bool = False

    @property
    def fate(self) -> Cause:
        if self.stopped:
            return Cause("shot_down")
        if self.struck:
            return cause("hit_object", kind=self.struck.name)
        return Cause("hit_land" if self.on_land else "hit_sea")


class Verdict(events.Verdict, frozen=True, kw_only=True, tag="Judged"):
    order: AnyOrder | None = None


class Founded(Event, frozen=True, kw_only=True, tag="Founded"):
    side: str
    government: str
    land: int
    masses: int


class StarterGiven(Event, frozen=True, kw_only=True, tag="StarterGiven"):
    side: str
    faults: tuple[Cause, ...]


class Sabotaged(Event, frozen=True, kw_only=True, tag="Sabotaged"):
    side: str
    cell: Cell | None  # which the saboteurs are not told


class Starved(Event, frozen=True, kw_only=True, tag="Starved"):
    side: str
    losses: tuple[Loss, ...]


class Salvo(Event, frozen=True, kw_only=True, tag="Salvo"):
    side: str
    missiles: tuple[Missile, ...]


class Intercepted(Event, frozen=True, kw_only=True, tag="Intercepted"):
    """For the defender alone: the attacker does not learn where an air defence stands."""

    side: str
    missile: int  # its number in the salvo, from 1
    defence: Cell
    decoyed: bool


class Burnt(Event, frozen=True, kw_only=True, tag="Burnt"):
    side: str
    cells: tuple[Cell, ...]
    losses: tuple[Loss, ...]


class Hungry(Event, frozen=True, kw_only=True, tag="Hungry"):
    side: str
    cells: tuple[Cell, ...]


class Defeated(Event, frozen=True, kw_only=True, tag="Defeated"):
    side: str
    cause: Cause


class Ended(Event, frozen=True, kw_only=True, tag="Ended"):
    winners: tuple[str, ...]
    cause: Cause


AnyEvent = (
    Verdict
    | Founded
    | StarterGiven
    | Sabotaged
    | Starved
    | Salvo
    | Intercepted
    | Burnt
    | Hungry
    | Defeated
    | Ended
)
