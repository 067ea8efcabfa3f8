"""The orders of fleets, and of navies as a whole (D8)."""

from collections.abc import Callable, Iterable, Iterator

from rules.diplomacy3.model import ground, routes
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.orders import FleetName, Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.orders.choices.given import unit_token
from rules.diplomacy3.orders.choices.questions import pick, replenishing, which_place
from rules.diplomacy3.orders.choices.so_far import Desk
from rules.diplomacy3.orders.choices.tree import Ask, Choice, Draft, Node
from rules.diplomacy3.orders.unit_names import unit_name


def beginnings(desk: Desk) -> Iterator[Choice]:
    words = desk.words
    afloat = [unit for unit in desk.view.units_of(desk.view.me) if unit.kind in (Kind.FLEET, Kind.COMMAND)]
    for unit in sorted(afloat, key=lambda unit: (unit.army, unit.number)):
        label = unit_name(unit, words)
        then = _set_up(desk, unit) if desk.view.turn == 0 else Ask(label, _orders(desk, unit))
        yield pick(unit_token(unit), label, then, unit.place, words("Fleets"), words.place(unit.place))


def _set_up(desk: Desk, unit: Unit) -> Ask:
    def berth(port: str) -> Node:
        if unit.kind is Kind.COMMAND:
            return o.CommandMove(navy=unit.army, target=port)
        return o.FleetMove(fleet=FleetName(unit.army, unit.number), target=port)

    ports = filter(ground.ports(desk.view, desk.staff.homeland), desk.view.provinces)
    return which_place(desk, desk.words("Which port?"), ports, berth)


def _orders(desk: Desk, unit: Unit) -> Iterator[Choice]:
    name = FleetName(unit.army, unit.number)
    if unit.kind is Kind.FLEET:
        yield from _fleet_orders(desk, name, desk.staff.fleets[name])
    elif unit.army in desk.staff.commands:
        yield from _navy_orders(desk, desk.staff.commands[unit.army])


def _fleet_orders(desk: Desk, name: FleetName, fleet: Force) -> Iterator[Choice]:
    words = desk.words
    if fleet.army != UNATTACHED and not fleet.task:
        yield from _sorties(
            desk,
            [fleet.place],
            lambda target: o.FleetMove(fleet=name, target=target),
            lambda target: o.FleetAttack(fleet=name, target=target),
            lambda target: o.FleetBombard(fleet=name, target=target),
        )
    group = words("Organisation")
    refill = replenishing(desk, o.FleetReplenish(fleet=name), Kind.FLEET, fleet.missing)
    yield pick("replenish", words("Replenish…"), refill, group=group)
    for navy in sorted(desk.staff.commands):
        label = words("Attach to navy {navy}", navy=navy)
        yield pick(f"attach:{navy}", label, o.AttachFleet(fleet=name, navy=navy), group=group)
    yield pick("detach", words("Detach from its navy"), o.DetachFleet(fleet=name), group=group)
    yield pick("disband", words("Disband the fleet"), o.DisbandFleet(fleet=name), group=group)


def _navy_orders(desk: Desk, command: Force) -> Iterator[Choice]:
    words, navy = desk.words, command.army
    yield from _sorties(
        desk,
        [fleet.place for fleet in desk.staff.fleets.values() if fleet.army == navy and not fleet.task],
        lambda target: o.NavyMove(navy=navy, target=target),
        lambda target: o.NavyAttack(navy=navy, target=target),
        lambda target: o.NavyBombard(navy=navy, target=target),
    )
    group = words("Organisation")
    ports = (way[-1] for way in routes.command_moves(desk.board, desk.staff.friendly, command.place))
    move = which_place(desk, words("Which port?"), ports, lambda port: o.CommandMove(navy=navy, target=port))
    yield pick("move-hq", words("Move the command…"), move, group=group)
    yield pick("replenish", words("Replenish the command"), o.CommandReplenish(navy=navy), group=group)
    yield pick("disband", words("Disband the command"), o.DisbandNavy(navy=navy), group=group)


def _sorties(
    desk: Desk,
    origins: list[str],
    move: Callable[[str], Node],
    attack: Callable[[str], o.FleetAttack | o.NavyAttack],
    bombard: Callable[[str], Node],
) -> Iterator[Choice]:
    words, board = desk.words, desk.board
    reach = {way[-1] for origin in origins for way in routes.voyages(board, desk.staff.friendly, origin)}
    shores = (way[-1] for origin in origins for way in routes.bombardments(board, origin))
    foreign = (place for place in shores if ground.may_attack(desk.view, desk.view.me, place))
    zones = which_place(
        desk, words("Which zone?"), reach & board.seas, lambda sea: _engagement(desk, attack(sea))
    )
    yield pick("attack", words("Attack a zone…"), zones, group=words("Attack"))
    yield pick(
        "bombard",
        words("Bombard…"),
        which_place(desk, words("Which province?"), foreign, bombard),
        group=words("Attack"),
    )
    for target in desk.by_name(place for place in reach if {place} != set(origins)):
        label = words("Sail to {place:place}", place=target)
        yield pick(f"move:{target}", label, move(target), target, words("Movement"))


def _engagement(desk: Desk, order: o.FleetAttack | o.NavyAttack) -> Draft:
    return Draft(order, _foes(desk, order))


def _foes(desk: Desk, order: o.FleetAttack | o.NavyAttack) -> Iterable[Choice]:
    words = desk.words
    seafarers = {unit.owner for unit in desk.view.armies if unit.kind is Kind.FLEET}
    for nation in sorted(seafarers - {desk.view.me, *order.against}, key=words.faction):
        then = _engagement(desk, order.but(against=(*order.against, nation)))
        yield pick(nation, words.faction(nation), then, group=words("Only against"))
