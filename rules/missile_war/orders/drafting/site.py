"""A country under construction: what stands where, what must stay land or sea, and what is left to spend."""

from collections.abc import Collection, Iterable
from random import Random

from rules.core.records import Number
from rules.missile_war.model import budget, grid
from rules.missile_war.model.buildings import ON_THE_SEA, WAYS, Kind, Role
from rules.missile_war.model.country import Country
from rules.missile_war.model.governments import law_of
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.position import Design
from rules.missile_war.orders.drafting.plans import Plan

KEEPS_AWAY = {Kind.VILLAGE: 4, Kind.DEFENCE: 1, Kind.BUNKER: 9}  # other buildings, within this radius


class NoRoom(Exception):
    """This draft has come to a dead end."""


class Site:
    def __init__(self, plan: Plan, side: str, rules: HouseRules, seed: int) -> None:
        self.plan, self.side, self.rules = plan, side, rules
        self.law = law_of(plan.government, plan.options, ())
        self.area = grid.SIDES[side]
        self.chance = Random(seed).random  # the one method whose results no Python version changes
        self.objects: dict[Cell, Kind] = {}
        self.capital: Cell | None = None
        self.cities: list[Cells] = []
        self.mainland: set[Cell] = set()  # the cells that must be land, joined by edges
        self.islands: list[set[Cell]] = []  # the same for each colony
        self.outposts: list[set[Cell]] = []  # and for each town on an island
        self.sea: set[Cell] = set()
        self._crowded: set[Cell] = set()

    def design(self) -> Design:
        roles = () if self.capital is None else ((self.capital, Role.CAPITAL),)
        objects = tuple(sorted(self.objects.items()))
        return Design(self.side, self.plan.government, self.plan.options, objects=objects, roles=roles)

    def points_left(self) -> Number:
        return budget.building_points(Country(self.design()), self.rules).left

    def price(self, *kinds: Kind) -> Number:
        return sum(self.law.prices[kind] for kind in kinds)

    def pick(self, cells: Collection[Cell]) -> Cell:
        if not cells:
            raise NoRoom
        return sorted(cells)[int(self.chance() * len(cells))]

    def built(self, *kinds: Kind) -> list[Cell]:
        return [cell for cell, kind in self.objects.items() if kind in kinds]

    def room_for(self, kind: Kind) -> Cells:
        buildings = (cell for cell, other in self.objects.items() if other not in WAYS)
        too_near = grid.around(buildings, KEEPS_AWAY.get(kind, 0))
        return self.area.difference(too_near, self._crowded, self.sea, self.objects)

    def put(self, kind: Kind, cell: Cell, land: set[Cell]) -> None:
        self.objects[cell] = kind
        (self.sea if kind in ON_THE_SEA else land).add(cell)
        self._crowded |= grid.square(cell, KEEPS_AWAY.get(kind, 0))

    def connect(self, kind: Kind, allowed: Cells) -> Cell:
        """Builds on the allowed cell that needs the least road."""
        cell, *road = self.way(self.objects, allowed & self.room_for(kind))
        self.put(kind, cell, self.mainland)
        for step in road:
            self.put(Kind.ROAD, step, self.mainland)
        return cell

    def way(self, starts: Iterable[Cell], goals: Cells) -> list[Cell]:
        """From one of the nearest goals back over empty cells, up to a start."""
        ring = sorted(starts)
        free, came_from = set(self.area.difference(ring, self.objects, self.sea)), dict[Cell, Cell]()
        while ring and not (reached := goals.intersection(ring, came_from)):
            found = {other: cell for cell in ring for other in grid.JOINED[cell] if other in free}
            free -= found.keys()
            came_from |= found
            ring = list(found)
        way = [self.pick(reached if ring else ())]
        while came_from[way[-1]] in came_from:
            way.append(came_from[way[-1]])
        return way

    def moor(self, port: Cell) -> None:
        """Keeps the sea beside a port."""
        if self.sea.isdisjoint(grid.JOINED[port]):
            land = self.mainland.union(*self.islands, *self.outposts)
            self.sea.add(self.pick([cell for cell in grid.JOINED[port] if cell not in land]))


def beside(cells: Iterable[Cell]) -> Cells:
    return frozenset(other for cell in cells for other in grid.JOINED[cell])
