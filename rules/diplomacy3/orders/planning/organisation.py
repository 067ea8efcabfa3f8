"""Attaching, detaching, transferring and disbanding (D3.4, D4.3), which come before every task."""

from rules.core.records import Refusal
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.amounts import ONE
from rules.diplomacy3.model.forces import Entry, Force, rename_fleet
from rules.diplomacy3.model.orders import (
    CORPS,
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
from rules.diplomacy3.orders.planning.planner import Staff


def attach(staff: Staff, entry: Entry, order: Attach) -> None:
    _hand_over(staff, entry, order, UNATTACHED, order.army)


def transfer(staff: Staff, entry: Entry, order: Transfer) -> None:
    staff.hq(order.army)
    if order.army == order.to_army:
        raise Refusal("same_army")
    _hand_over(staff, entry, order, order.army, order.to_army)


def _hand_over(staff: Staff, entry: Entry, order: Attach | Transfer, old: int, new: int) -> None:
    part = staff.enough(old, order.kind, order.place, order.corps)
    if staff.hq(new).place != order.place and (new, order.kind, order.place) not in staff.troops:
        raise Refusal("army_not_there", army=new, kind=order.kind.value, place=order.place)
    staff.enrol(staff.draw(part, order.corps), new)
    entry.cost = prices.attaching(order.kind, order.corps)


def detach(staff: Staff, _: Entry, order: Detach) -> None:
    staff.hq(order.army)
    part = staff.enough(order.army, order.kind, order.place, order.corps)
    staff.check_homeland(order.place)
    _make_garrison(staff, staff.draw(part, order.corps))


def _make_garrison(staff: Staff, force: Force) -> None:
    force.cut_off = 0
    staff.enrol(force, UNATTACHED)


def attach_fleet(staff: Staff, entry: Entry, order: AttachFleet) -> None:
    """For the rest of the sheet it answers to its old name as well as its new one."""
    fleet = staff.fleet(order.fleet)
    staff.command(order.navy)
    if fleet.army != UNATTACHED:
        raise Refusal("fleet_is_attached", fleet=str(order.fleet))
    _rename(staff, fleet, order.navy)
    entry.cost = prices.attaching(Kind.FLEET, ONE)


def detach_fleet(staff: Staff, _: Entry, order: DetachFleet) -> None:
    fleet = staff.fleet(order.fleet)
    if fleet.army == UNATTACHED:
        raise Refusal("fleet_is_unattached", fleet=str(order.fleet))
    staff.check_homeland(fleet.place)
    _rename(staff, fleet, UNATTACHED)


def _rename(staff: Staff, fleet: Force, navy: int) -> None:
    rename_fleet(fleet, navy, staff.fleets.values())
    staff.fleets[FleetName(navy, fleet.number)] = fleet


def disband_corps(staff: Staff, _: Entry, order: DisbandCorps) -> None:
    if order.army is not None:
        staff.hq(order.army)
    part = staff.enough(order.army or UNATTACHED, order.kind, order.place, order.corps)
    _dissolve(staff, staff.draw(part, order.corps))


def disband_fleet(staff: Staff, _: Entry, order: DisbandFleet) -> None:
    _dissolve(staff, staff.fleet(order.fleet))


def disband_army(staff: Staff, entry: Entry, order: DisbandArmy) -> None:
    """The HQ goes. Its corps in the homeland become garrisons, and the rest go with it (D4.4)."""
    _dissolve(staff, staff.hq(order.army))
    del staff.hqs[order.army]
    for part in [part for kind in CORPS for part in staff.parts(order.army, kind)]:
        force = staff.draw(part, part.corps)
        if staff.homeland(force.place):
            _make_garrison(staff, force)
        else:
            entry.doubt("corps_abroad_are_lost", army=order.army)
            _dissolve(staff, force)


def disband_navy(staff: Staff, _: Entry, order: DisbandNavy) -> None:
    """The command goes, and its fleets are unattached."""
    _dissolve(staff, staff.command(order.navy))
    del staff.commands[order.navy]
    for fleet in list(staff.fleets.values()):
        if fleet.army == order.navy and fleet.strength:
            _rename(staff, fleet, UNATTACHED)


def _dissolve(staff: Staff, force: Force) -> None:
    staff.changes.append(force.change(-force.strength, "disbanded"))
