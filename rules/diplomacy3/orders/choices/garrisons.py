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
from rules.diplomacy3.model.units import UNITS
from rules.diplomacy3.orders.choices.armies import disband
from rules.diplomacy3.orders.choices.given import unit_token
from rules.diplomacy3.orders.choices.questions import how_many_corps, more_places, pick, replenishing
from rules.diplomacy3.orders.choices.so_far import Desk
from rules.diplomacy3.orders.choices.tree import Ask, Choice

Errand = type[GarrisonMove] | type[GarrisonTransport]


def beginnings(desk: Desk) -> Iterator[Choice]:
    words = desk.words
    for part in sorted(desk.staff.troops.values(), key=lambda part: words.place(part.place)):
        if part.army == UNATTACHED:
            label = words("Garrison in {place:place}: {kind:cause}", place=part.place, kind=part.kind)
            token, hint = unit_token(part), words("{corps:n} corps", corps=part.corps)
            yield pick(token, label, Ask(label, _orders(desk, part)), part.place, words("Garrisons"), hint)


def _orders(desk: Desk, part: Force) -> Iterator[Choice]:
    words, place = desk.words, part.place
    if not part.task:
        yield from (_attach(desk, part, army) for army in sorted(desk.staff.hqs))
        facing = more_places(
            desk, desk.board.neighbours[place], lambda against: GarrisonDefend(place=place, against=against)
        )
        yield pick("defend", words("Defend against…"), Ask(words("Click each direction to hold."), facing))
        yield from _errands(desk, part, GarrisonMove, words("Movement"))
        far = Ask(words("Where to?"), _errands(desk, part, GarrisonTransport, ""))
        yield pick("transport", words("Transport by rail or sea…"), far, group=words("Movement"))
        yield disband(desk, part, words("Organisation"))
    refill = replenishing(desk, GarrisonReplenish(kind=part.kind, place=place), part.kind, part.missing)
    yield pick("replenish", words("Replenish…"), refill, group=words("Organisation"))


def _attach(desk: Desk, part: Force, army: int) -> Choice:
    order = Attach(corps=part.corps, kind=part.kind, place=part.place, army=army)
    then = how_many_corps(desk, part.corps, UNITS[part.kind].attaching, lambda corps: order.but(corps=corps))
    return pick(f"attach:{army}", desk.words("Attach to army {army}", army=army), then)


def _errands(desk: Desk, part: Force, errand: Errand, group: str) -> Iterator[Choice]:
    """To an army, which may be abroad, or to any province of the homeland."""
    staff = desk.staff
    abroad = _ways(desk, part, errand, staff.friendly)
    posts = {
        (f.army, f.station) for f in staff.forces if f.army != UNATTACHED and f.kind in (part.kind, Kind.HQ)
    }
    for army, target in sorted(posts):
        if target in abroad:
            yield _errand(desk, part, errand, abroad[target], army, group)
    at_home = _ways(desk, part, errand, staff.homeland)
    yield from (_errand(desk, part, errand, at_home[target], None, group) for target in desk.by_name(at_home))


def _ways(desk: Desk, part: Force, errand: Errand, passable: Passable) -> dict[str, routes.Route]:
    if errand is GarrisonMove:
        return routes.by_target(routes.moves(desk.board, passable, part.place, part.kind))
    return routes.by_target(routes.transports(desk.board, passable, part.place))


def _errand(
    desk: Desk, part: Force, errand: Errand, way: routes.Route, army: int | None, group: str
) -> Choice:
    words, unit, target = desk.words, UNITS[part.kind], way[-1]
    order = errand(corps=part.corps, kind=part.kind, origin=part.place, target=target, joining=army)
    fare = Decimal(0 if errand is GarrisonMove else unit.fare * routes.paid_steps(desk.board, way))
    price = fare + unit.attaching if army else fare
    then = how_many_corps(desk, part.corps, price or None, lambda corps: order.but(corps=corps))
    label = (
        words("Join army {army} in {place:place}", army=army, place=target)
        if army
        else words("Move to {place:place}", place=target)
    )
    hint = words("{price:n} L each", price=price) if price else ""
    return pick(f"to:{target}:{army or ''}", label, then._replace(drafts=True), target, group, hint)
