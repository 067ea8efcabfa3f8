"""Which provinces the bot attacks: the best prize for the troops that it takes, again and again."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from rules.diplomacy3.bot import odds
from rules.diplomacy3.bot.prizes import Prizes
from rules.diplomacy3.bot.survey import Part, Survey
from rules.diplomacy3.model import ground, routes
from rules.diplomacy3.model.routes import Route

_MARGIN = 1.08  # over the defence that it expects, for morale that it knows only as a word
_FARE_A_PART = 60  # a fare of this much weighs as much as the use of the troops
_LEAST_MERIT = 1.5  # points for the use of an average part


class Thrust(NamedTuple):
    """One way for one part to attack."""

    part: Part
    route: Route
    manner: Literal["attack", "march", "landing"]
    power: float
    fare: float
    cost: float  # 1 for an average part that attacks a neighbour


class Offensive:
    def __init__(self, survey: Survey, prizes: Prizes, parts: Sequence[Part], cash: float) -> None:
        self.survey, self.prizes = survey, prizes
        self.teams: dict[str, list[Thrust]] = {}  # by target
        self._cash, self._ammo = cash, float(survey.nation.ammo)
        self._busy: set[Part] = set()
        self._parts = parts
        self._average = sum(part.strength for part in parts) / (len(parts) or 1)
        self._landings: dict[str, list[Route]] = {}
        self._defences: dict[str, odds.Defence] = {}
        self._least: dict[str, int] = {}
        self._thrusts: dict[str, list[Thrust]] = defaultdict(list)
        if self._ammo > 0:
            for part in parts:
                for thrust in self._open_to(part):
                    self._thrusts[thrust.route[-1]].append(thrust)
            self._choose()

    def _open_to(self, part: Part) -> Iterator[Thrust]:
        survey = self.survey
        figures, plain = survey.rules.units[part.kind], part.strength * part.readiness * survey.skill
        cost = 0.6 + 0.4 * part.strength / self._average
        marches = routes.by_target(
            routes.marches(survey.board, survey.friendly, part.place, part.kind, survey.rules)
        )
        for target, route in marches.items():
            if target in survey.prey and len(route) == 2:
                yield Thrust(part, route, "attack", plain * float(figures.attack), 0, cost)
            elif target in survey.prey and not survey.friendly(target):
                yield Thrust(part, route, "march", plain, 0, cost)
        power, rift = plain * float(figures.landing), self._rift(part)
        for route in self._beaches(part.place):
            fare = survey.fare(part.kind, part.corps, route)
            risk = 1 if survey.patrolled.isdisjoint(route) else 2.5
            bother = (cost * rift + fare / _FARE_A_PART) * risk / survey.temperament.seafaring
            yield Thrust(part, route, "landing", power, fare, bother)

    def _beaches(self, origin: str) -> list[Route]:
        survey = self.survey
        if origin not in self._landings:
            ways = routes.by_target(routes.landings(survey.board, survey.friendly, origin))
            self._landings[origin] = [route for target, route in ways.items() if target in survey.prey]
        return self._landings[origin]

    def _rift(self, part: Part) -> float:
        """A landing parts the troops from their HQ, or the HQ from the rest of its army (D4.4)."""
        army = [each for each in self._parts if each.army == part.army and each.readiness == 1]
        here = sum(each.strength for each in army if each.place == part.place)
        leads = self.survey.hqs[part.army].place == part.place and 2 * here > sum(p.strength for p in army)
        return 1.1 if leads or part.readiness < 1 else 1.7

    def _choose(self) -> None:
        """A team only gets worse as parts are used up, so it is made again when it comes to the top."""
        gains = {target: self._gain(target) for target in self._thrusts}
        heap = sorted((-gains[t] / min(each.cost for each in ways), t) for t, ways in self._thrusts.items())
        while heap and len(self.teams) < self.survey.temperament.most_attacks:
            hope, target = heapq.heappop(heap)
            if -hope < _LEAST_MERIT or len(self._busy) == len(self._parts):
                return
            if team := self._team(target):
                merit = gains[target] / sum(thrust.cost for thrust in team)
                if merit >= -hope:
                    self._commit(target, team)
                else:
                    heapq.heappush(heap, (-merit, target))

    def _gain(self, target: str) -> float:
        whim = 0.85 + 0.3 * self.survey.chance("whim", target)
        return whim * (self.prizes.of[target] + 0.25 * self.prizes.lure(target))

    def _team(self, target: str) -> list[Thrust]:
        """The cheapest part that can do it alone, or else the most power for the cost, until it is enough."""
        free = [t for t in self._thrusts[target] if t.part not in self._busy and t.fare <= max(self._cash, 0)]
        for thrust in sorted(free, key=lambda each: each.cost):
            if self._wins(target, [thrust]):
                return [thrust]
        team: list[Thrust] = []
        for thrust in sorted(free, key=lambda each: each.cost / (each.power or 1)):
            fares = thrust.fare + sum(each.fare for each in team)
            if fares <= max(self._cash, 0) and all(each.part is not thrust.part for each in team):
                team.append(thrust)
                if self._wins(target, team):
                    return team
        return []

    def _wins(self, target: str, team: Sequence[Thrust]) -> bool:
        if target not in self._defences:
            self._defences[target] = odds.defence(self.survey, target)
            self._least[target] = ground.strength_to_take(self.survey.view, target)
        if sum(thrust.part.strength for thrust in team) < self._least[target]:
            return False
        supply = min(max(self._ammo, 0) / (self._ammunition(target, team) or 1), 1)
        attack: dict[str, float] = defaultdict(float)
        for thrust in team:
            attack[thrust.route[-2]] += thrust.power * max(supply, 0.1)
        margin = _MARGIN + self.survey.rules.luck / 100
        return sum(attack.values()) > margin * self._defences[target].meets(attack)

    def _ammunition(self, target: str, team: Sequence[Thrust]) -> float:
        figures = self.survey.rules.units
        return (
            sum(t.part.corps * figures[t.part.kind].ammo for t in team)
            if target in self.survey.foreign
            else 0
        )

    def _commit(self, target: str, team: list[Thrust]) -> None:
        self.teams[target] = team
        self._busy.update(thrust.part for thrust in team)
        self._cash -= sum(thrust.fare for thrust in team)
        self._ammo -= self._ammunition(target, team)
