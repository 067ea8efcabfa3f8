"""The moves of a sheet as it is worked out, and the money that has no task yet."""

from collections import Counter
from itertools import pairwise

from rules.lotw.bot.survey import Survey
from rules.lotw.model import land, money
from rules.lotw.model.orders import Move


class Plan:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.fresh = Counter(money.of(survey.world, survey.faction, "fresh"))
        self.closing = Counter(money.of(survey.world, survey.faction))
        self.kept = Counter(dict.fromkeys(survey.own, survey.garrison))  # what must close the turn there
        self._columns: Counter[tuple[str, str]] = Counter()

    def free(self, place: str) -> int:
        """Money that arrives takes over the garrison, and so frees the money that was there."""
        return max(min(self.fresh[place], self.closing[place] - self.kept[place]), 0)

    def senders(self, place: str) -> list[str]:
        """The armies that could reach a safe place in this turn."""
        return [origin for origin, fresh in self.fresh.items() if fresh and place in self.survey.ways(origin)]

    def send(self, origin: str, target: str, amount: int) -> None:
        self._columns[origin, target] += amount
        self.fresh[origin] -= amount
        self.closing[origin] -= amount
        self.closing[target] += amount

    def relay(self, route: list[str], amount: int) -> None:
        """Each place passes its own fresh money on, so the last has it in this turn."""
        for origin, target in pairwise(route):
            self.send(origin, target, amount)

    def moves(self) -> list[Move]:
        """The attacks first, by their target."""
        moves = [
            Move(origin=origin, target=target, amount=amount, attack=self._is_attack(target))
            for (origin, target), amount in self._columns.items()
            if amount
        ]
        return sorted(
            moves, key=lambda move: (not move.attack, land.number(move.target), land.number(move.origin))
        )

    def _is_attack(self, target: str) -> bool:
        return self.survey.is_theirs(target) and not self.survey.is_safe(target)
