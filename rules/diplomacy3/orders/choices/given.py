"""The token that begins each unit's orders, and which units already have an order on the sheet."""

from collections.abc import Iterator

from rules.core.entry import Given
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.orders.choices.so_far import SoFar

_AFLOAT = (Kind.FLEET, Kind.COMMAND)


def army_token(army: int, place: str) -> str:
    return f"army:{army}:{place}"


def unit_token(unit: Unit | Force) -> str:
    if unit.kind in _AFLOAT:
        return f"{unit.kind}:{unit.army}:{unit.number}"
    if unit.army == UNATTACHED:
        return f"garrison:{unit.kind}:{unit.place}"
    return army_token(unit.army, unit.place)


def given(so_far: SoFar) -> tuple[Given, ...]:
    return tuple(dict.fromkeys(_tasks(so_far) if so_far.view.turn else _set_up(so_far)))


def _tasks(so_far: SoFar) -> Iterator[Given]:
    for force in so_far.planner.forces:
        if task := force.task:
            whole_navy = isinstance(task.entry.order, o.NavyMove | o.NavyAttack | o.NavyBombard)
            unit = so_far.planner.commands.get(force.army, force) if whole_navy else force
            yield Given(task.entry.line - 1, force.place, unit_token(unit))


def _set_up(so_far: SoFar) -> Iterator[Given]:
    """The map shows the units where they were before the sheet placed them (D1.3)."""
    for index, order in enumerate(so_far.orders):
        for unit in so_far.view.units_of(so_far.view.me):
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
