"""Units while a turn is planned and played, when they change, split up and carry tasks.

A turn makes thousands of these, and none points back at what holds it, so the garbage collector skips them.
"""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import count
from typing import Literal

import msgspec

from rules.core.events import PUBLIC, Fate
from rules.core.records import Cause, Record
from rules.diplomacy3.model.amounts import ONE, ZERO, cents
from rules.diplomacy3.model.events import Fortune, Role, StrengthChanged
from rules.diplomacy3.model.figures import USUAL, Figures
from rules.diplomacy3.model.orders import AnyOrder, Kind
from rules.diplomacy3.model.position import Key, Unit
from rules.diplomacy3.model.routes import Route

LandDuty = Literal["attack", "march", "landing", "support", "defence", "move", "transport", "stay"]
Duty = LandDuty | Literal["sail", "engage", "bombard"]
ASSAULTS: tuple[Duty, ...] = ("attack", "march", "landing")  # a march is a move that ends in an attack
OFFENSIVE: tuple[Duty, ...] = (*ASSAULTS, "support", "engage", "bombard")  # these need ammunition
LAND_ROLES: dict[Duty, Role] = {
    "attack": "attack",
    "march": "march",
    "landing": "landing",
    "support": "support",
}
_CARRIED_OUT = Cause("carried_out")
_REFUSED = Fate.REFUSED  # looking a member up costs ten times as much, and each step asks it of each order


class Entry(msgspec.Struct, eq=False, gc=False):
    """One order of a sheet, and what has become of it so far."""

    nation: str
    line: int
    order: AnyOrder
    fate: Fate = Fate.DONE
    cause: Cause = _CARRIED_OUT
    doubts: tuple[Cause, ...] = ()
    cost: Decimal = ZERO

    def end(self, fate: Fate, cause: Cause = _CARRIED_OUT) -> None:
        self.fate, self.cause = fate, cause

    def doubt(self, code: str, **values: object) -> None:
        if (doubt := Cause(code, values)) not in self.doubts:
            self.doubts += (doubt,)

    @property
    def refused(self) -> bool:
        return self.fate is _REFUSED


class Task(Record, frozen=True, gc=False):
    duty: Duty
    entry: Entry
    route: Route
    against: tuple[str, ...] = ()  # the directions of a defence; at sea, nations
    spread: bool = False
    ally: str | None = None  # whose attack is supported
    joining: int | None = None

    @property
    def target(self) -> str:
        return self.route[-1]

    @property
    def direction(self) -> str:
        """From which the target is approached."""
        return self.route[-2]

    @property
    def station(self) -> str:
        """Where its unit stands when the moves are made and the land battles begin (D6.3)."""
        if self.duty in ("move", "transport", "sail", "engage"):
            return self.target
        return self.direction if self.duty in ("march", "bombard") else self.route[0]


class Force(msgspec.Struct, eq=False, gc=False):
    owner: str
    army: int
    kind: Kind
    place: str
    strength: Decimal
    corps: Decimal = ONE
    number: int = 0
    cut_off: int = 0
    idle_attacks: int = 0
    idle_defences: int = 0
    task: Task | None = None
    halted: bool = False  # its task came to nothing: it was intercepted or beaten on the way
    replenishing: bool = False
    supply: Decimal = ONE  # the share of its ammunition that it last drew (D6.2)

    @property
    def key(self) -> Key:
        return Key(self.owner, self.army, self.kind, self.place, self.number)

    @property
    def missing(self) -> Decimal:
        """By the usual figures."""
        return self.lacking(USUAL)

    def lacking(self, rules: Figures) -> Decimal:
        return self.corps * rules.units[self.kind].strength - self.strength

    @property
    def station(self) -> str:
        return self.task.station if self.task else self.place

    def split(self, corps: Decimal) -> "Force":
        """Takes some corps out of it, with their share of its strength and without its task."""
        strength = cents(self.strength * corps / self.corps) if corps else ZERO
        self.corps -= corps
        self.strength -= strength
        return msgspec.structs.replace(self, corps=corps, strength=strength, task=None)

    def halve(self) -> "Force":
        return self.split(cents(self.corps / 2))

    def absorb(self, other: "Force") -> None:
        """The stronger of the two decides how long they have been cut off."""
        if other.strength > self.strength:
            self.cut_off = other.cut_off
        self.corps += other.corps
        self.strength += other.strength
        other.corps = other.strength = ZERO

    def change(self, amount: Decimal, why: Fortune) -> StrengthChanged:
        self.strength += amount
        return StrengthChanged(
            clause=_CLAUSES[why],
            audience=PUBLIC,
            nation=self.owner,
            army=self.army,
            kind=self.kind,
            place=self.place,
            change=amount,
            why=why,
        )


Tasks = Mapping[Force, Task]


_CLAUSES: dict[Fortune, str] = {
    "built": "D3.4",
    "disbanded": "D3.4",
    "replenished": "D4.5",
    "raised": "D9.2",
    "battle": "D6.6",
    "retreat": "D6.8",
    "surrendered": "D6.8",
    "expelled": "D2.2",
    "defeat": "D9.1",
    "incident": "D12.3",
}


def mobilise(unit: Unit) -> Force:
    u = unit
    return Force(
        u.owner,
        u.army,
        u.kind,
        u.place,
        u.strength,
        u.corps,
        u.number,
        u.cut_off,
        u.idle_attacks,
        u.idle_defences,
    )


def stand_down(forces: Iterable[Force]) -> tuple[Unit, ...]:
    """As a position holds them: those of one key together, and in the order of their keys."""
    return tuple(
        Unit(
            owner=force.owner,
            army=force.army,
            kind=force.kind,
            place=force.place,
            strength=force.strength,
            corps=force.corps,
            number=force.number,
            cut_off=force.cut_off,
            idle_attacks=force.idle_attacks,
            idle_defences=force.idle_defences,
        )
        for force in merged(forces)
    )


def merged(forces: Iterable[Force]) -> list[Force]:
    by_key: dict[tuple[str, int, Kind, str, int], Force] = {}
    for force in forces:
        if force.strength:
            key = force.owner, force.army, force.kind, force.place, force.number
            if (first := by_key.setdefault(key, force)) is not force:
                first.absorb(force)
    return [by_key[key] for key in sorted(by_key)]


def lowest_free(taken: Iterable[int]) -> int:
    used = set(taken)
    return next(number for number in count(1) if number not in used)


def rename_fleet(fleet: Force, navy: int, others: Iterable[Force]) -> None:
    """It takes the lowest free number of its new navy (D3.4)."""
    sisters = (f for f in others if f.kind is Kind.FLEET and f.army == navy and f.owner == fleet.owner)
    fleet.number = lowest_free(sister.number for sister in sisters if sister.strength and sister is not fleet)
    fleet.army = navy
