"""A position: each side's design, which the war never changes, and the damage done to it."""

from collections.abc import Iterable, Mapping

from rules.core import position
from rules.core.position import Faction
from rules.core.records import Record
from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.grid import Cell
from rules.missile_war.model.house_rules import HouseRules

SEA, OPEN_LAND = ".", "+"  # in a row of the grid; a letter is land of that province
PROVINCE_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class Design(Record, frozen=True):
    side: str
    government: str | None = None
    options: tuple[str, ...] = ()
    rows: tuple[tuple[int, str], ...] = ()  # those with land, by number
    objects: tuple[tuple[Cell, Kind], ...] = ()
    roles: tuple[tuple[Cell, Role], ...] = ()
    sea_routes: tuple[tuple[Cell, Cell], ...] = ()


class Blaze(Record, frozen=True):
    origin: Cell
    rings: int = 0  # how far it has spread


class Damage(Record, frozen=True):
    craters: tuple[Cell, ...] = ()
    burnt: tuple[Cell, ...] = ()
    fires: tuple[Blaze, ...] = ()
    abandoned: tuple[Cell, ...] = ()  # starved or sabotaged, which the enemy does not see


class Nation(Faction, frozen=True, kw_only=True):
    design: Design  # empty until the design phase is over
    damage: Damage = Damage()


class Position(position.Position, frozen=True, kw_only=True):
    house_rules: HouseRules
    factions: Mapping[str, Nation]
    over: bool = False

    def with_damage(self, side: str, **changes: object) -> "Position":
        return self.with_faction(side, damage=self.factions[side].damage.but(**changes))


def merged(*cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(set().union(*cells)))
