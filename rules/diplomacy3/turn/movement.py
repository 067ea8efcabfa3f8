"""Moves and transports over friendly ground (D6.3), and the arrows of every task."""

from rules.core.events import PUBLIC, Fate
from rules.core.scene import ArrowKind
from rules.diplomacy3.model.events import Moved
from rules.diplomacy3.model.forces import Duty, Entry, Force
from rules.diplomacy3.model.orders import Branch
from rules.diplomacy3.model.routes import Route
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.model.units import UNITS
from rules.diplomacy3.orders.planning.sheet import stranded

_MANNERS: dict[Duty, ArrowKind] = {
    "attack": "attack",
    "march": "attack",
    "landing": "attack",
    "engage": "attack",
    "support": "support",
    "move": "move",
    "sail": "move",
    "transport": "transport",
    "bombard": "bombard",
}


def move_over_friendly_ground(turn: Turn) -> None:
    for force, why in stranded(turn.forces):  # their army was turned back at sea
        force.halted = True
        if force.task:
            force.task.entry.end(Fate.FAILED, why)
    for force in turn.forces:
        if (task := force.task) and not force.halted and UNITS[force.kind].branch is Branch.LAND:
            force.place = task.station
            force.army = task.joining or force.army


def trace_tasks(turn: Turn) -> None:
    columns: dict[tuple[Entry, Duty, Route], list[Force]] = {}
    for force in turn.forces:
        if (task := force.task) and task.duty in _MANNERS and len(task.route) > 1:
            columns.setdefault((task.entry, task.duty, task.route), []).append(force)
    turn.events += [
        Moved(
            clause="D6.3",
            audience=PUBLIC,
            nation=entry.nation,
            army=forces[0].army,
            kinds=tuple(dict.fromkeys(force.kind for force in forces)),
            manner=_MANNERS[duty],
            path=route,
            failed=entry.fate is Fate.FAILED or forces[0].halted,
        )
        for (entry, duty, route), forces in columns.items()
    ]
