"""Attaching, detaching, transferring and disbanding (D3.4, D4.3), which come before every task."""

from rules.core.records import Refusal
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.amounts import ONE
from rules.diplomacy3.model.forces import Entry, Force, rename_fleet
from rules.diplomacy3.model.orders import (
    Attach,
    AttachFleet,
    Detach,
    DetachFleet,
    DisbandArmy,
    DisbandCorps,
    DisbandFleet,
    DisbandNavy,
    FleetName,
    Kind,
    Transfer,
)
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.orders.planning.planner import Planner


def attach(planner: Planner, entry: Entry, order: Attach) -> None:
    _hand_over(planner, entry, order, UNATTACHED, order.army)


def transfer(planner: Planner, entry: Entry, order: Transfer) -> None:
    planner.hq(order.army)
    if order.army == order.to_army:
        raise Refusal("same_army")
    _hand_over(planner, entry, order, order.army, order.to_army)


def _hand_over(planner: Planner, entry: Entry, order: Attach | Transfer, old: int, new: int) -> None:
    part = planner.enough(old, order.kind, order.place, order.corps)
    if planner.hq(new).place != order.place and (new, order.kind, order.place) not in planner.troops:
        raise Refusal("army_not_there", army=new, kind=order.kind.value, place=order.place)
    planner.enrol(planner.draw(part, order.corps), new)
    entry.cost = prices.attaching(order.kind, order.corps, planner.rules)


def detach(planner: Planner, _: Entry, order: Detach) -> None:
    planner.hq(order.army)
    part = planner.enough(order.army, order.kind, order.place, order.corps)
    planner.check_homeland(order.place)
    _make_garrison(planner, planner.draw(part, order.corps))


def _make_garrison(planner: Planner, force: Force) -> None:
    force.cut_off = 0
    planner.enrol(force, UNATTACHED)


def attach_fleet(planner: Planner, entry: Entry, order: AttachFleet) -> None:
    """For the rest of the sheet it answers to its old name as well as its new one."""
    fleet = planner.fleet(order.fleet)
    planner.command(order.navy)
    if fleet.army != UNATTACHED:
        raise Refusal("fleet_is_attached", fleet=str(order.fleet))
    _rename(planner, fleet, order.navy)
    entry.cost = prices.attaching(Kind.FLEET, ONE, planner.rules)


def detach_fleet(planner: Planner, _: Entry, order: DetachFleet) -> None:
    fleet = planner.fleet(order.fleet)
    if fleet.army == UNATTACHED:
        raise Refusal("fleet_is_unattached", fleet=str(order.fleet))
    planner.check_homeland(fleet.place)
    _rename(planner, fleet, UNATTACHED)


def _rename(planner: Planner, fleet: Force, navy: int) -> None:
    rename_fleet(fleet, navy, planner.fleets.values())
    planner.fleets[FleetName(navy, fleet.number)] = fleet


def disband_corps(planner: Planner, _: Entry, order: DisbandCorps) -> None:
    if order.army is not None:
        planner.hq(order.army)
    part = planner.enough(order.army or UNATTACHED, order.kind, order.place, order.corps)
    _dissolve(planner, planner.draw(part, order.corps))


def disband_fleet(planner: Planner, _: Entry, order: DisbandFleet) -> None:
    _dissolve(planner, planner.fleet(order.fleet))


def disband_army(planner: Planner, entry: Entry, order: DisbandArmy) -> None:
    """The HQ goes. Its corps in the homeland become garrisons, and the rest go with it (D4.4)."""
    _dissolve(planner, planner.hq(order.army))
    del planner.hqs[order.army]
    for part in [part for kind in planner.rules.corps for part in planner.parts(order.army, kind)]:
        force = planner.draw(part, part.corps)
        if planner.homeland(force.place):
            _make_garrison(planner, force)
        else:
            entry.doubt("corps_abroad_are_lost", army=order.army)
            _dissolve(planner, force)


def disband_navy(planner: Planner, _: Entry, order: DisbandNavy) -> None:
    """The command goes, and its fleets are unattached."""
    _dissolve(planner, planner.command(order.navy))
    del planner.commands[order.navy]
    for fleet in list(planner.fleets.values()):
        if fleet.army == order.navy and fleet.strength:
            _rename(planner, fleet, UNATTACHED)


def _dissolve(planner: Planner, force: Force) -> None:
    planner.changes.append(force.change(-force.strength, "disbanded"))
