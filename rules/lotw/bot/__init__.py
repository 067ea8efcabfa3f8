"""A simple opponent: it keeps its garrisons, attacks where it is the stronger, and feeds the front."""

from collections.abc import Iterator

from rules.core.board import steps
from rules.core.closures import open_ways
from rules.core.dice import Dice
from rules.core.incidents import power
from rules.core.words import Words
from rules.lotw.model import land, money, routes, small_sums
from rules.lotw.model.orders import AnyOrder, Capital, Counterattack, Move, NoCounterattack
from rules.lotw.model.sums import Ledger
from rules.lotw.model.view import View
from rules.lotw.orders.write import write

# Left behind beyond the garrison. A negative share (L4.2) would otherwise start revolts that feed each other.
RESERVE = 3000


def bot(view: View, dice: Dice) -> str:
    world, faction = view.world, view.faction
    if faction is None or world.war or not land.is_played(world, faction):
        return ""
    planner = _Planner(Ledger(world, faction), dice)
    orders = planner.orders() if world.turn else [Capital(place=planner.safest())]
    words = Words("en", world.board, "lotw", {})
    return "\n".join(write(order, words) for order in orders)


class _Planner:
    def __init__(self, ledger: Ledger, dice: Dice) -> None:
        self.ledger, self.world, self.faction, self.dice = ledger, ledger.world, ledger.faction, dice
        self.own = land.provinces_of(self.world, self.faction)
        self.near = open_ways(self.world).land_neighbours
        self.there = money.by_place(self.world)
        self.garrison = land.garrison(self.faction, self.world.house_rules)
        self.prizes = self._prizes()

    def safest(self) -> str:
        return min(self.own, key=lambda place: sum(other not in self.own for other in self.near[place]))

    def orders(self) -> list[AnyOrder]:
        for place in self.own:
            self._gather(place, self.garrison - self.ledger.closing(place))
        for place in self.prizes:
            self._attack(place)
        self._advance()
        return [*self.ledger.orders, *self._counterattacks(), NoCounterattack()]

    def _prizes(self) -> list[str]:
        """The provinces that could be won, the weakest first."""
        world = self.world
        foreign = [place for place in land.in_order(world.provinces) if place not in self.own]
        open_ = [p for p in foreign if not land.is_closed(world, p) and land.may_gain(world, self.faction, p)]
        return sorted(open_, key=self._defence)

    def _foreign(self, place: str) -> int:
        return sum(amount for id_, amount in self.there[place].items() if id_ != self.faction)

    def _defence(self, place: str) -> int:
        bonus = self.world.house_rules.wall_bonus if land.has_walls(self.world, place) else 1
        holder = land.owner(self.world, place) or ""
        theirs, ours = (power(self.world, id_, [place]) for id_ in (holder, self.faction))
        return int(self._foreign(place) * bonus * theirs / ours)

    def _spare(self, place: str) -> int:
        kept = self.garrison if place in self.own or place in self.prizes else 0
        return max(min(self.ledger.fresh.get(place, 0), self.ledger.closing(place) - kept), 0)

    def _send(self, origin: str, target: str, amount: int) -> None:
        attack = land.is_trespasser(self.world, self.faction, target)
        move = Move(origin=origin, target=target, amount=amount, attack=attack)
        if amount > 0 and not small_sums.too_small(self.world, self.faction, move):
            self.ledger.enter(move)

    def _gather(self, target: str, wanted: int) -> None:
        for origin in sorted(self.near[target], key=self._spare, reverse=True):
            amount = min(self._spare(origin), wanted)
            self._send(origin, target, amount)
            wanted -= amount

    def _attack(self, target: str) -> None:
        at_hand, there = sum(map(self._spare, self.near[target])), self.ledger.closing(target)
        if not at_hand:
            return
        # Defenders often march off, so an even fight is worth trying; how even is left to the dice.
        nerve = 8 + self.dice.roll(5, self.world.turn, self.faction, target)
        defence = self._defence(target)
        if at_hand + there >= max(defence * nerve // 10, self.garrison):
            self._gather(target, money.rounded(defence * 3) + self.garrison - there)

    def _advance(self) -> None:
        """What is left goes toward the nearest prize or short garrison, and lands if it is at sea."""
        world = self.world
        front = [place for prize in self.prizes for place in self.near[prize] if self._is_safe(place)]
        front += [place for place in self.own if self.ledger.closing(place) < self.garrison]
        distance = steps(front, self.near, self._is_safe)
        for origin in list(self.ledger.fresh):
            ways = [p for p in routes.destinations(world, self.faction, origin) if p in distance]
            ways = [p for p in ways if p in self.own or routes.by_land(world.board, origin, p)]
            best = min(ways, key=distance.__getitem__, default=None)
            if best and distance[best] < distance.get(origin, len(distance) + 1):
                self._send(origin, best, self._spare(origin) - RESERVE * (origin in self.own))

    def _is_safe(self, place: str) -> bool:
        return place in self.own or land.is_closed(self.world, place)

    def _counterattacks(self) -> Iterator[Counterattack]:
        """No more than is sure to survive an automatic result."""
        for place in self.own:
            threat = sum(self._foreign(other) for other in (place, *self.near[place]))
            amount = money.rounded(min(self._spare(place), self.ledger.closing(place) - threat // 2))
            for target in self.near[place] if amount > self.garrison else ():
                if self._foreign(target) and target not in self.own:
                    yield Counterattack(origin=place, target=target, amount=amount)
