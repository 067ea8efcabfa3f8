"""Points and strength (D9.3)."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import ZERO
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.ground import World
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import Unit

ANNEXATION_POINTS = 10
VASSAL_POINTS = 25


def points(world: World) -> dict[str, int]:
    return {
        nation: len(held) + _kept_points(world, nation) for nation, held in ground.holdings(world).items()
    }


def _kept_points(world: World, nation: str) -> int:
    honours = world.factions[nation].honours
    capitals = sum(world.factions[other].size for other in honours.capitals)
    return capitals + ANNEXATION_POINTS * len(honours.annexations) + VASSAL_POINTS * len(honours.vassals)


def strengths(units: Iterable[Unit | Force]) -> dict[str, Decimal]:
    """Of troops and fleets: an HQ adds no strength (D6.1)."""
    strength: dict[str, Decimal] = defaultdict(lambda: ZERO)
    for unit in units:
        if unit.kind not in (Kind.HQ, Kind.COMMAND):
            strength[unit.owner] += unit.strength
    return strength
