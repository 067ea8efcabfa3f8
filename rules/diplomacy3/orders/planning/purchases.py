"""Building, ammunition, replenishing and training (D3.4, D3.5, D4.5, D7.2)."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from rules.core.events import Fate
from rules.core.records import Refusal
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.amounts import ZERO, share, total
from rules.diplomacy3.model.forces import Entry, Force
from rules.diplomacy3.model.orders import (
    CORPS,
    Branch,
    Build,
    BuyAmmo,
    CommandReplenish,
    FleetReplenish,
    GarrisonReplenish,
    Kind,
    Replenish,
    Train,
)
from rules.diplomacy3.model.position import UNATTACHED, Building, Unit
from rules.diplomacy3.model.units import MOST_AT_ONCE
from rules.diplomacy3.orders.planning.planner import Planner


def build(planner: Planner, entry: Entry, order: Build) -> None:
    unit = planner.rules.units[order.kind]
    if order.kind not in planner.rules.kinds:
        raise Refusal("no_such_kind")
    if order.kind not in CORPS and order.count > MOST_AT_ONCE:
        raise Refusal("too_many_at_once", most=MOST_AT_ONCE)
    planner.check_homeland(order.place)
    if unit.branch is Branch.NAVAL and not planner.board.is_port(order.place):
        raise Refusal("not_a_port", place=order.place)
    planner.pay(entry, {"building": order.count * unit.price})
    planner.building.append(
        Building(order.kind, order.count, order.place, planner.world.turn + unit.build_turns - 1)
    )


def buy_ammo(planner: Planner, entry: Entry, order: BuyAmmo) -> None:
    planner.pay(entry, {"ammunition": order.amount * planner.rules.ammo_price})
    planner.ammo_bought += order.amount


def replenish(planner: Planner, entry: Entry, order: Replenish) -> None:
    hq = planner.hq(order.army)
    if order.kind is Kind.HQ:
        if order.place not in (None, hq.place):
            raise Refusal("hq_elsewhere", army=order.army, place=hq.place)
        _restore(planner, entry, [hq], order.points)
        return
    if order.place:
        planner.part(order.army, order.kind, order.place)
    parts = [f for f in planner.forces if f.army == order.army and f.kind is order.kind and f.strength]
    if not parts:
        raise Refusal("none_of_kind", army=order.army, kind=order.kind.value)
    covered = [part for part in parts if order.place in (None, part.place) and not part.cut_off]
    if not covered:
        raise Refusal("cut_off")
    # Fractions of corps are rounded, so one part may lack a little that another has over.
    most = total(part.lacking(planner.rules) for part in parts)
    _restore(planner, entry, covered, min(order.points or most, most))


def replenish_garrison(planner: Planner, entry: Entry, order: GarrisonReplenish) -> None:
    post = UNATTACHED, order.kind, order.place
    garrison = [f for f in planner.forces if (f.army, f.kind, f.place) == post and f.strength]
    _restore(planner, entry, garrison or [planner.part(*post)], order.points)


def replenish_fleet(planner: Planner, entry: Entry, order: FleetReplenish) -> None:
    fleet = planner.fleet(order.fleet)
    if fleet.place in planner.board.seas:
        raise Refusal("not_in_port", fleet=str(order.fleet))
    _restore(planner, entry, [fleet], order.points)


def replenish_command(planner: Planner, entry: Entry, order: CommandReplenish) -> None:
    _restore(planner, entry, [planner.command(order.navy)], None)


def _restore(planner: Planner, entry: Entry, forces: list[Force], limit: Decimal | None) -> None:
    missing = [max(force.lacking(planner.rules), ZERO) for force in forces]
    points = total(missing) if limit is None else min(total(missing), limit)
    if points <= 0:
        raise Refusal("at_full_strength")
    planner.pay(entry, {"replenishing": prices.replenishing(forces[0].kind, points, planner.rules)})
    for force, gain in zip(forces, share(points, missing), strict=True):
        force.replenishing = True
        if gain:
            planner.changes.append(force.change(gain, "replenished"))


def train(
    planner: Planner, entries: Sequence[Entry], units: Sequence[Unit], standing: Mapping[Branch, int]
) -> None:
    """Paid last. If a new level cannot be paid for, the standing one is tried."""
    planner.training = dict(standing)
    ordered: set[Branch] = set()
    for entry in entries:
        if isinstance(order := entry.order, Train):
            try:
                if order.branch in ordered:
                    raise Refusal("said_before")
                ordered.add(order.branch)
                planner.pay(
                    entry, {"training": prices.training(units, order.branch, order.level, planner.rules)}
                )
                planner.training[order.branch] = order.level
                planner.trained.add(order.branch)
            except Refusal as refusal:
                entry.end(Fate.REFUSED, refusal.cause)
    for branch, level in standing.items():
        if (
            level
            and branch not in planner.trained
            and (price := prices.training(units, branch, level, planner.rules)) <= planner.cash
        ):
            planner.spend({"training": price})
            planner.trained.add(branch)
