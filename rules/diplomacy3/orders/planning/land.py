"""The orders of armies and garrisons (D5)."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

import msgspec

from rules.core.board import Board
from rules.core.records import Refusal
from rules.diplomacy3.model import ground, prices, routes
from rules.diplomacy3.model.forces import Duty, Entry, Force, Task
from rules.diplomacy3.model.ground import Passable
from rules.diplomacy3.model.orders import (
    CORPS,
    AnyOrder,
    Attack,
    Defend,
    GarrisonDefend,
    GarrisonJourney,
    GarrisonTransport,
    Journey,
    Kind,
    Land,
    Move,
    Support,
    Transport,
)
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.routes import Route
from rules.diplomacy3.orders.planning.planner import Planner, Post

_ForTroops = Attack | Journey | Defend | Support


def posts_named(order: AnyOrder) -> Iterable[Post]:
    """The troops that an order names by their kind."""
    if not isinstance(order, _ForTroops) or order.kind is None:
        return ()
    if isinstance(order, Attack):
        return [(order.army, order.kind, origin) for origin in order.origins]
    return [(order.army, order.kind, order.place if isinstance(order, Defend) else order.origin)]


def check_free(force: Force) -> Force:
    if force.task:
        raise Refusal("second_order", kind=force.kind.value, place=force.place, line=force.task.entry.line)
    return force


def _covered(planner: Planner, army: int, kind: Kind | None, place: str) -> list[Force]:
    """The units that an order is for."""
    hq = planner.hq(army)
    if kind is Kind.HQ:
        if hq.place != place:
            raise Refusal("hq_elsewhere", army=army, place=hq.place)
        return [check_free(hq)]
    if kind:
        return [check_free(planner.part(army, kind, place))]
    present = [post for kind in planner.rules.corps if (post := (army, kind, place)) in planner.troops]
    if not present:
        raise Refusal("no_troops", army=army, place=place)
    if unnamed := [check_free(planner.troops[post]) for post in present if post not in planner.named]:
        return unnamed
    raise Refusal("all_named", army=army, place=place)


def _escorted(planner: Planner, entry: Entry, order: Attack | Journey, origins: Sequence[str]) -> list[Force]:
    """The HQ, if it goes with the troops."""
    hq = planner.hq(order.army)
    if not order.with_hq or order.kind is Kind.HQ:
        return []
    if hq.task or hq.place not in origins:
        entry.doubt("hq_does_not_follow", army=order.army, place=hq.place)
        return []
    return [hq]


def _check_border(planner: Planner, origin: str, target: str) -> None:
    if target not in planner.board.neighbours[origin]:
        raise Refusal("not_neighbours", place=origin, other=target)


def attack(planner: Planner, entry: Entry, order: Attack) -> None:
    """D5.2"""
    forces = [
        force for origin in order.origins for force in _covered(planner, order.army, order.kind, origin)
    ]
    for origin in order.origins:
        _check_border(planner, origin, order.target)
        planner.check_open((origin, order.target))
    planner.check_target(order.target)
    for force in forces + _escorted(planner, entry, order, order.origins):
        force.task = Task("attack", entry, (force.place, order.target), spread=order.spread)
    warn_of_betrayal(planner, entry, order.target)


def warn_of_betrayal(planner: Planner, entry: Entry, target: str) -> None:
    """A vassal's ground stays as open as its suzerain's, whoever attacks it (D9.2)."""
    host = ground.owner(planner.world, target)
    if planner.hopeful and planner.friendly(target) and host and not planner.world.factions[host].suzerain:
        entry.doubt("ends_permission", host=host)


def defend(planner: Planner, entry: Entry, order: Defend) -> None:
    """D5.3"""
    _face(planner, entry, _covered(planner, order.army, order.kind, order.place), order)


def defend_garrison(planner: Planner, entry: Entry, order: GarrisonDefend) -> None:
    """D4.2"""
    posts = [(UNATTACHED, kind, order.place) for kind in planner.rules.corps]
    garrison = [check_free(planner.troops[post]) for post in posts if post in planner.troops]
    if not garrison:
        raise Refusal("no_garrison_at_all", place=order.place)
    _face(planner, entry, garrison, order)


def _face(planner: Planner, entry: Entry, forces: list[Force], order: Defend | GarrisonDefend) -> None:
    for direction in order.against:
        _check_border(planner, order.place, direction)
    task = Task("defence", entry, (order.place,), order.against)
    for force in forces:
        force.task = task


def support(planner: Planner, entry: Entry, order: Support) -> None:
    """D5.4"""
    forces = _covered(planner, order.army, order.kind, order.origin)
    _check_border(planner, order.origin, order.target)
    planner.check_open((order.origin, order.target))
    planner.check_target(order.target)
    task = Task("support", entry, (order.origin, order.target), ally=order.nation or planner.nation)
    for force in forces:
        force.task = task
    warn_of_betrayal(planner, entry, order.target)


def move(planner: Planner, entry: Entry, order: Move) -> None:
    """D5.5"""
    forces = _travellers(planner, order)
    slowest = min((force.kind for force in forces), key=lambda kind: planner.rules.units[kind].moves)
    ways = routes.moves if slowest is Kind.HQ else routes.marches

    def find(board: Board, passable: Passable) -> Route | None:
        return routes.first_to(
            order.target, ways(board, passable, order.origin, slowest, planner.rules), order.via
        )

    route = planner.way(entry, find, assault=slowest is not Kind.HQ)
    if not route:
        raise Refusal(
            "out_of_range", kind=slowest.value, place=order.target, steps=planner.rules.units[slowest].moves
        )
    duty: Duty = "move" if slowest is Kind.HQ or planner.friendly(order.target) else "march"
    if duty == "march" and planner.hopeful:
        entry.doubt("move_is_attack", place=order.target)
    elif duty == "march":
        planner.check_target(order.target)
    _set_out(
        planner, forces + _escorted(planner, entry, order, [order.origin]), duty, entry, route, order.spread
    )


def transport(planner: Planner, entry: Entry, order: Transport) -> None:
    """D5.6"""
    forces = _travellers(planner, order) + _escorted(planner, entry, order, [order.origin])
    route = planner.way(entry, lambda board, passable: _by_rail_or_sea(board, passable, order, order.via))
    if not route:
        raise Refusal("no_route", place=order.target)
    going = [msgspec.structs.replace(f).halve() if order.spread and f.kind in CORPS else f for f in forces]
    planner.pay(entry, {"fares": prices.fare(planner.board, going, route, planner.rules)})
    _set_out(planner, forces, "transport", entry, route, order.spread)


def _by_rail_or_sea(
    board: Board, passable: Passable, order: Transport | GarrisonJourney, via: Sequence[str] = ()
) -> Route | None:
    if not passable(order.target):
        return None
    return routes.first_to(order.target, routes.transports(board, passable, order.origin, via), via)


def land(planner: Planner, entry: Entry, order: Land) -> None:
    """D5.7"""
    forces = _travellers(planner, order) + _escorted(planner, entry, order, [order.origin])
    planner.check_target(order.target)
    if not planner.board.is_port(order.target):
        raise Refusal("not_a_port", place=order.target)

    def find(board: Board, passable: Passable) -> Route | None:
        return routes.landing(board, passable, order.origin, order.target, order.via)

    route = planner.way(entry, find, assault=True)
    if not route:
        raise Refusal("no_route", place=order.target)
    planner.pay(entry, {"fares": prices.fare(planner.board, forces, route, planner.rules)})
    _set_out(planner, forces, "landing", entry, route, order.spread)
    warn_of_betrayal(planner, entry, order.target)


def _travellers(planner: Planner, order: Journey) -> list[Force]:
    forces = _covered(planner, order.army, order.kind, order.origin)
    _check_destination(planner, order)
    return forces


def _check_destination(planner: Planner, order: Journey | GarrisonJourney) -> None:
    if order.target == order.origin:
        raise Refusal("already_there", place=order.target)
    if order.target not in planner.world.provinces:
        at_sea = order.target in planner.board.seas
        raise Refusal("not_a_province" if at_sea else "out_of_play", place=order.target)


def _set_out(
    planner: Planner, forces: list[Force], duty: Duty, entry: Entry, route: Route, spread: bool
) -> None:
    """With `spread` half go: at once over friendly ground, and otherwise after the victory."""
    task = Task(duty, entry, route, spread=spread)
    for force in forces:
        if spread and duty in ("move", "transport") and force.kind in CORPS:
            send_half(planner, force, task)
            force.task = Task("stay", entry, (force.place,))
        else:
            force.task = task


def send_half(planner: Planner, force: Force, task: Task) -> None:
    half = force.halve()
    half.task = task
    planner.forces.append(half)


def send_garrison(planner: Planner, entry: Entry, order: GarrisonJourney) -> None:
    """D4.2, D4.3. The corps that an order does not take are free for another."""
    part = planner.enough(UNATTACHED, order.kind, order.origin, order.corps)
    _check_destination(planner, order)
    route = _garrison_route(planner, entry, order)
    carried = isinstance(order, GarrisonTransport)
    fare = prices.fare(planner.board, [order], route, planner.rules) if carried else Decimal(0)
    fee = prices.attaching(order.kind, order.corps, planner.rules) if order.joining else Decimal(0)
    planner.pay(entry, {"fares": fare, "attaching": fee})
    duty: Duty = "transport" if carried else "move"
    planner.draw(part, order.corps).task = Task(duty, entry, route, joining=order.joining)


def _garrison_route(planner: Planner, entry: Entry, order: GarrisonJourney) -> Route:
    def find(board: Board, passable: Passable) -> Route | None:
        if isinstance(order, GarrisonTransport):
            return _by_rail_or_sea(board, passable, order)
        return routes.first_to(
            order.target, routes.moves(board, passable, order.origin, order.kind, planner.rules)
        )

    if order.joining is None:
        planner.check_homeland(order.target)
        route = find(planner.ways, planner.homeland)
        planner.check_open(route or find(planner.board, planner.homeland) or ())
    else:
        planner.hq(order.joining)
        route = planner.way(entry, find)
    if route:
        return route
    if isinstance(order, GarrisonTransport):
        raise Refusal("no_route", place=order.target)
    raise Refusal(
        "out_of_range", kind=order.kind.value, place=order.target, steps=planner.rules.units[order.kind].moves
    )
