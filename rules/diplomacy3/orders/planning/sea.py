"""The orders of fleets and naval commands (D8)."""

from rules.core.board import Board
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
from rules.diplomacy3.orders.planning.land import check_free, warn_of_betrayal
from rules.diplomacy3.orders.planning.planner import Planner

OneFleet = FleetMove | FleetAttack | FleetBombard
WholeNavy = NavyMove | NavyAttack | NavyBombard


def send_fleet(planner: Planner, entry: Entry, order: OneFleet) -> None:
    fleet = check_free(planner.fleet(order.fleet))
    if fleet.army == UNATTACHED:
        raise Refusal("fleet_is_unattached", fleet=str(order.fleet))
    _send(planner, entry, order, [fleet])


def send_navy(planner: Planner, entry: Entry, order: WholeNavy) -> None:
    """It covers the fleets that no other line names. Those that are out of range stay."""
    planner.command(order.navy)
    named = {fleet for name, fleet in planner.fleets.items() if name in planner.named}
    fleets = [f for f in dict.fromkeys(planner.fleets.values()) if f.army == order.navy and f.strength]
    if not (unnamed := [check_free(fleet) for fleet in fleets if fleet not in named]):
        raise Refusal("no_free_fleets", navy=order.navy)
    _send(planner, entry, order, unnamed)


def _send(planner: Planner, entry: Entry, order: OneFleet | WholeNavy, fleets: list[Force]) -> None:
    _check_objective(planner, order)
    tasks = {
        place: _task(planner, entry, order, place) for place in sorted({fleet.place for fleet in fleets})
    }
    if not any(tasks.values()):
        raise Refusal(
            "out_of_range", kind="fleet", place=order.target, steps=planner.rules.units[Kind.FLEET].moves
        )
    if isinstance(order, FleetBombard | NavyBombard):
        warn_of_betrayal(planner, entry, order.target)
    for fleet in fleets:
        fleet.task = tasks[fleet.place]
        if not fleet.task:
            entry.doubt("fleet_stays", fleet=str(FleetName(fleet.army, fleet.number)), place=order.target)


def _check_objective(planner: Planner, order: OneFleet | WholeNavy) -> None:
    at_sea = order.target in planner.board.seas
    if isinstance(order, FleetAttack | NavyAttack):
        if not at_sea:
            raise Refusal("not_a_sea", place=order.target)
        for nation in order.against:
            if ground.bound(planner.world, planner.nation, nation):
                raise (
                    Refusal("oneself") if nation == planner.nation else Refusal("feudal_peace", nation=nation)
                )
        planner.check_ammunition()
        return
    if isinstance(order, FleetBombard | NavyBombard):
        planner.check_target(order.target)
    if not (at_sea or planner.board.is_port(order.target)):
        raise Refusal("not_a_port", place=order.target)


def _task(planner: Planner, entry: Entry, order: OneFleet | WholeNavy, origin: str) -> Task | None:
    if isinstance(order, FleetBombard | NavyBombard):
        route = routes.first_to(order.target, routes.bombardments(planner.ways, origin, planner.rules))
        return Task("bombard", entry, route) if route else None

    def find(board: Board, passable: Passable) -> Route | None:
        ways = routes.voyages(
            board, lambda port: port == order.target and passable(port), origin, planner.rules
        )
        return routes.first_to(order.target, ways)

    if not (route := planner.way(entry, find)):
        return None
    if isinstance(order, FleetAttack | NavyAttack):
        return Task("engage", entry, route, order.against)
    return Task("sail", entry, route)


def move_command(planner: Planner, entry: Entry, order: CommandMove) -> None:
    command = check_free(planner.command(order.navy))
    if order.target == command.place:
        return
    if not planner.board.is_port(order.target):
        raise Refusal("not_a_port", place=order.target)

    def find(board: Board, passable: Passable) -> Route | None:
        return routes.first_to(
            order.target, routes.command_moves(board, passable, command.place, planner.rules)
        )

    if not (route := planner.way(entry, find)):
        raise Refusal(
            "out_of_range", kind="command", place=order.target, steps=planner.rules.units[Kind.COMMAND].moves
        )
    command.task = Task("sail", entry, route)
