"""The map as one bot reads it: where its money may go, and who could come against it."""

from collections import Counter
from collections.abc import Collection
from functools import cache, lru_cache, partial

from rules.core.board import Board
from rules.core.closures import open_ways
from rules.lotw.bot.temper import PATIENCE
from rules.lotw.model import goal, land, money, routes
from rules.lotw.model.position import Position

_by_sea = lru_cache(maxsize=4096)(routes.by_sea)


class Survey:
    def __init__(self, world: Position, faction: str, peace: Collection[str]) -> None:
        self.world, self.faction, self.peace = world, faction, peace
        self.board: Board = open_ways(world)
        self.near = self.board.land_neighbours
        self.own = land.provinces_of(world, faction)
        self.garrison = land.garrison(faction, world.house_rules)
        self.there = money.by_place(world)
        played = set(land.played(world))
        self.holders = {id_: each.owner for id_, each in world.provinces.items() if each.owner in played}
        self.is_all_out = world.turn > PATIENCE or faction in goal.leaders(world)
        self.sizes = Counter(self.holders.values())
        self.income = cache(partial(land.income, world))
        self.ways = cache(self._ways)
        self.is_safe = cache(self._is_safe)

    def is_own(self, place: str) -> bool:
        return self.holders.get(place) == self.faction

    def is_theirs(self, place: str) -> bool:
        """Another player's."""
        return self.holders.get(place, self.faction) != self.faction

    def foreign(self, place: str) -> dict[str, int]:
        return {id_: amount for id_, amount in self.there[place].items() if id_ != self.faction}

    def spare(self, faction: str, place: str) -> int:
        """What another faction could march out with, and still keep the province quiet."""
        kept = land.garrison(faction, self.world.house_rules) if self.holders.get(place) == faction else 0
        return max(self.there[place].get(faction, 0) - kept, 0)

    def trusts(self, other: str) -> bool:
        return other in self.peace and self.faction in self.world.factions[other].allows

    def could_strike_from(self, place: str) -> bool:
        return any(self.spare(other, place) >= self.garrison for other in self.foreign(place))

    def is_fair_game(self, place: str) -> bool:
        """Attacking it breaks no peace."""
        concerned = (self.holders.get(place), self.world.provinces[place].pacifier, *self.there[place])
        return not self.is_own(place) and not any(id_ in self.peace for id_ in concerned)

    def is_prize(self, place: str) -> bool:
        is_open = place in self.holders or self.world.provinces[place].rebel
        return is_open and self.is_fair_game(place) and land.may_gain(self.world, self.faction, place)

    def _is_safe(self, place: str) -> bool:
        """Any sum can go there without a fight."""
        if self.is_own(place) or place in self.board.seas:
            return True
        if host := self.holders.get(place):
            return self.trusts(host) and self.foreign(place).keys() <= {host}
        return not self.foreign(place)

    def _ways(self, origin: str) -> list[str]:
        """The safe places one step away. It lands only at home, since a permission may be withdrawn."""
        marches = () if origin in self.board.seas else self.near[origin]
        voyages = [
            to
            for to in _by_sea(self.world.board, origin)
            if (self.is_own(to) or to in self.board.seas) and to not in marches
            if not (self.world.incidents and routes.barrier(self.world, origin, to))
        ]
        return [*filter(self.is_safe, marches), *voyages]
