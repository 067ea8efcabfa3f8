"""The token that begins each unit's orders, and which units already have an order on the sheet."""

from collections.abc import Iterator

from rules.core.entry import Given
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.orders.choices.so_far import Desk

_AFLOAT = (Kind.FLEET, Kind.COMMAND)


def army_token(army: int, place: str) -> str:
    return f"army:{army}:{place}"


def unit_token(unit: Unit | Force) -> str:
    if unit.kind in _AFLOAT:
        return f"{unit.kind}:{unit.army}:{unit.number}"
    if unit.army == UNATTACHED:
        return f"garrison:{unit.kind}:{unit.place}"
    return army_token(unit.army, unit.place)


def given(desk: Desk) -> tuple[Given, ...]:
    return tuple(dict.fromkeys(_tasks(desk) if desk.view.turn else _set_up(desk)))


def _tasks(desk: Desk) -> Iterator[Given]:
    for force in desk.staff.forces:
        if task := force.task:
            whole_navy = isinstance(task.entry.order, o.NavyMove | o.NavyAttack | o.NavyBombard)
            unit = desk.staff.commands.get(force.army, force) if whole_navy else force
            yield Given(task.entry.line - 1, force.place, unit_token(unit))


def _set_up(desk: Desk) -> Iterator[Given]:
    """The map shows the units where they were before the sheet placed them (D1.3)."""
    for index, order in enumerate(desk.orders):
        for unit in desk.view.units_of(desk.view.me):
            if _places(order, unit):
                yield Given(index, unit.place, unit_token(unit))


def _places(order: o.AnyOrder, unit: Unit) -> bool:
    match order:
        case o.Deploy():
            return unit.army == order.army and unit.kind not in _AFLOAT
        case o.FleetMove():
            return unit.kind is Kind.FLEET and o.FleetName(unit.army, unit.number) == order.fleet
        case o.CommandMove() | o.NavyMove():
            return unit.kind is Kind.COMMAND and unit.army == order.navy
    return False
