"""The map as the battles that are settled so far have left it."""

from collections import defaultdict
from collections.abc import Sequence

from rules.core.events import Viewer
from rules.core.phase import Act
from rules.lotw.model import money
from rules.lotw.model.position import Army, Position
from rules.lotw.model.view import View, view
from rules.lotw.turn.battles.closing import shown_progress
from rules.lotw.turn.battles.progress import Progress


def view_after(position: Position, acts: Sequence[Act], viewer: Viewer) -> View:
    progress = shown_progress(position, acts)
    # L4.4: a province captured this turn does not revolt.
    captured = {place: position.provinces[place].but(unrest=0) for place in progress.captures}
    world = position.with_provinces(captured).but(armies=_armies(progress))
    ahead = tuple(front.battle for front in progress.fronts.values() if front.is_open and not front.peaceful)
    return view(world, viewer).but(battles=ahead)


def _armies(progress: Progress) -> tuple[Army, ...]:
    """L3.7: fresh money is what did not move, up to the survivors."""
    fresh: money.Money = defaultdict(dict)
    spent: money.Money = defaultdict(dict)
    for place, armies in progress.money.items():
        for faction, amount in armies.items():
            stayed = min(amount, _unmoved(progress, place, faction))
            money.put(fresh, place, faction, stayed)
            money.put(spent, place, faction, amount - stayed)
    return money.as_armies(fresh, spent)


def _unmoved(progress: Progress, place: str, faction: str) -> int:
    for march in progress.counterattacks:
        if (march.origin, march.faction) == (place, faction):
            return progress.offer_in(place).limit - march.amount
    return progress.fresh[place].get(faction, 0)
