"""The end of the game (L1.10)."""

from rules.core.phase import Outcome
from rules.core.records import cause
from rules.lotw.model import goal, land
from rules.lotw.model.events import Won
from rules.lotw.model.position import Position
from rules.lotw.model.turn import Turn


def outcome(position: Position, turn: Turn) -> Outcome | None:
    alive, needed = land.played(position), goal.provinces_needed(position)
    great = [faction for faction in alive if len(land.provinces_of(position, faction)) >= needed]
    if great:
        ending = Outcome(tuple(great), cause("won_by_land", provinces=needed))
    elif len(alive) <= 1:
        ending = Outcome(tuple(alive), cause("won_as_last" if alive else "nobody_left"))
    else:
        return None
    turn.note(Won(winners=ending.winners))
    return ending
