"""Who is ahead, the best first."""

from rules.core.scene import Standing
from rules.lotw.model import land, money
from rules.lotw.model.view import View


def standings(view: View) -> tuple[Standing, ...]:
    """A province is a point; money is what the land pays, and strength what stands on the map."""
    world, rows = view.world, []
    for faction in sorted(id_ for id_, state in world.factions.items() if state.played):
        count, strength = len(land.provinces_of(world, faction)), sum(money.of(world, faction).values())
        rows.append(
            Standing(faction, count, count, count * land.allowance(faction, world.house_rules), strength)
        )
    return tuple(sorted(rows, key=lambda row: (-row.points, -row.strength)))
