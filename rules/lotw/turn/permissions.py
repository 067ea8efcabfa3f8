"""`allow` and `forbid` take effect before anything moves (L1.9)."""

from rules.core.events import Fate
from rules.core.records import cause
from rules.lotw.model.orders import Allow, Forbid
from rules.lotw.model.position import Position
from rules.lotw.model.turn import Given, Turn


def change(position: Position, turn: Turn) -> Position:
    orders: list[Given[Allow | Forbid]] = turn.orders(Allow, Forbid)
    for given in orders:
        allows = set(position.factions[given.faction].allows) - {given.order.faction}
        if isinstance(given.order, Allow):
            allows.add(given.order.faction)
        position = position.with_faction(given.faction, allows=tuple(sorted(allows)))
        turn.judge(given, "L1.9", Fate.DONE, cause("done"))
    return position
