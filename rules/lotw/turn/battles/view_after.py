"""The map as the battles that are settled so far have left it."""

from collections import defaultdict
from collections.abc import Sequence

from rules.core.events import Viewer
from rules.core.phase import Act
from rules.lotw.model import money
from rules.lotw.model.position import Army, Position
from rules.lotw.model.view import View, view
from rules.lotw.turn.battles.closing import shown_desk
from rules.lotw.turn.battles.progress import Desk


def view_after(position: Position, acts: Sequence[Act], viewer: Viewer) -> View:
    desk = shown_desk(position, acts)
    # L4.4: a province captured this turn does not revolt.
    captured = {place: position.provinces[place].but(unrest=0) for place in desk.captures}
    world = position.with_provinces(captured).but(armies=_armies(desk))
    ahead = tuple(front.battle for front in desk.fronts.values() if front.is_open and not front.peaceful)
    return view(world, viewer).but(battles=ahead)


def _armies(desk: Desk) -> tuple[Army, ...]:
    """L3.7: fresh money is what did not move, up to the survivors."""
    fresh: money.Money = defaultdict(dict)
    spent: money.Money = defaultdict(dict)
    for place, armies in desk.money.items():
        for faction, amount in armies.items():
            stayed = min(amount, _unmoved(desk, place, faction))
            money.put(fresh, place, faction, stayed)
            money.put(spent, place, faction, amount - stayed)
    return money.as_armies(fresh, spent)


def _unmoved(desk: Desk, place: str, faction: str) -> int:
    for march in desk.counterattacks:
        if (march.origin, march.faction) == (place, faction):
            return desk.offer_in(place).limit - march.amount
    return desk.fresh[place].get(faction, 0)
