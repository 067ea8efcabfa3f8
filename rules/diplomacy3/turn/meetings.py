"""Meeting battles on land borders (D6.9)."""

from collections import defaultdict

from rules.core.events import Fate
from rules.core.records import cause
from rules.diplomacy3.model.forces import LAND_ROLES, Force
from rules.diplomacy3.model.orders import CORPS
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.turn import combat
from rules.diplomacy3.turn.combat import Camp

Border = tuple[str, str]


def fight_meeting_battles(turn: Turn) -> None:
    meetings = _meetings(turn)
    engaged = (force for sides in meetings.values() for side in sides for force in side)
    combat.draw_ammunition(turn, engaged, combat.engaged_shares(turn, meetings.values()))
    for (here, there), (going, coming) in meetings.items():
        camps = _camp(turn, going, here, there), _camp(turn, coming, there, here)
        combat.clash(turn, *camps)
        combat.record(turn, f"meeting-{here}-{there}", "meeting", (here, there), camps)
        for forces, side in zip((going, coming), camps, strict=True):
            _press_on_or_stop(turn, forces, won=side.result > 0)


def _meetings(turn: Turn) -> dict[Border, tuple[list[Force], list[Force]]]:
    """A nation that crosses a border both ways does not fight itself, and stays out of the meeting."""
    crossing: dict[Border, list[Force]] = defaultdict(list)
    for force in turn.forces:
        if force.task and force.task.duty in ("attack", "march") and force.kind in CORPS:
            crossing[force.place, force.task.target].append(force)
    meetings = {}
    for here, there in sorted(crossing):
        if here < there and (there, here) in crossing:
            sides = crossing[here, there], crossing[there, here]
            both = {force.owner for force in sides[0]} & {force.owner for force in sides[1]}
            going, coming = ([force for force in side if force.owner not in both] for side in sides)
            if going and coming:
                meetings[here, there] = going, coming
    return meetings


def _camp(turn: Turn, forces: list[Force], *border: str) -> Camp:
    fighters = [combat.enlist(turn, force, LAND_ROLES[force.task.duty]) for force in forces if force.task]
    return combat.camp(turn, fighters, *border)


def _press_on_or_stop(turn: Turn, forces: list[Force], *, won: bool) -> None:
    for force in forces:
        if (task := force.task) and not (won and force.strength):
            force.halted = True
            task.entry.end(Fate.FAILED, cause("stopped_on_border", place=task.target))
            turn.aggressions.add((force.owner, turn.provinces[task.target].owner or force.owner))
