"""Networks, farmland and food (W3.1)."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from rules.missile_war.model import grid
from rules.missile_war.model.buildings import CITIES, Kind, Role
from rules.missile_war.model.country import Country, Settlement
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.law import Needs, Source

SLAVES_EAT = 3
TRADE_CELLS = 40
EATERS = (*CITIES, Kind.COLONY, Kind.SCIENCE_CENTRE)
Stock = Mapping[Source, Fraction | int]


class Supply:
    def __init__(self, country: Country) -> None:
        self.country = country

    @cached_property
    def open_lanes(self) -> Mapping[tuple[Cell, Cell], tuple[Cell, ...]]:
        return {
            ends: lane for ends, lane in self.country.sea_lanes.items() if self.country.working >= set(ends)
        }

    @cached_property
    def networks(self) -> list[Cells]:
        """The standing objects that routes join. What is left of one settlement stays together."""
        country = self.country
        within = (pair for s in country.settlements for pair in pairwise(sorted(s.cells & country.standing)))
        ways = country.standing if country.law.needs_roads else country.standing | country.land
        joined = grid.groups(ways, grid.joined_with([*self.open_lanes, *within]))
        return [group & country.standing for group in joined if group & country.standing]

    @cached_property
    def farmland(self) -> Mapping[Cell, Cell]:
        """Each field and plantation, with the nearest settlement that works it (W2.4, W2.10)."""
        country = self.country
        kinds = [Kind.SLAVES, Kind.ROBOTS, *([Kind.VILLAGE] if country.law.village_fields else [])]
        empty = country.land - country.scorched - country.objects.keys()
        farms = [(min(s.cells), s.radius) for s in country.settled(*kinds) if s.cells <= country.working]
        # Ties go alike on both sides, so that a mirrored design has the same harvests.
        rank = {farm: grid.mirrored(farm) if country.design.side == "east" else farm for farm, _ in farms}
        claims = ((grid.distance(c, farm), rank[farm], farm, c) for farm, near in farms for c in near & empty)
        return {cell: farm for _, _, farm, cell in sorted(claims, reverse=True)}

    @cached_property
    def harvest(self) -> Counter[Cell]:
        return Counter(self.farmland.values())

    def stock(self, network: Cells) -> Stock:
        country = self.country
        working = network & country.working
        slaves = working & country.built(Kind.SLAVES)
        trade = sum(len(lane) for (start, _), lane in self.open_lanes.items() if start in network)
        return {
            Source.FIELD: sum(self.harvest[farm] for farm in working - slaves),
            Source.PLANTATION: sum(max(self.harvest[farm] - SLAVES_EAT, 0) for farm in slaves),
            Source.PORT: len(working & country.harbours),
            Source.FOOD_PLANT: len(working & country.built(Kind.FOOD_PLANT)),
            Source.TRADE: trade // TRADE_CELLS,
        }

    @cached_property
    def hungry(self) -> list[Settlement]:
        """The settlements that get too little, with the cells that they have left."""
        country = self.country
        left = [s._replace(cells=s.cells & country.standing) for s in country.settled(*EATERS, Kind.SLAVES)]
        left.sort(key=lambda s: (not s.capital, -len(s.cells), min(s.cells, default=0)))
        slaves = [s for s in left if s.kind is Kind.SLAVES and s.cells]
        eaters = [s for s in left if s.kind in EATERS and s.cells and not self._feeds_itself(s)]
        return [
            *(s for network in self.networks for s in self._unfed(network, eaters)),
            *(s for s in slaves if self.harvest[min(s.cells)] < SLAVES_EAT),
        ]

    def _feeds_itself(self, settlement: Settlement) -> bool:
        """W4.5: the name stays with a city even when the named cell is gone."""
        return settlement.kind in CITIES and not settlement.cells.isdisjoint(self._self_fed)

    @cached_property
    def _self_fed(self) -> Cells:
        named = self.country.named(Role.SELF_FED)
        return frozenset().union(*(s.cells for s in self.country.settlements if s.cells & named))

    def _unfed(self, network: Cells, eaters: list[Settlement]) -> list[Settlement]:
        here = [settlement for settlement in eaters if settlement.cells <= network]
        if not here:
            return []
        stock, unfed = self.stock(network), []
        city, colony = self._city_needs(network), self.country.law.colony_needs
        for settlement in here:
            needs, others = (colony, city) if settlement.kind is Kind.COLONY else (city, colony)
            if rest := _after_feeding(len(settlement.cells), stock, needs, others):
                stock = rest
            else:
                unfed.append(settlement)
        return unfed

    def _city_needs(self, network: Cells) -> Needs:
        slavers = network & self.country.working & self.country.built(Kind.QUARTER)
        return {**self.country.law.city_needs, **({Source.PLANTATION: 1} if slavers else {})}


def _after_feeding(cells: int, stock: Stock, needs: Needs, others: Needs) -> Stock | None:
    """Eats first what the other kind of settlement has least use for, so that no food is wasted."""
    rest, wanted = dict(stock), Fraction(cells)
    for source in sorted(needs, key=lambda s: Fraction(needs[s]) / others[s] if s in others else 0):
        eaten = min(Fraction(rest[source]), wanted * needs[source])
        rest[source] -= eaten
        wanted -= eaten / needs[source]
    return None if wanted else rest
