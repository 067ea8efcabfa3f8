"""A turn played by the rules' own steps with one sheet, as if nobody else gave an order."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.dice import Dice
from rules.core.orders import Line, Reading
from rules.core.phase import Sheet
from rules.lotw.model.events import Event
from rules.lotw.model.orders import Order
from rules.lotw.model.position import Position
from rules.lotw.model.turn import Minutes
from rules.lotw.turn.battles.progress import Desk
from rules.lotw.turn.before_battles import unrolled
from rules.lotw.turn.resolve import change_of_turn, manoeuvres


class Outlook(NamedTuple):
    """No battle is fought: the armies of each are left facing one another."""

    faction: str
    desk: Desk
    events: list[Event]
    after: Position


def outlook(world: Position, faction: str, orders: Sequence[Order]) -> Outlook:
    minutes = Minutes({faction: Sheet(Reading((Line(1, "", tuple(orders)),)))}, ())
    desk = Desk(manoeuvres(unrolled(world), minutes, Dice("")), ())
    after = change_of_turn(desk, minutes)
    return Outlook(faction, desk, minutes.events, after)
