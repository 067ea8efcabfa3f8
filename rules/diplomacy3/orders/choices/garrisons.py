"""The orders of unattached corps (D4.2, D4.3)."""

from collections.abc import Iterator
from decimal import Decimal

from rules.diplomacy3.model import routes
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.ground import Passable
from rules.diplomacy3.model.orders import (
    Attach,
    GarrisonDefend,
    GarrisonMove,
    GarrisonReplenish,
    GarrisonTransport,
    Kind,
)
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.orders.choices.armies import disband
from rules.diplomacy3.orders.choices.given import unit_token
from rules.diplomacy3.orders.choices.questions import how_many_corps, more_places, pick, replenishing
from rules.diplomacy3.orders.choices.so_far import SoFar
from rules.diplomacy3.orders.choices.tree import Ask, Choice

Errand = type[GarrisonMove] | type[GarrisonTransport]


def beginnings(so_far: SoFar) -> Iterator[Choice]:
    words = so_far.words
    for part in sorted(so_far.planner.troops.values(), key=lambda part: words.place(part.place)):
        if part.army == UNATTACHED:
            label = words("Garrison in {place:place}: {kind:cause}", place=part.place, kind=part.kind)
            token, hint = unit_token(part), words("{corps:n} corps", corps=part.corps)
            yield pick(token, label, Ask(label, _orders(so_far, part)), part.place, words("Garrisons"), hint)


def _orders(so_far: SoFar, part: Force) -> Iterator[Choice]:
    words, place = so_far.words, part.place
    if not part.task:
        yield from (_attach(so_far, part, army) for army in sorted(so_far.planner.hqs))
        facing = more_places(
            so_far,
            so_far.board.neighbours[place],
            lambda against: GarrisonDefend(place=place, against=against),
        )
        yield pick("defend", words("Defend against…"), Ask(words("Click each direction to hold."), facing))
        yield from _errands(so_far, part, GarrisonMove, words("Movement"))
        far = Ask(words("Where to?"), _errands(so_far, part, GarrisonTransport, ""))
        yield pick("transport", words("Transport by rail or sea…"), far, group=words("Movement"))
        yield disband(so_far, part, words("Organisation"))
    refill = replenishing(
        so_far, GarrisonReplenish(kind=part.kind, place=place), part.kind, part.lacking(so_far.rules)
    )
    yield pick("replenish", words("Replenish…"), refill, group=words("Organisation"))


def _attach(so_far: SoFar, part: Force, army: int) -> Choice:
    order = Attach(corps=part.corps, kind=part.kind, place=part.place, army=army)
    then = how_many_corps(
        so_far, part.corps, so_far.rules.units[part.kind].attaching, lambda corps: order.but(corps=corps)
    )
    return pick(f"attach:{army}", so_far.words("Attach to army {army}", army=army), then)


def _errands(so_far: SoFar, part: Force, errand: Errand, group: str) -> Iterator[Choice]:
    """To an army, which may be abroad, or to any province of the homeland."""
    planner = so_far.planner
    abroad = _ways(so_far, part, errand, planner.friendly)
    posts = {
        (f.army, f.station) for f in planner.forces if f.army != UNATTACHED and f.kind in (part.kind, Kind.HQ)
    }
    for army, target in sorted(posts):
        if target in abroad:
            yield _errand(so_far, part, errand, abroad[target], army, group)
    at_home = _ways(so_far, part, errand, planner.homeland)
    yield from (
        _errand(so_far, part, errand, at_home[target], None, group) for target in so_far.by_name(at_home)
    )


def _ways(so_far: SoFar, part: Force, errand: Errand, passable: Passable) -> dict[str, routes.Route]:
    if errand is GarrisonMove:
        return routes.by_target(
            routes.moves(so_far.planner.ways, passable, part.place, part.kind, so_far.rules)
        )
    return routes.by_target(routes.transports(so_far.planner.ways, passable, part.place))


def _errand(
    so_far: SoFar, part: Force, errand: Errand, way: routes.Route, army: int | None, group: str
) -> Choice:
    words, unit, target = so_far.words, so_far.rules.units[part.kind], way[-1]
    order = errand(corps=part.corps, kind=part.kind, origin=part.place, target=target, joining=army)
    fare = Decimal(0 if errand is GarrisonMove else unit.fare * routes.paid_steps(so_far.board, way))
    price = fare + unit.attaching if army else fare
    then = how_many_corps(so_far, part.corps, price or None, lambda corps: order.but(corps=corps))
    label = (
        words("Join army {army} in {place:place}", army=army, place=target)
        if army
        else words("Move to {place:place}", place=target)
    )
    hint = words("{price:n} L each", price=price) if price else ""
    return pick(f"to:{target}:{army or ''}", label, then._replace(drafts=True), target, group, hint)
