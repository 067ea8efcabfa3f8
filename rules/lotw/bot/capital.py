"""Where to build the walls (L1.1)."""

from rules.core.dice import Dice
from rules.lotw.bot.temper import between
from rules.lotw.model import land, routes
from rules.lotw.model.position import Position


def pick_capital(world: Position, faction: str, dice: Dice) -> str:
    """Walls pay on a front, and new provinces' money should reach the rest of the land in one step."""
    own, near = land.provinces_of(world, faction), world.board.land_neighbours

    def merit(place: str) -> float:
        on_a_front = any(land.holder(world, other) not in (None, faction) for other in near[place])
        reach = len({*near[place], *routes.by_sea(world.board, place)}.intersection(own))
        return 2 * on_a_front + reach + between(0, 2, dice, "capital", place)

    return max(own, key=merit)
