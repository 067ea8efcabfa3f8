"""What each province is worth to the bot, in points, and so where its troops should be."""

import heapq
from functools import cached_property

from rules.diplomacy3.bot import odds
from rules.diplomacy3.bot.pacts import overlord
from rules.diplomacy3.bot.survey import Survey
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.points import ANNEXATION_POINTS, VASSAL_POINTS
from rules.diplomacy3.orders.planning.dealings import smallest_vassal

_PROVINCE = 2.0  # its point, and its income
_HOMELAND, _OWN_CAPITAL = 3, 20
_FADING, _CARRIED = 0.7, 0.87  # of a prize's pull, with each step to fight for and each by rail or sea
_NEAR, _CONTEST = 4, 0.25  # each player within fewer steps makes a conquest that much less sure
_MERCY = -0.7
_BEGUN = 1.5  # a conquest that is under way comes before a new one


class Prizes:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._founded: dict[str, list[str | None]] = {}  # by nation, who owns each of its first provinces
        for province in survey.view.provinces.values():
            self._founded.setdefault(province.founder or "", []).append(province.owner)
        others = set(survey.relations.players) - {survey.me}
        self._armies = {
            (u.owner, u.place) for u in survey.view.armies if u.army and u.is_troops and u.owner in others
        }
        shares = {owner: self._share(owner) for owner in dict.fromkeys(survey.prey.values())}
        self._might = sum(float(unit.strength) for unit in survey.units if unit.is_troops)
        self.of = {
            place: (shares[owner] + self._own_worth(place, owner)) * self._hope(place)
            for place, owner in survey.prey.items()
        }

    def _hope(self, place: str) -> float:
        """A capital draws no troops while all that the bot has would be too few."""
        if place not in self.survey.capitals:
            return 1
        guard = sum(odds.worth(self.survey, unit) for unit in self.survey.foreign.get(place, ()))
        return min(self._might / (guard or 1), 1) ** 2

    def _settlement(self, nation: str) -> float:
        """D9.3: what the bot could score by defeating it."""
        survey = self.survey
        if nation in survey.nation.honours.vassals:
            return 0
        within_reach = sum(owner in (nation, survey.me) for owner in self._founded.get(nation, ()))
        return VASSAL_POINTS if within_reach >= smallest_vassal(survey.view, nation) else ANNEXATION_POINTS

    def _share(self, owner: str) -> float:
        """What any province of that nation is worth, as a step toward its defeat."""
        survey, nation = self.survey, self.survey.view.factions[owner]
        if ground.resists(survey.view, owner):
            return _PROVINCE / 5  # it will revolt when the troops move on
        spite = self._spite(overlord(survey.view, owner))
        stake = self._settlement(owner)
        if stake and nation.suzerain and survey.rules.last_settlement_scores:
            stake *= 1 + spite
        if ground.owner(survey.view, nation.capital) not in (owner, survey.me):
            stake *= -0.1  # another would settle its fate
        elif survey.me in self._founded.get(owner, ()):
            stake *= _BEGUN
        taste = 0.7 + survey.dice.roll(60, "taste", survey.me, owner) / 100
        stake /= 1 + _CONTEST * self._competitors(nation.capital)
        return _PROVINCE * (1 + spite) + taste * stake / (len(survey.held[owner]) + 0.5)

    def _competitors(self, capital: str) -> int:
        """The other players with armies near it."""
        steps = self.survey.view.board.steps_from(capital)
        return len({owner for owner, place in self._armies if steps.get(place, _NEAR) < _NEAR})

    def _spite(self, nation: str) -> float:
        """0 for a player in the middle of the field, less behind it, and about 3 for one about to win."""
        relations = self.survey.relations
        if nation not in relations.players:
            return 0
        mean = sum(relations.points[id_] for id_ in relations.players) / len(relations.players)
        lead = (relations.points[nation] - mean) / max(self.survey.rules.points_to_win - mean, 1)
        return max(3 * self.survey.temperament.envy * lead, _MERCY)

    def _own_worth(self, place: str, owner: str) -> float:
        survey = self.survey
        worth: float = _HOMELAND if survey.view.provinces[place].founder == survey.me else 0
        if not (nation := survey.capitals.get(place)):
            return worth
        if nation == survey.me:
            return worth + _OWN_CAPITAL
        if nation not in survey.nation.honours.capitals:
            worth += survey.view.factions[nation].size * (1 + min(self._spite(owner), 0))
        if nation != owner and (left := len(survey.held[nation])):  # its holder will settle its fate
            worth += self._settlement(nation) * (1 + self._spite(owner)) / (left + 1)
        return worth

    @cached_property
    def pull(self) -> dict[str, float]:
        """For every place, the best prize, faded by its distance."""
        pull: dict[str, float] = {}
        heap = sorted((-worth, place) for place, worth in self.of.items())
        neighbours = self.survey.board.neighbours
        while heap:
            worth, place = heapq.heappop(heap)
            if place not in pull:
                pull[place] = -worth
                for other in neighbours[place]:
                    if other not in pull:
                        heapq.heappush(heap, (worth * (_FADING if other in self.of else _CARRIED), other))
        return pull

    def beside(self, place: str) -> float:
        return sum(self.of.get(other, 0) for other in self.survey.board.land_neighbours[place])

    def lure(self, place: str) -> float:
        """Of standing there next turn."""
        harbour = 1.2 if self.survey.board.is_port(place) else 1
        return 0.3 * self.beside(place) + harbour * self.pull.get(place, 0)
