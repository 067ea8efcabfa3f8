"""The orders of fleets, and of navies as a whole (D8)."""

from collections.abc import Callable, Iterable, Iterator

from rules.diplomacy3.model import ground, routes
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.orders import FleetName, Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.orders.choices.given import unit_token
from rules.diplomacy3.orders.choices.questions import pick, replenishing, which_place
from rules.diplomacy3.orders.choices.so_far import SoFar
from rules.diplomacy3.orders.choices.tree import Ask, Choice, Draft, Node
from rules.diplomacy3.orders.unit_names import unit_name


def beginnings(so_far: SoFar) -> Iterator[Choice]:
    words = so_far.words
    afloat = [
        unit for unit in so_far.view.units_of(so_far.view.me) if unit.kind in (Kind.FLEET, Kind.COMMAND)
    ]
    for unit in sorted(afloat, key=lambda unit: (unit.army, unit.number)):
        label = unit_name(unit, words)
        then = _set_up(so_far, unit) if so_far.view.turn == 0 else Ask(label, _orders(so_far, unit))
        yield pick(unit_token(unit), label, then, unit.place, words("Fleets"), words.place(unit.place))


def _set_up(so_far: SoFar, unit: Unit) -> Ask:
    def berth(port: str) -> Node:
        if unit.kind is Kind.COMMAND:
            return o.CommandMove(navy=unit.army, target=port)
        return o.FleetMove(fleet=FleetName(unit.army, unit.number), target=port)

    ports = filter(ground.ports(so_far.view, so_far.planner.homeland), so_far.view.provinces)
    return which_place(so_far, so_far.words("Which port?"), ports, berth)


def _orders(so_far: SoFar, unit: Unit) -> Iterator[Choice]:
    name = FleetName(unit.army, unit.number)
    if unit.kind is Kind.FLEET:
        yield from _fleet_orders(so_far, name, so_far.planner.fleets[name])
    elif unit.army in so_far.planner.commands:
        yield from _navy_orders(so_far, so_far.planner.commands[unit.army])


def _fleet_orders(so_far: SoFar, name: FleetName, fleet: Force) -> Iterator[Choice]:
    words = so_far.words
    if fleet.army != UNATTACHED and not fleet.task:
        yield from _sorties(
            so_far,
            [fleet.place],
            lambda target: o.FleetMove(fleet=name, target=target),
            lambda target: o.FleetAttack(fleet=name, target=target),
            lambda target: o.FleetBombard(fleet=name, target=target),
        )
    group = words("Organisation")
    refill = replenishing(so_far, o.FleetReplenish(fleet=name), Kind.FLEET, fleet.lacking(so_far.rules))
    yield pick("replenish", words("Replenish…"), refill, group=group)
    for navy in sorted(so_far.planner.commands):
        label = words("Attach to navy {navy}", navy=navy)
        yield pick(f"attach:{navy}", label, o.AttachFleet(fleet=name, navy=navy), group=group)
    yield pick("detach", words("Detach from its navy"), o.DetachFleet(fleet=name), group=group)
    yield pick("disband", words("Disband the fleet"), o.DisbandFleet(fleet=name), group=group)


def _navy_orders(so_far: SoFar, command: Force) -> Iterator[Choice]:
    words, navy = so_far.words, command.army
    yield from _sorties(
        so_far,
        [fleet.place for fleet in so_far.planner.fleets.values() if fleet.army == navy and not fleet.task],
        lambda target: o.NavyMove(navy=navy, target=target),
        lambda target: o.NavyAttack(navy=navy, target=target),
        lambda target: o.NavyBombard(navy=navy, target=target),
    )
    group = words("Organisation")
    ports = (
        way[-1]
        for way in routes.command_moves(
            so_far.planner.ways, so_far.planner.friendly, command.place, so_far.rules
        )
    )
    move = which_place(
        so_far, words("Which port?"), ports, lambda port: o.CommandMove(navy=navy, target=port)
    )
    yield pick("move-hq", words("Move the command…"), move, group=group)
    yield pick("replenish", words("Replenish the command"), o.CommandReplenish(navy=navy), group=group)
    yield pick("disband", words("Disband the command"), o.DisbandNavy(navy=navy), group=group)


def _sorties(
    so_far: SoFar,
    origins: list[str],
    move: Callable[[str], Node],
    attack: Callable[[str], o.FleetAttack | o.NavyAttack],
    bombard: Callable[[str], Node],
) -> Iterator[Choice]:
    words, board = so_far.words, so_far.board
    reach = {
        way[-1]
        for origin in origins
        for way in routes.voyages(so_far.planner.ways, so_far.planner.friendly, origin, so_far.rules)
    }
    shores = (
        way[-1]
        for origin in origins
        for way in routes.bombardments(so_far.planner.ways, origin, so_far.rules)
    )
    foreign = (place for place in shores if ground.may_attack(so_far.view, so_far.view.me, place))
    zones = which_place(
        so_far, words("Which zone?"), reach & board.seas, lambda sea: _engagement(so_far, attack(sea))
    )
    yield pick("attack", words("Attack a zone…"), zones, group=words("Attack"))
    yield pick(
        "bombard",
        words("Bombard…"),
        which_place(so_far, words("Which province?"), foreign, bombard),
        group=words("Attack"),
    )
    for target in so_far.by_name(place for place in reach if {place} != set(origins)):
        label = words("Sail to {place:place}", place=target)
        yield pick(f"move:{target}", label, move(target), target, words("Movement"))


def _engagement(so_far: SoFar, order: o.FleetAttack | o.NavyAttack) -> Draft:
    return Draft(order, _foes(so_far, order))


def _foes(so_far: SoFar, order: o.FleetAttack | o.NavyAttack) -> Iterable[Choice]:
    words = so_far.words
    seafarers = {unit.owner for unit in so_far.view.armies if unit.kind is Kind.FLEET}
    for nation in sorted(seafarers - {so_far.view.me, *order.against}, key=words.faction):
        then = _engagement(so_far, order.but(against=(*order.against, nation)))
        yield pick(nation, words.faction(nation), then, group=words("Only against"))
