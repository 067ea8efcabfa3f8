"""Spending, attaching and replenishing, and giving every unit its task (D3.8, D4.3, D4.5)."""

from rules.diplomacy3.model.events import Spent
from rules.diplomacy3.model.orders import Branch, Kind
from rules.diplomacy3.model.position import Stance
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.model.units import UNITS
from rules.diplomacy3.orders.planning.planner import Planner
from rules.diplomacy3.orders.planning.sheet import draw_up


def spend_and_give_tasks(turn: Turn) -> None:
    for nation, units in turn.units.items():
        secrets = turn.secrets[nation]
        training = {Branch.LAND: secrets.land.training, Branch.NAVAL: secrets.naval.training}
        entries = turn.entries.get(nation, ())
        planner = draw_up(
            turn, nation, units, entries, cash=turn.treasury[nation], training=training, hopeful=False
        )
        _take_over(turn, planner)
        _note_secrets(turn, planner)
    turn.heads = {
        (force.owner, UNITS[force.kind].branch, force.army): force
        for force in turn.forces
        if force.kind in (Kind.HQ, Kind.COMMAND)
    }


def _take_over(turn: Turn, planner: Planner) -> None:
    nation = planner.nation
    turn.forces += planner.forces
    turn.events += planner.changes
    turn.treasury[nation] = planner.cash
    turn.ammo_bought[nation] = planner.ammo_bought
    turn.trained.update((nation, branch) for branch in planner.trained)
    if items := {purpose: amount for purpose, amount in sorted(planner.spent.items()) if amount}:
        turn.events.append(Spent(clause="D3.8", audience=(nation,), nation=nation, items=items))
    defences = ((f, f.task) for f in planner.forces if f.task and f.task.duty == "defence")
    turn.amend(nation, stances=tuple(Stance(f.army, f.kind, f.place, task.against) for f, task in defences))


def _note_secrets(turn: Turn, planner: Planner) -> None:
    secrets = turn.secrets[planner.nation]
    turn.secrets[planner.nation] = secrets.but(
        land=secrets.land.but(training=planner.training.get(Branch.LAND, secrets.land.training)),
        naval=secrets.naval.but(training=planner.training.get(Branch.NAVAL, secrets.naval.training)),
        building=(*secrets.building, *planner.building),
    )
