"""Working through the military and economic orders of one sheet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, get_args

from rules.core.events import Fate
from rules.core.records import Cause, Refusal, cause
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.amounts import ZERO
from rules.diplomacy3.model.forces import Entry, Force
from rules.diplomacy3.model.ground import World
from rules.diplomacy3.model.position import Unit
from rules.diplomacy3.orders.planning import deployment, land, organisation, purchases, sea
from rules.diplomacy3.orders.planning.planner import Planner

Handlers = Mapping[type, Callable[[Planner, Entry, Any], None]]

_ORGANISATION: Handlers = {
    o.Attach: organisation.attach,
    o.Detach: organisation.detach,
    o.Transfer: organisation.transfer,
    o.AttachFleet: organisation.attach_fleet,
    o.DetachFleet: organisation.detach_fleet,
    o.DisbandCorps: organisation.disband_corps,
    o.DisbandFleet: organisation.disband_fleet,
    o.DisbandArmy: organisation.disband_army,
    o.DisbandNavy: organisation.disband_navy,
}


def _pay_for_attaching(planner: Planner, entry: Entry, _: o.AnyOrder) -> None:
    planner.pay(entry, {"attaching": entry.cost})


_TASKS_AND_BILLS: Handlers = {
    o.Deploy: deployment.deploy,
    o.Attack: land.attack,
    o.Defend: land.defend,
    o.Support: land.support,
    o.Move: land.move,
    o.Transport: land.transport,
    o.Land: land.land,
    o.GarrisonMove: land.send_garrison,
    o.GarrisonTransport: land.send_garrison,
    o.GarrisonDefend: land.defend_garrison,
    **dict.fromkeys(get_args(sea.OneFleet), sea.send_fleet),
    **dict.fromkeys(get_args(sea.WholeNavy), sea.send_navy),
    o.CommandMove: sea.move_command,
    o.Build: purchases.build,
    o.BuyAmmo: purchases.buy_ammo,
    o.Replenish: purchases.replenish,
    o.GarrisonReplenish: purchases.replenish_garrison,
    o.FleetReplenish: purchases.replenish_fleet,
    o.CommandReplenish: purchases.replenish_command,
    **dict.fromkeys((o.Attach, o.Transfer, o.AttachFleet), _pay_for_attaching),
}

SET_UP: Handlers = {
    o.Deploy: deployment.deploy_freely,
    **dict.fromkeys((o.FleetMove, o.NavyMove, o.CommandMove), deployment.berth_freely),
}


def draw_up(
    world: World,
    nation: str,
    units: Sequence[Unit],
    entries: Iterable[Entry],
    *,
    cash: Decimal,
    training: Mapping[o.Branch, int],
    hopeful: bool,
) -> Planner:
    """Gives every order its tasks and its bill, or refuses it.

    Corps are attached before any task is given, yet paid for in their line's turn, and a reinforcement
    depends on moves that may come later in the sheet. When either fails, the sheet is begun again without it.
    """
    standing = [e for e in entries if not e.refused and type(e.order) in _HANDLED]
    while True:
        planner = Planner(world, nation, units, cash, hopeful=hopeful)
        if not (undone := _attempt(planner, standing)):
            break
        standing = [_afresh(entry) for entry in standing if entry not in undone]
    if world.turn:
        purchases.train(planner, standing, units, training)
    planner.forces = [force for force in planner.forces if force.strength]
    return planner


_HANDLED = {*_ORGANISATION, *_TASKS_AND_BILLS, o.Train}


def _attempt(planner: Planner, entries: Sequence[Entry]) -> set[Entry]:
    """Returns the orders that were refused after others had been built on them."""
    for entry in entries:
        planner.named.update([entry.order.fleet] if isinstance(entry.order, sea.OneFleet) else ())
        planner.named.update(land.posts_named(entry.order))
    if planner.world.turn == 0:
        _apply(planner, entries, SET_UP)
        return set()
    _apply(planner, entries, _ORGANISATION)
    organised = [entry for entry in entries if entry.cost]
    _apply(planner, entries, _TASKS_AND_BILLS)
    if unpaid := {entry for entry in organised if entry.refused}:
        return unpaid
    lost = {task.entry: why for force, why in stranded(planner.forces) if (task := force.task)}
    for entry, why in lost.items():
        entry.end(Fate.REFUSED, why)
    return set(lost)


def _apply(planner: Planner, entries: Sequence[Entry], handlers: Handlers) -> None:
    for entry in entries:
        if (handler := handlers.get(type(entry.order))) and not entry.refused:
            try:
                handler(planner, entry, entry.order)
            except Refusal as refusal:
                entry.end(Fate.REFUSED, refusal.cause)


def _afresh(entry: Entry) -> Entry:
    entry.end(Fate.DONE)
    entry.doubts, entry.cost = (), ZERO
    return entry


def stranded(forces: Sequence[Force]) -> list[tuple[Force, Cause]]:
    """Reinforcements that would not find their army where they are going (D4.3)."""
    joiners = [(f, f.task) for f in forces if f.task and f.task.joining and not f.halted]
    if not joiners:
        return []
    posts = {(f.owner, f.army, f.kind, f.place if f.halted else f.station) for f in forces if f.strength}
    return [
        (force, cause("army_not_there", army=task.joining, kind=force.kind.value, place=task.target))
        for force, task in joiners
        if not any(
            (force.owner, task.joining, kind, task.target) in posts for kind in (force.kind, o.Kind.HQ)
        )
    ]
