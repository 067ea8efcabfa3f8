"""Leaving troops out of orders: "without the cavalry", "the cavalry stays" and "the rest"."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.orders import CORPS, AnyOrder, FleetName, Kind
from rules.diplomacy3.orders.parse.situation import Situation

Post = tuple[int, Kind, str]  # an army, a kind and a place; for a fleet, its navy, its kind and its name
_ForTroops = o.Attack | o.Journey | o.Support | o.Defend
_FOR_ONE_FLEET = {o.NavyMove: o.FleetMove, o.NavyAttack: o.FleetAttack, o.NavyBombard: o.FleetBombard}
_ForFleet = o.FleetMove | o.FleetAttack | o.FleetBombard
_ForNavy = o.NavyMove | o.NavyAttack | o.NavyBombard


class Stay(NamedTuple):
    """Units that are to take no part. What is left empty stands for all."""

    army: int | None = None
    kinds: tuple[Kind, ...] = ()
    places: tuple[str, ...] = ()  # or the names of fleets

    def covers(self, post: Post) -> bool:
        army, kind, place = post
        return (
            self.army in (None, army) and kind in (self.kinds or CORPS) and place in (self.places or (place,))
        )


def posts(order: AnyOrder, situation: Situation) -> list[Post]:
    """The units that an order may set to work."""
    if isinstance(order, _ForFleet):
        return [(order.fleet.navy, Kind.FLEET, str(order.fleet))]
    if isinstance(order, _ForNavy):
        fleets = (unit for unit in situation.of_kind(Kind.FLEET) if unit.army == order.navy)
        return [(order.navy, Kind.FLEET, str(FleetName(order.navy, unit.number))) for unit in fleets]
    if not isinstance(order, _ForTroops):
        return []
    return [(order.army, kind, at) for at in _origins(order) for kind in _kinds(order, at, situation)]


def _origins(order: _ForTroops) -> Sequence[str]:
    if isinstance(order, o.Attack):
        return order.origins
    return [order.place if isinstance(order, o.Defend) else order.origin]


def _kinds(order: _ForTroops, place: str, situation: Situation) -> Sequence[Kind]:
    present = [unit.kind for unit in situation.troops(order.army, places=[place])]
    return [order.kind] if order.kind else sorted(present, key=CORPS.index) or CORPS


def without(order: AnyOrder, left_out: Callable[[Post], bool], situation: Situation) -> list[AnyOrder]:
    """What remains of an order: itself, narrower orders, or nothing."""
    everyone = posts(order, situation)
    going = [post for post in everyone if not left_out(post)]
    if isinstance(order, o.Attack | o.Journey) and order.with_hq:
        hqs = (unit for unit in situation.of_kind(Kind.HQ) if unit.army == order.army)
        if left_out((order.army, Kind.HQ, next((hq.place for hq in hqs), ""))):
            order = order.but(with_hq=False)
    if len(going) == len(everyone):
        return [order]
    if isinstance(order, _ForNavy):
        fields = {name: getattr(order, name) for name in order.__struct_fields__ if name != "navy"}
        names = (FleetName(*map(int, name.split("-"))) for _, _, name in going)
        return [_FOR_ONE_FLEET[type(order)](fleet=name, **fields) for name in names]
    if isinstance(order, o.Attack):
        return list(_attacks(order, going, situation))
    return _one_escort([order.but(kind=kind) for _, kind, _ in going])


def _attacks(order: o.Attack, going: Sequence[Post], situation: Situation) -> Iterator[AnyOrder]:
    hq = next((unit.place for unit in situation.of_kind(Kind.HQ) if unit.army == order.army), None)
    escorted = order.with_hq
    short = {post[2] for post in posts(order, situation) if post not in going}
    whole = tuple(dict.fromkeys(place for _, _, place in going if place not in short))
    parts = [(kind, tuple(at for _, its, at in going if its is kind and at in short)) for kind in CORPS]
    for kind, origins in ((order.kind, whole), *parts):
        if origins:
            with_hq = escorted and hq in (None, *origins)
            escorted = escorted and not with_hq
            yield order.but(kind=kind, origins=origins, with_hq=with_hq)


def _one_escort(orders: Iterable[AnyOrder]) -> list[AnyOrder]:
    return [
        each.but(with_hq=False) if i and isinstance(each, o.Journey) else each
        for i, each in enumerate(orders)
    ]


def named_troops(orders: Iterable[AnyOrder], situation: Situation) -> list[Stay]:
    """Those that the orders name by their kind, and so would keep out of an order for both kinds."""
    named = (
        post for order in orders if getattr(order, "kind", None) in CORPS for post in posts(order, situation)
    )
    return [Stay(army, (kind,), (place,)) for army, kind, place in named]
