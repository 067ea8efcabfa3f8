"""The orders of fleets and naval commands (D8)."""

from rules.core.records import Refusal
from rules.diplomacy3.model import ground, routes
from rules.diplomacy3.model.forces import Entry, Force, Task
from rules.diplomacy3.model.ground import Passable
from rules.diplomacy3.model.orders import (
    CommandMove,
    FleetAttack,
    FleetBombard,
    FleetMove,
    FleetName,
    Kind,
    NavyAttack,
    NavyBombard,
    NavyMove,
)
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.routes import Route
from rules.diplomacy3.model.units import UNITS
from rules.diplomacy3.orders.planning.land import check_free, warn_of_betrayal
from rules.diplomacy3.orders.planning.planner import Staff

OneFleet = FleetMove | FleetAttack | FleetBombard
WholeNavy = NavyMove | NavyAttack | NavyBombard


def send_fleet(staff: Staff, entry: Entry, order: OneFleet) -> None:
    fleet = check_free(staff.fleet(order.fleet))
    if fleet.army == UNATTACHED:
        raise Refusal("fleet_is_unattached", fleet=str(order.fleet))
    _send(staff, entry, order, [fleet])


def send_navy(staff: Staff, entry: Entry, order: WholeNavy) -> None:
    """It covers the fleets that no other line names. Those that are out of range stay."""
    staff.command(order.navy)
    named = {fleet for name, fleet in staff.fleets.items() if name in staff.named}
    fleets = [f for f in dict.fromkeys(staff.fleets.values()) if f.army == order.navy and f.strength]
    if not (unnamed := [check_free(fleet) for fleet in fleets if fleet not in named]):
        raise Refusal("no_free_fleets", navy=order.navy)
    _send(staff, entry, order, unnamed)


def _send(staff: Staff, entry: Entry, order: OneFleet | WholeNavy, fleets: list[Force]) -> None:
    _check_objective(staff, order)
    tasks = {place: _task(staff, entry, order, place) for place in sorted({fleet.place for fleet in fleets})}
    if not any(tasks.values()):
        raise Refusal("out_of_range", kind="fleet", place=order.target, steps=UNITS[Kind.FLEET].moves)
    if isinstance(order, FleetBombard | NavyBombard):
        warn_of_betrayal(staff, entry, order.target)
    for fleet in fleets:
        fleet.task = tasks[fleet.place]
        if not fleet.task:
            entry.doubt("fleet_stays", fleet=str(FleetName(fleet.army, fleet.number)), place=order.target)


def _check_objective(staff: Staff, order: OneFleet | WholeNavy) -> None:
    at_sea = order.target in staff.board.seas
    if isinstance(order, FleetAttack | NavyAttack):
        if not at_sea:
            raise Refusal("not_a_sea", place=order.target)
        for nation in order.against:
            if ground.bound(staff.world, staff.nation, nation):
                raise Refusal("oneself") if nation == staff.nation else Refusal("feudal_peace", nation=nation)
        staff.check_ammunition()
        return
    if isinstance(order, FleetBombard | NavyBombard):
        staff.check_target(order.target)
    if not (at_sea or staff.board.is_port(order.target)):
        raise Refusal("not_a_port", place=order.target)


def _task(staff: Staff, entry: Entry, order: OneFleet | WholeNavy, origin: str) -> Task | None:
    if isinstance(order, FleetBombard | NavyBombard):
        route = routes.first_to(order.target, routes.bombardments(staff.board, origin))
        return Task("bombard", entry, route) if route else None

    def find(passable: Passable) -> Route | None:
        ways = routes.voyages(staff.board, lambda port: port == order.target and passable(port), origin)
        return routes.first_to(order.target, ways)

    if not (route := staff.way(entry, find)):
        return None
    if isinstance(order, FleetAttack | NavyAttack):
        return Task("engage", entry, route, order.against)
    return Task("sail", entry, route)


def move_command(staff: Staff, entry: Entry, order: CommandMove) -> None:
    command = check_free(staff.command(order.navy))
    if order.target == command.place:
        return
    if not staff.board.is_port(order.target):
        raise Refusal("not_a_port", place=order.target)

    def find(passable: Passable) -> Route | None:
        return routes.first_to(order.target, routes.command_moves(staff.board, passable, command.place))

    if not (route := staff.way(entry, find)):
        raise Refusal("out_of_range", kind="command", place=order.target, steps=UNITS[Kind.COMMAND].moves)
    command.task = Task("sail", entry, route)
