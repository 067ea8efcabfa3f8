"""A design and its damage, surveyed: land masses, settlements, holdings, and what still stands."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.core.board import steps
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import CITIES, FIREPROOF, SMALL_SETTLEMENTS, WAYS, Kind, Role
from rules.missile_war.model.governments import law_of
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.position import OPEN_LAND, SEA, Damage, Design, Nation

UNHARMED = Damage()
LONGEST_BRIDGE = 3


class Settlement(NamedTuple):
    kind: Kind
    cells: Cells
    capital: bool
    radius: Cells  # of a colony, its holding


def terrain_of(design: Design) -> Mapping[Cell, str]:
    """Each cell of land, with its province's letter or `OPEN_LAND`."""
    return _terrain(grid.FIRST_COLUMN[design.side], design.rows)


@lru_cache(maxsize=64)  # every step of a turn surveys the same land again
def _terrain(left: int, rows: tuple[tuple[int, str], ...]) -> Mapping[Cell, str]:
    return {grid.at(left + x, y): mark for y, row in rows for x, mark in enumerate(row) if mark != SEA}


class Country:
    """Whatever is not said to be standing or working is as it was designed."""

    def __init__(self, design: Design, damage: Damage = UNHARMED) -> None:
        self.design = design
        self.damage = damage
        self.terrain = terrain_of(design)
        self.land = frozenset(self.terrain)
        self.objects = dict(design.objects)
        self.law = law_of(design.government, design.options, self.objects.values())

    @classmethod
    def of(cls, nation: Nation) -> "Country":
        return cls(nation.design, nation.damage)

    def built(self, *kinds: Kind) -> Cells:
        return frozenset().union(*(self._by_kind.get(kind, ()) for kind in kinds))

    @cached_property
    def _by_kind(self) -> Mapping[Kind, list[Cell]]:
        found = defaultdict(list)
        for cell, kind in self.objects.items():
            found[kind].append(cell)
        return found

    def named(self, role: Role) -> Cells:
        return frozenset(cell for cell, its_role in self.design.roles if its_role is role)

    def settled(self, *kinds: Kind) -> list[Settlement]:
        return [settlement for settlement in self.settlements if settlement.kind in kinds]

    def radius_of(self, *kinds: Kind) -> Cells:
        return frozenset().union(*(settlement.radius for settlement in self.settled(*kinds)))

    # Land

    @cached_property
    def masses(self) -> list[Cells]:
        return grid.groups(self.land)

    @cached_property
    def mass_of(self) -> Mapping[Cell, Cells]:
        return {cell: mass for mass in self.masses for cell in mass}

    @cached_property
    def sea(self) -> Cells:
        """Its own waters and the neutral ones."""
        return grid.FIELD - grid.SIDES[grid.ENEMY[self.design.side]] - self.land

    def is_coast(self, cell: Cell) -> bool:
        return not self.land.issuperset(grid.JOINED[cell])

    @cached_property
    def provinces(self) -> Mapping[str, Cells]:
        found = defaultdict(list)
        for cell, mark in self.terrain.items():
            found[mark].append(cell)
        return {letter: frozenset(found[letter]) for letter in sorted(found) if letter != OPEN_LAND}

    @cached_property
    def open_land(self) -> Cells:
        return self.land.difference(*self.provinces.values())

    @cached_property
    def holdings(self) -> Cells:
        return self.radius_of(Kind.COLONY)

    @cached_property
    def bridged(self) -> grid.Links:
        """Neighbours by an edge or over a bridge."""
        bridges = [cells for cells in grid.groups(self.built(Kind.BRIDGE)) if len(cells) <= LONGEST_BRIDGE]
        shores = (sorted({c for cell in bridge for c in grid.JOINED[cell]} & self.land) for bridge in bridges)
        return grid.joined_with((a, b) for shore in shores for a in shore for b in shore if a < b)

    # Settlements

    @cached_property
    def settlements(self) -> list[Settlement]:
        """In the order that they are fed (W3.1), while they are whole."""
        found = [
            *(self._settlement(Kind.CITY, c) for c in grid.groups(self.built(Kind.CITY, Kind.DISTRICT))),
            *(
                self._settlement(k, c)
                for k in (Kind.WATER_CITY, Kind.COLONY)
                for c in grid.groups(self.built(k))
            ),
            *(self._settlement(k, frozenset({c})) for c, k in self.objects.items() if k in SMALL_SETTLEMENTS),
        ]
        return sorted(found, key=lambda s: (not s.capital, -len(s.cells), min(s.cells)))

    def _settlement(self, kind: Kind, cells: Cells) -> Settlement:
        capital = not cells.isdisjoint(self.named(Role.CAPITAL))
        if kind is Kind.COLONY:
            radius = grid.around(cells, self.law.colony_radius) & self.open_land
        elif kind in CITIES:
            radius = grid.around(cells, 2 if capital else 1)
        else:
            radius = grid.around(cells, SMALL_SETTLEMENTS[kind])
        return Settlement(kind, cells, capital, radius)

    @cached_property
    def capitals(self) -> list[Settlement]:
        return [settlement for settlement in self.settlements if settlement.capital]

    @cached_property
    def capital_cells(self) -> Cells:
        return frozenset().union(*(capital.cells for capital in self.capitals))

    @cached_property
    def buildings(self) -> Cells:
        """Every object but roads and bridges."""
        return frozenset(self.objects) - self.built(*WAYS)

    # Sea routes

    @cached_property
    def harbours(self) -> Cells:
        return self.built(Kind.PORT) | frozenset(filter(self.is_coast, self.built(Kind.ROBOTS)))

    @cached_property
    def sea_lanes(self) -> Mapping[tuple[Cell, Cell], tuple[Cell, ...]]:
        """The cells that each sea route crosses. One that breaks W2.12 is left out."""
        routes = [ends for ends in self.design.sea_routes if self.harbours.issuperset(ends)]
        reach = {
            start: steps([start], grid.JOINED, self.sea.__contains__, self.law.sea_route)
            for start in {start for start, _ in routes}
        }
        return {
            (start, end): tuple(_way_back(end, reach[start]))
            for start, end in routes
            if not reach[start].keys().isdisjoint(grid.JOINED[end])
        }

    # What the war has left

    @cached_property
    def scorched(self) -> Cells:
        return frozenset(self.damage.craters + self.damage.burnt)

    @cached_property
    def struck(self) -> Cells:
        """The objects that have been hit or burnt, which the enemy knows of (W5.1)."""
        burnt = frozenset(self.damage.burnt) - self.built(*FIREPROOF)
        return burnt.union(self.damage.craters).intersection(self.objects)

    @cached_property
    def standing(self) -> Cells:
        gone = self.struck.union(self.damage.abandoned) - self.built(Kind.BUNKER)
        return frozenset(self.objects) - gone

    @cached_property
    def working(self) -> Cells:
        """What stands, less the buildings of holdings whose colony is gone (W1.3)."""
        held = (colony.radius for colony in self.settled(Kind.COLONY) if colony.cells & self.standing)
        return self.standing - (self.holdings.difference(*held) & self.buildings)


def _way_back(end: Cell, reach: Mapping[Cell, int]) -> Iterable[Cell]:
    """From next to `end` down the steps of `reach`, by a way that keeps near the straight line."""
    start, cell = next(iter(reach)), end
    while start not in grid.JOINED[cell]:
        nearer = (other for other in grid.JOINED[cell] if other in reach)
        cell = min(nearer, key=lambda other: (reach[other], grid.distance(other, start)))
        yield cell
