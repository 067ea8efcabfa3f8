"""The one set of rules that a country lives under, and how governments and options amend it (W4)."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Any

from rules.core.records import Number, Record
from rules.missile_war.model.buildings import BUILDINGS, CITIES, COMMON, MILITARY, WAYS, Kind, Role

Range = tuple[int, int]


class Source(StrEnum):
    FIELD = "field"
    PORT = "port"
    PLANTATION = "plantation"
    FOOD_PLANT = "food-plant"
    TRADE = "trade"  # 40 cells of sea route


Needs = Mapping[Source, Fraction | int]  # how much of any one source feeds a cell


class Law(Record, frozen=True, kw_only=True):
    # Land
    land: int = 400
    most_masses: int | None = None
    province_cells: Range | None = (12, 70)
    colony_radius: int = 5
    in_holdings: frozenset[Kind] = (
        WAYS
        | MILITARY
        | {Kind.COLONY, Kind.VILLAGE, Kind.PORT, Kind.SLAVES, Kind.ROBOTS, Kind.CHURCH, Kind.PARLIAMENT}
    )
    # Building
    allowed: frozenset[Kind] = COMMON
    prices: Mapping[Kind, Number] = {}
    free: Mapping[Kind, int] = {}
    most: Mapping[Kind, int] = {}
    extra_points: int = 0
    military_points: int = 0
    roles: Mapping[Role, int] = {}
    city_cells: Range = (1, 9)
    city_mass: int = 10
    capital_cells: Range = (6, 11)
    capital_mass: int = 47
    capital_kinds: frozenset[Kind] = frozenset({Kind.CITY})
    factory_hosts: frozenset[Kind] = CITIES
    slave_distance: int = 5
    stations_in_radii: bool = False
    sea_route: int = 12
    # Supply and population
    city_needs: Needs = {}
    colony_needs: Needs = {}
    village_fields: bool = True
    needs_roads: bool = True
    stations_need_routes: bool = True
    people: Mapping[Kind, int] = {}
    needs_churches: bool = False
    # War
    needs_capital: bool = True
    most_launches: int | None = None
    saboteurs: bool = False
    extra_reach: int = 0
    fire_radius: int = 5
    decoys: bool = False


COMMON_LAW = Law(
    prices={kind: building.price for kind, building in BUILDINGS.items()},
    people={kind: building.people for kind, building in BUILDINGS.items()},
    most={Kind.HQ: 1, Kind.CLUB: 1},
    roles={Role.CAPITAL: 1},
    city_needs={Source.FIELD: 5, Source.PORT: 2, Source.PLANTATION: 6, Source.FOOD_PLANT: Fraction(1, 2)},
    colony_needs={Source.FIELD: 3, Source.PORT: 1, Source.PLANTATION: 4},
)


class Amendment:
    """Changes to fields of `Law`. A dict or a set is added to the old value; anything else replaces it."""

    def __init__(self, *, bans: Kind | None = None, **changes: Any) -> None:
        self.bans = bans
        self.changes = changes

    def applied_to(self, law: Law) -> Law:
        law = law.but(**{name: _merged(getattr(law, name), new) for name, new in self.changes.items()})
        return law.but(allowed=law.allowed - {self.bans})


def _merged(old: Any, new: Any) -> Any:
    return old | new if isinstance(new, dict | set) else new
