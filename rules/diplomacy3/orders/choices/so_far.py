"""The sheet so far, and whether one more order would stand on it."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from rules.core.words import Words
from rules.diplomacy3.model.amounts import ZERO
from rules.diplomacy3.model.forces import Entry
from rules.diplomacy3.model.orders import AnyOrder
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.check import plan

# The checker lets these pass in hope, but a menu offers only what works as things stand.
_WISHFUL = {"short_of_money", "needs_permission", "hq_does_not_follow", "lent_already"}


class SoFar:
    def __init__(self, view: View, orders: Sequence[AnyOrder], words: Words) -> None:
        self.view = view
        self.board = view.board
        self.rules = view.house_rules
        self.orders = orders
        self.words = words
        entries, self.planner = plan(view, orders)
        self._unsound = _unsound(entries)
        self._prices: dict[AnyOrder, Decimal | None] = {}

    @property
    def budget(self) -> Decimal:
        return max(self.planner.cash, ZERO)

    def price(self, order: AnyOrder) -> Decimal | None:
        """None if the order would not stand, or would undo an earlier one."""
        if order not in self._prices:
            entries = plan(self.view, [*self.orders, order]).entries
            self._prices[order] = entries[-1].cost if _unsound(entries) <= self._unsound else None
        return self._prices[order]

    def allows(self, order: AnyOrder) -> bool:
        return self.price(order) is not None

    def by_name(self, places: Iterable[str]) -> list[str]:
        return sorted(places, key=lambda place: (self.words.place(place), place))


def _unsound(entries: Iterable[Entry]) -> set[int]:
    return {e.line for e in entries if e.refused or any(doubt.code in _WISHFUL for doubt in e.doubts)}
