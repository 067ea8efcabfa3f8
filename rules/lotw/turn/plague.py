"""The plague (L2.7). Its declarer's money is spread when everyone is paid."""

from collections.abc import Iterator

from rules.core.events import Fate
from rules.core.records import cause
from rules.lotw.model import land, money, routes
from rules.lotw.model.events import Fled, PlagueDeclared
from rules.lotw.model.orders import Plague
from rules.lotw.model.position import March, Position
from rules.lotw.model.turn import Turn


def declare(position: Position, turn: Turn) -> tuple[Position, tuple[str, ...]]:
    for given in turn.orders(Plague):
        position = position.with_faction(given.faction, plague_used=True)
        turn.judge(given, "L2.7", Fate.DONE, cause("done"))
        turn.note(PlagueDeclared(faction=given.faction))
    return position, tuple(given.faction for given in turn.orders(Plague))


def flee(position: Position, fresh: money.Money, plagues: tuple[str, ...], turn: Turn) -> Iterator[March]:
    """Foreign armies still inside step out, or die."""
    for declarer in plagues:
        for place in land.provinces_of(position, declarer):
            for faction in sorted(fresh[place].keys() - {declarer}):
                amount, refuge = fresh[place].pop(faction), _refuge(position, faction, place, plagues)
                turn.note(Fled(faction=faction, place=place, amount=amount, refuge=refuge))
                if refuge:
                    yield March(faction, place, refuge, amount)


def _refuge(position: Position, faction: str, place: str, plagues: tuple[str, ...]) -> str | None:
    near = [
        p
        for p in land.in_order(position.board.land_neighbours[place])
        if land.owner(position, p) not in plagues
    ]
    own = [other for other in near if land.owner(position, other) == faction]
    friendly = [other for other in near if routes.may_land(position, faction, other)]
    unplayed = [other for other in near if land.is_closed(position, other)]
    return next(iter(own + friendly + unplayed), None)
