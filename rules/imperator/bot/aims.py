"""What a bot wants and fears in this phase, and its temperament, which lasts for a game."""

from collections.abc import Mapping
from functools import cached_property

from rules.core.bots import Brief
from rules.core.dice import Dice
from rules.imperator.model.position import Pact
from rules.imperator.model.turn import Turn, bonus
from rules.imperator.turn import missions

Worth = Mapping[str, float]  # how much the bot wants each country that it lacks


class Aims:
    def __init__(self, turn: Turn, me: str, dice: Dice, brief: Brief) -> None:
        self.turn, self.me, self.dice, self.is_hard = turn, me, dice, brief.level == "hard"
        self.margin = dice.roll(4, me, "margin") / 4  # the armies that it wants to spare in an attack
        self.caution = dice.roll(4, me, "caution") / 8 * self.is_hard  # of new armies, the most for guards
        self.sociable = dice.roll(3, me, "sociable")  # in four turns, those in which it offers a pact
        rivals = {*turn.owner.values()} - {me}
        partners = brief.partners(me)
        self.partners = partners if rivals - partners else frozenset()
        task = turn.players[me].mission
        self.task = task and missions.in_force(turn, me, task)

    @cached_property
    def worth(self) -> Worth:
        turn = self.turn
        lacking = (c for c, owner in turn.owner.items() if owner != self.me and owner not in self.partners)
        worth = {c: 1 + self.dice.roll(100, turn.round, self.me, c) / 200 for c in lacking}
        return self._with_plans(worth) if self.is_hard else worth

    def _with_plans(self, worth: dict[str, float]) -> Worth:
        """Continents that are nearly ours or wholly theirs, and whatever the mission names."""
        turn, task = self.turn, self.task
        for continent, members in turn.continents.items():
            lacking = [c for c in members if turn.owner.get(c) != self.me]
            income = bonus(turn.board, continent)
            prize = income + (20 if task and continent in task.continents else 4)
            united = len({turn.owner.get(c) for c in members}) == 1
            for country in worth.keys() & lacking:
                worth[country] += 3 * prize / len(lacking) ** 2 + united * income / 2
        return {c: each + 6 * bool(task and turn.owner[c] == task.destroy) for c, each in worth.items()}

    def foes(self, country: str) -> list[str]:
        """The neighbours with which no treaty or pact keeps the peace."""
        turn = self.turn
        hostile = (c for c in turn.enemies(country) if turn.owner[c] not in self.partners)
        return [
            c for c in hostile if not (turn.pacts and any(map(self.border(country, c).is_like, turn.pacts)))
        ]

    def border(self, ours: str, theirs: str) -> Pact:
        turn = self.turn
        return Pact((self.me, turn.owner[theirs]), (turn.continent_of(ours), turn.continent_of(theirs)))

    @cached_property
    def homeland(self) -> list[str]:
        """The countries of the continents that it holds."""
        return [
            c for continent in self.turn.whole_continents(self.me) for c in self.turn.continents[continent]
        ]

    def shortfall(self, country: str) -> int:
        """The armies that a country lacks to stand against its strongest foe."""
        armies = self.turn.armies
        return max((armies[c] + 1 for c in self.foes(country)), default=0) - armies[country]
