"""Questions that several orders ask."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal

from rules.core.entry import Amount, Option
from rules.diplomacy3.model.amounts import CENT, ONE
from rules.diplomacy3.model.orders import AnyOrder, FleetReplenish, GarrisonReplenish, Kind, Replenish
from rules.diplomacy3.model.units import UNITS
from rules.diplomacy3.orders.choices.so_far import Desk
from rules.diplomacy3.orders.choices.tree import Ask, Choice, Count, Draft, Node


def pick(token: str, label: str, then: Node, place: str = "", group: str = "", hint: str = "") -> Choice:
    return Choice(Option(token, label, place, hint, group), then)


def which_place(desk: Desk, prompt: str, places: Iterable[str], then: Callable[[str], Node]) -> Ask:
    def choices() -> Iterator[Choice]:
        for place in desk.by_name(set(places)):
            yield pick(place, desk.words.place(place), then(place), place)

    return Ask(prompt, choices())


def which_nation(desk: Desk, nations: Iterable[str], then: Callable[[str], Node]) -> Ask:
    def choices() -> Iterator[Choice]:
        for nation in sorted(nations, key=desk.words.faction):
            yield pick(nation, desk.words.faction(nation), then(nation))

    return Ask(desk.words("Which nation?"), choices())


def other_nations(desk: Desk) -> list[str]:
    return [id_ for id_, nation in desk.view.factions.items() if nation.alive and id_ != desk.view.me]


def more_places(
    desk: Desk,
    places: Iterable[str],
    order: Callable[[tuple[str, ...]], AnyOrder],
    picked: tuple[str, ...] = (),
) -> Iterator[Choice]:
    """Each click adds a place to the order's list."""
    left = [place for place in desk.by_name(places) if place not in picked]
    for place in left:
        more = (*picked, place)
        yield pick(
            place, desk.words.place(place), Draft(order(more), more_places(desk, left, order, more)), place
        )


def how_many_corps(
    desk: Desk, corps: Decimal, price: Decimal | None, then: Callable[[Decimal], Node]
) -> Count:
    """Whole corps, unless the part holds a fraction."""
    most = min(corps, desk.budget // price) if price else corps
    amount = Amount(1, int(most), int(most), 1, price)
    if most % 1:
        amount = Amount(min(ONE, most), most, most, CENT, price)
    return Count(desk.words("How many corps?"), amount, then)


def replenishing(
    desk: Desk, order: Replenish | GarrisonReplenish | FleetReplenish, kind: Kind, missing: Decimal
) -> Count:
    price = UNITS[kind].point_price
    most = min(missing, desk.budget // price)
    amount = Amount(min(ONE, missing) or ONE, most, most, CENT if most % 1 else 1, price)
    return Count(
        desk.words("How many points of strength?"),
        amount,
        lambda points: order if points == missing else order.but(points=points),
    )
