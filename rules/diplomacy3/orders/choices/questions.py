"""Questions that several orders ask."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal

from rules.core.entry import Amount, Option
from rules.diplomacy3.model.amounts import CENT, ONE
from rules.diplomacy3.model.orders import AnyOrder, FleetReplenish, GarrisonReplenish, Kind, Replenish
from rules.diplomacy3.orders.choices.so_far import SoFar
from rules.diplomacy3.orders.choices.tree import Ask, Choice, Count, Draft, Node


def pick(token: str, label: str, then: Node, place: str = "", group: str = "", hint: str = "") -> Choice:
    return Choice(Option(token, label, place, hint, group), then)


def which_place(so_far: SoFar, prompt: str, places: Iterable[str], then: Callable[[str], Node]) -> Ask:
    def choices() -> Iterator[Choice]:
        for place in so_far.by_name(set(places)):
            yield pick(place, so_far.words.place(place), then(place), place)

    return Ask(prompt, choices())


def which_nation(so_far: SoFar, nations: Iterable[str], then: Callable[[str], Node]) -> Ask:
    def choices() -> Iterator[Choice]:
        for nation in sorted(nations, key=so_far.words.faction):
            yield pick(nation, so_far.words.faction(nation), then(nation))

    return Ask(so_far.words("Which nation?"), choices())


def other_nations(so_far: SoFar) -> list[str]:
    return [id_ for id_, nation in so_far.view.factions.items() if nation.alive and id_ != so_far.view.me]


def more_places(
    so_far: SoFar,
    places: Iterable[str],
    order: Callable[[tuple[str, ...]], AnyOrder],
    picked: tuple[str, ...] = (),
) -> Iterator[Choice]:
    """Each click adds a place to the order's list."""
    left = [place for place in so_far.by_name(places) if place not in picked]
    for place in left:
        more = (*picked, place)
        yield pick(
            place,
            so_far.words.place(place),
            Draft(order(more), more_places(so_far, left, order, more)),
            place,
        )


def how_many_corps(
    so_far: SoFar, corps: Decimal, price: Decimal | None, then: Callable[[Decimal], Node]
) -> Count:
    """Whole corps, unless the part holds a fraction."""
    most = min(corps, so_far.budget // price) if price else corps
    amount = Amount(1, int(most), int(most), 1, price)
    if most % 1:
        amount = Amount(min(ONE, most), most, most, CENT, price)
    return Count(so_far.words("How many corps?"), amount, then)


def replenishing(
    so_far: SoFar, order: Replenish | GarrisonReplenish | FleetReplenish, kind: Kind, missing: Decimal
) -> Count:
    price = so_far.rules.units[kind].point_price
    most = min(missing, so_far.budget // price)
    amount = Amount(min(ONE, missing) or ONE, most, most, CENT if most % 1 else 1, price)
    return Count(
        so_far.words("How many points of strength?"),
        amount,
        lambda points: order if points == missing else order.but(points=points),
    )
