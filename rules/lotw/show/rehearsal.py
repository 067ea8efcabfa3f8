"""A turn played by the rules' own steps with one sheet, as if nobody else gave an order."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.dice import Dice
from rules.core.orders import Line, Reading
from rules.core.phase import Sheet
from rules.lotw.model.events import AnyEvent
from rules.lotw.model.orders import AnyOrder
from rules.lotw.model.position import Position
from rules.lotw.model.turn import Turn
from rules.lotw.turn.battles.progress import Progress
from rules.lotw.turn.before_battles import unrolled
from rules.lotw.turn.resolve import change_of_turn, manoeuvres


class Outlook(NamedTuple):
    """No battle is fought: the armies of each are left facing one another."""

    faction: str
    progress: Progress
    events: list[AnyEvent]
    after: Position


def outlook(world: Position, faction: str, orders: Sequence[AnyOrder]) -> Outlook:
    turn = Turn({faction: Sheet(Reading((Line(1, "", tuple(orders)),)))}, ())
    progress = Progress(manoeuvres(unrolled(world), turn, Dice("")), ())
    after = change_of_turn(progress, turn)
    return Outlook(faction, progress, turn.events, after)
