"""Points and strength (D9.3)."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from rules.core.scene import Standing
from rules.diplomacy3 import ground
from rules.diplomacy3.amounts import ZERO
from rules.diplomacy3.forces import Force
from rules.diplomacy3.ground import World
from rules.diplomacy3.orders import Kind
from rules.diplomacy3.state import Unit
from rules.diplomacy3.view import View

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


def standings(view: View) -> tuple[Standing, ...]:
    score, held, strength = points(view), ground.holdings(view), strengths(view.armies)
    rows = (
        Standing(id_, score[id_], len(held[id_]), nation.treasury, strength[id_], nation.suzerain)
        for id_, nation in view.factions.items()
    )
    return tuple(
        sorted(
            rows, key=lambda row: (row.faction not in view.winners, -row.points, -row.strength, row.faction)
        )
    )
