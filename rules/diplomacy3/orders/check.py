"""Checking parsed orders against one nation's view: what is illegal goes, and what is doubtful stays."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from rules.core.events import Fate
from rules.core.orders import Line, Problem, Reading, Severity
from rules.core.records import Cause, cause
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.clauses import CLAUSE_OF
from rules.diplomacy3.model.forces import ASSAULTS, OFFENSIVE, Entry, Task
from rules.diplomacy3.model.orders import CORPS, Accept, AnyOrder, Branch, Cede, Restatement, Restore
from rules.diplomacy3.model.prices import ammunition
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.planning.dealings import check_dealings
from rules.diplomacy3.orders.planning.planner import Planner
from rules.diplomacy3.orders.planning.sheet import SET_UP, draw_up


class Plan(NamedTuple):
    entries: list[Entry]  # one for each order, with its cost, its doubts and whether it is refused
    planner: Planner  # the units with their tasks, and the money that is left


def plan(view: View, orders: Iterable[AnyOrder]) -> Plan:
    """How a sheet would be carried out, as far as its nation can know."""
    return _plan(view, [Entry(view.me, line, order) for line, order in enumerate(orders, 1)])


def _plan(view: View, entries: list[Entry]) -> Plan:
    for entry in entries:
        if barred := _barred(view, entry.order):
            entry.end(Fate.REFUSED, barred)
    cash = check_dealings(view, entries)
    dossier = view.dossiers[view.me]
    training = {Branch.LAND: dossier.land.training, Branch.NAVAL: dossier.naval.training}
    planner = draw_up(
        view, view.me, view.units_of(view.me), entries, cash=cash, training=training, hopeful=True
    )
    return Plan(entries, planner)


def _barred(view: View, order: AnyOrder) -> Cause | None:
    if view.turn == 0 and type(order) not in SET_UP and not isinstance(order, Restatement):
        return cause("setting_up")
    if not view.factions[view.me].alive and not isinstance(order, Accept):
        return cause("you_are_defeated")
    return None


def check_lines(view: View, lines: Sequence[Line[AnyOrder]]) -> Reading[AnyOrder]:
    by_line = [[Entry(view.me, line.number, order) for order in line.orders] for line in lines]
    entries, planner = _plan(view, [entry for entries in by_line for entry in entries])
    _doubt_what_depends_on_the_rest(entries, planner)
    _doubt_small_attacks(planner)
    checked = (_checked(line, entries) for line, entries in zip(lines, by_line, strict=True))
    return Reading(tuple(checked), tuple(_problem(Severity.DOUBTFUL, why) for why in _advice(view, planner)))


def _checked(line: Line[AnyOrder], entries: list[Entry]) -> Line[AnyOrder]:
    if not any(entry.doubts or entry.refused for entry in entries):
        return line
    problems = [_problem(Severity.ILLEGAL, entry.cause) for entry in entries if entry.refused]
    problems += [_problem(Severity.DOUBTFUL, why) for e in entries if not e.refused for why in e.doubts]
    standing = tuple(entry.order for entry in entries if not entry.refused)
    return line.but(orders=standing, problems=(*line.problems, *problems))


def _problem(severity: Severity, why: Cause) -> Problem:
    return Problem(severity, why, CLAUSE_OF[why.code])


def _doubt_what_depends_on_the_rest(entries: list[Entry], planner: Planner) -> None:
    tasks = [force.task for force in planner.forces if force.task]
    attacked = {task.target for task in tasks if task.duty in ASSAULTS}
    landed = {task.target for task in tasks if task.duty == "landing"}
    for task in tasks:
        if task.duty == "support" and task.ally == planner.nation and task.target not in attacked:
            task.entry.doubt("supports_nothing", place=task.target)
        elif task.duty == "bombard" and task.target not in landed:
            task.entry.doubt("covers_no_landing", place=task.target)
    weakened = {
        f.task.entry
        for f in planner.forces
        if f.replenishing and f.task and f.task.duty in (*OFFENSIVE, "defence")
    }
    for entry in entries:
        if entry in weakened:
            entry.doubt("fights_replenishing")
        if isinstance(order := entry.order, Restore) and not entry.refused:
            _doubt_ways_into(order, tasks)
        if isinstance(order, Cede):
            staying = (f for f in planner.forces if f.kind in CORPS and f.station == order.place)
            if any(not (force.task and force.task.duty in ASSAULTS) for force in staying):
                entry.doubt("troops_remain", place=order.place)


def _doubt_small_attacks(planner: Planner) -> None:
    """D6.7. They stay on the sheet, since they may be meant to help another nation's attack."""
    enough = max(planner.rules.province_strength, planner.rules.capital_strength)  # anywhere
    attacks = [(f, f.task) for f in planner.forces if f.task and f.task.duty in ASSAULTS and f.kind in CORPS]
    strength: dict[str, Decimal] = defaultdict(Decimal)
    for force, task in attacks:
        strength[task.target] += force.strength
    for _, task in attacks:
        sent = strength[task.target]
        if sent < enough and sent < (least := ground.strength_to_take(planner.world, task.target)):
            task.entry.doubt("too_few_to_take", place=task.target, least=least, strength=str(sent))


def _doubt_ways_into(restore: Restore, tasks: list[Task]) -> None:
    """A settlement comes before the moves (D10), and a restored nation allows nobody."""
    for task in tasks:
        if closed := [place for place in task.route[1:] if place in restore.provinces]:
            task.entry.doubt("handed_back_first", nation=restore.nation, place=closed[0])


def _advice(view: View, planner: Planner) -> Iterator[Cause]:
    stock = view.factions[view.me].ammo
    need = ammunition(
        (force for force in planner.forces if force.task and force.task.duty in OFFENSIVE), planner.rules
    )
    if need > stock:
        yield cause("short_of_ammunition", need=str(need), stock=str(stock))
    for branch, level in planner.training.items():
        if level and branch not in planner.trained:
            yield cause("training_unpaid", branch=branch.value)
