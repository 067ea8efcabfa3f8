"""Click entry: a tree of questions whose leaves are orders, pruned by the checker."""

from collections.abc import Iterator, Sequence

from rules.core.entry import Menu
from rules.core.words import Words
from rules.diplomacy3.model.orders import AnyOrder
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.choices import armies, diplomacy, economy, fleets, garrisons
from rules.diplomacy3.orders.choices.given import given
from rules.diplomacy3.orders.choices.so_far import Desk
from rules.diplomacy3.orders.choices.tree import Ask, Choice, walk


def choices(view: View, orders: Sequence[AnyOrder], tokens: Sequence[str], words: Words) -> Menu:
    if view.me not in view.factions:
        return Menu()
    desk = Desk(view, orders, words)
    prompt = words("Pick a unit, or an order off the map.") if view.turn else words("Pick a unit to deploy.")
    menu = walk(desk, Ask(prompt, _beginnings(desk)), tokens)
    if tokens:
        return menu
    return menu.but(given=given(desk), elsewhere=words("You have no unit there that can take an order."))


def _beginnings(desk: Desk) -> Iterator[Choice]:
    yield from armies.beginnings(desk)
    yield from fleets.beginnings(desk)
    if desk.view.turn:
        yield from garrisons.beginnings(desk)
        yield from economy.beginnings(desk)
        yield from diplomacy.beginnings(desk)
