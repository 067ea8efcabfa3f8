"""What bonds, money and control are worth to one investor by the end of the game, in millions."""

from collections import Counter
from math import exp

from rules.imperial.bot.temper import Temper
from rules.imperial.model.position import Card
from rules.imperial.model.turn import Turn
from rules.imperial.turn import accounts

DILUTION = 0.8  # of a nation's cards that are not yet bonds, the part that a whole game lays
TAXED = 0.3  # the share of rounds in which a nation is taxed
GRIP = (0.6, 0.75, 0.9)  # the chance to keep control, with a lead of no bonds, one, or more
LEAD = 10  # a rival who is this much richer than another counts e times as much


class Outlook:
    def __init__(self, turn: Turn, me: str, temper: Temper, partners: frozenset[str]) -> None:
        self.turn, self.me, self.temper, self.partners = turn, me, temper, partners
        self.turns_after = max(turn.rules.rounds - turn.round, 0)
        self.closings = self.turns_after + (turn.stage == "turns" and turn.round > 0)
        self.controllers = {nation: turn.controller(nation) for nation in turn.nations}
        self._stakes = {nation: turn.stakes(nation) for nation in turn.nations}
        self._counts = {n: Counter(bond.lender for bond in turn.bonds_of(n)) for n in turn.nations}
        regions = accounts.regions_held(turn)
        self._income = {n: accounts.net_income(turn, n, regions) for n in turn.nations}
        self._rewards = {
            n: turn.rules.region_reward * len(regions[n])
            + turn.rules.factory_reward * accounts.factories_held(turn, n)
            for n in turn.nations
        }
        self.weights = self._weights()
        # To us, of a million in each nation's treasury, and of a million in rewards to its controller.
        self.treasury = {n: self._weighed(self._shares(self._stakes[n])) for n in turn.nations}
        self.reward = {
            n: self._weighed(self._grip(self._counts[n], self.controllers[n])) for n in turn.nations
        }

    def of_bond(self, bond: Card, *, paid: int = 0) -> float:
        """Of laying it, with `paid` going from our wealth to the nation."""
        nation, me = bond.nation, self.me
        stakes = self._stakes[nation] + Counter({me: bond.value})
        counts, controller = self._counts[nation] + Counter({me: 1}), self.controllers[nation]
        if controller is None or counts[me] > counts[controller]:
            controller = me
        after = self._proceeds(nation, stakes, self._grip(counts, controller), paid)
        return self._weighed(after) - self._weighed(self._proceeds_now(nation)) - paid

    def _weights(self) -> dict[str, float]:
        """Our own wealth counts for us, and the others' against us, the likely winners' most."""
        wealth = {id_: float(self.turn.money(id_)) for id_ in self.turn.seats}
        for nation in self.turn.nations:
            for investor, amount in self._proceeds_now(nation).items():
                wealth[investor] += amount
        del wealth[self.me]
        richest = max(wealth.values())
        fear = {id_: exp((amount - richest) / LEAD) for id_, amount in wealth.items()}
        return {id_: -self.temper.spite * each / sum(fear.values()) for id_, each in fear.items()} | {
            self.me: 1
        }

    def _weighed(self, amounts: dict[str, float]) -> float:
        return sum(self.weights[investor] * amount for investor, amount in amounts.items())

    def _diluted(self, stakes: Counter[str]) -> float:
        """The value of a nation's bonds on average over the rounds that are left."""
        to_come = DILUTION * (21 - stakes.total()) * max(self.closings - 0.7, 0) / self.turn.rules.rounds
        return stakes.total() + to_come

    def _shares(self, stakes: Counter[str]) -> dict[str, float]:
        total = self._diluted(stakes)
        return {investor: stake / total for investor, stake in stakes.items()}

    def _grip(self, counts: Counter[str], controller: str | None) -> dict[str, float]:
        if controller is None:
            return {}
        lead = counts[controller] - max((n for id_, n in counts.items() if id_ != controller), default=0)
        is_safe = lead >= 6 - counts.total() or self.closings <= 1
        return {controller: 1 if is_safe else GRIP[min(lead, 2)]}

    def _proceeds_now(self, nation: str) -> dict[str, float]:
        grip = self._grip(self._counts[nation], self.controllers[nation])
        return self._proceeds(nation, self._stakes[nation], grip, 0)

    def _proceeds(
        self, nation: str, stakes: Counter[str], grip: dict[str, float], paid: int
    ) -> dict[str, float]:
        taxes = TAXED * max(self.closings - 0.5, 0) * self._diluted(stakes)
        pot = max(float(self.turn.money(nation)) + paid + self.closings * self._income[nation] + taxes, 0)
        rewards = self.closings * self._rewards[nation]
        return {id_: pot * share + rewards * grip.get(id_, 0) for id_, share in self._shares(stakes).items()}
