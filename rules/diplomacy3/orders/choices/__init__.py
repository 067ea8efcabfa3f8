"""Click entry: a tree of questions whose leaves are orders, pruned by the checker."""

from collections.abc import Iterator, Sequence

from rules.core.entry import Menu
from rules.core.words import Words
from rules.diplomacy3.model.orders import AnyOrder
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.choices import armies, diplomacy, economy, fleets, garrisons
from rules.diplomacy3.orders.choices.given import given
from rules.diplomacy3.orders.choices.so_far import SoFar
from rules.diplomacy3.orders.choices.tree import Ask, Choice, walk


def choices(view: View, orders: Sequence[AnyOrder], tokens: Sequence[str], words: Words) -> Menu:
    if view.me not in view.factions:
        return Menu()
    so_far = SoFar(view, orders, words)
    prompt = words("Pick a unit, or an order off the map.") if view.turn else words("Pick a unit to deploy.")
    menu = walk(so_far, Ask(prompt, _beginnings(so_far)), tokens)
    if tokens:
        return menu
    return menu.but(given=given(so_far), elsewhere=words("You have no unit there that can take an order."))


def _beginnings(so_far: SoFar) -> Iterator[Choice]:
    yield from armies.beginnings(so_far)
    yield from fleets.beginnings(so_far)
    if so_far.view.turn:
        yield from garrisons.beginnings(so_far)
        yield from economy.beginnings(so_far)
        yield from diplomacy.beginnings(so_far)
