"""One faction's sums for a turn: what a player used to work out for the GM (L2.5)."""

from collections import defaultdict
from collections.abc import Iterable

from rules.lotw.model import land, money
from rules.lotw.model.orders import AnyOrder, Move, Plague
from rules.lotw.model.position import Position


class Ledger:
    def __init__(self, world: Position, faction: str) -> None:
        self.world = world
        self.faction = faction
        self.opening = money.of(world, faction)
        self.fresh = money.of(world, faction, "fresh")
        self.arrivals: defaultdict[str, list[int]] = defaultdict(list)
        self.orders: list[AnyOrder] = []

    def enter(self, order: AnyOrder) -> None:
        self.orders.append(order)
        if isinstance(order, Move):
            self.fresh[order.origin] = self.fresh.get(order.origin, 0) - order.amount
            self.arrivals[order.target].append(order.amount)

    def has(self, *kinds: type[AnyOrder]) -> bool:
        return any(isinstance(order, kinds) for order in self.orders)

    def spent(self, place: str) -> int:
        return sum(self.arrivals.get(place, ()))

    def closing(self, place: str) -> int:
        return self.fresh.get(place, 0) + self.spent(place)

    def attacked(self) -> set[str]:
        return {order.target for order in self.orders if isinstance(order, Move) and order.attack}

    def places(self) -> list[str]:
        """The faction's provinces, then wherever else its money is or was."""
        own = land.provinces_of(self.world, self.faction)
        return own + land.in_order({*self.opening, *self.arrivals} - set(own))

    def undermanned(self) -> list[str]:
        """L4.4; a turn of plague does not count."""
        own = () if self.has(Plague) else land.provinces_of(self.world, self.faction)
        return [
            place
            for place in own
            if self.closing(place) < land.garrison(self.faction, self.world.house_rules)
        ]


def ledger_of(world: Position, faction: str, orders: Iterable[AnyOrder]) -> Ledger:
    """As the orders will be carried out: a plague cancels its declarer's moves (L2.7)."""
    ledger, given = Ledger(world, faction), list(orders)
    plague = Plague() in given
    for order in given:
        if not (plague and isinstance(order, Move)):
            ledger.enter(order)
    return ledger
