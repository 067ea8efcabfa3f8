"""The bot's war on land: hold what matters, attack the best prizes, and bring the rest to a front."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal

from rules.core.board import steps
from rules.diplomacy3.bot import headquarters, odds
from rules.diplomacy3.bot.missions import Mission, lines
from rules.diplomacy3.bot.muster import Muster
from rules.diplomacy3.bot.offensive import Offensive, Thrust
from rules.diplomacy3.bot.prizes import Prizes
from rules.diplomacy3.bot.survey import Part, Survey
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import ZERO, cents, total
from rules.diplomacy3.model.orders import AnyOrder, Deploy, Kind
from rules.diplomacy3.model.position import Unit

_CORPS_A_PART = 3  # the thinnest that it spreads an army
_WORN = 0.85  # of full strength, below which troops replenish if they are safe
_FARES = 0.7  # of its money, at most


def deployment(survey: Survey) -> Iterator[AnyOrder]:
    """Infantry in the capital and on the best borders, and the rest where the HQ is."""
    prizes, capital = Prizes(survey), survey.nation.capital
    allowed = ground.starting_ground(survey.view, survey.me)
    lures = {
        place: prizes.lure(place) * (0.6 + 0.8 * survey.chance("post", place))
        for place in filter(allowed, survey.held[survey.me])
    }
    for index, army in enumerate(survey.hqs if lures else ()):
        units = [unit for unit in survey.units if unit.army == army and unit.is_troops]
        count = max(int(total(u.corps for u in units if u.kind is Kind.INFANTRY) / _CORPS_A_PART), 1)
        guard = [capital] if capital in lures and not index else []
        # No recruits will reach a colony, so it is for an army that is large already.
        base = max(lures, key=lambda place: lures[place] * (survey.homeland(place) or count > 1))
        joined = steps([base], survey.board.land_neighbours, allowed)
        posts = list(dict.fromkeys([*guard, base, *sorted(joined, key=lambda p: -lures[p])]))[:count]
        places = {u.kind.value: tuple(sorted(posts)) if u.kind is Kind.INFANTRY else (base,) for u in units}
        lures[base] /= 2
        yield Deploy(army=army, hq=base).but(**places)


class Campaign:
    def __init__(self, survey: Survey, set_aside: Decimal = ZERO) -> None:
        self.survey, self.prizes, self.muster = survey, Prizes(survey), Muster(survey)
        self.missions: list[Mission] = []
        self._budget = self._cash = _FARES * float(survey.nation.treasury - set_aside - self.muster.cost)
        self._crowd: dict[str, float] = defaultdict(float)  # corps, where they will end the turn
        self._parts = Counter((part.army, part.kind) for part in self.muster.parts)

        free = [part for part in self.muster.parts if not self._digs_in(part)]
        self._teams = Offensive(survey, self.prizes, free, 0.8 * self._cash).teams
        attacking = {thrust.part for team in self._teams.values() for thrust in team}
        for team in self._teams.values():
            for thrust in team:
                self._attack(thrust)
        for part in sorted(free, key=lambda part: -part.strength):
            if part not in attacking and not (self._supports(part) or self._defends(part)):
                self._travel(part)

        staff = headquarters.Staff(survey, self.missions, self._cash)
        self.stations = staff.stations  # of each HQ, after its move
        self.orders: list[AnyOrder] = [*lines(self.missions), *staff.orders]
        self.fares = cents(Decimal(self._budget - staff.cash))
        self.beaches = [t for t, team in self._teams.items() if any(x.manner == "landing" for x in team)]
        self.resting: list[Unit] = [each.part.unit for each in self.missions if self._can_rest(each)]

    def _give(self, mission: Mission) -> None:
        self.missions.append(mission)
        self._crowd[mission.end] += mission.part.corps

    def _digs_in(self, part: Part) -> bool:
        """Its own capital is always held, and one that will give it a settlement (D9.1) mostly."""
        survey = self.survey
        nation = survey.capitals.get(part.place)
        if nation == survey.me:
            threat = sum(self.muster.besiegers.values())
            guard = float(self.muster.guard) * survey.rules.units[Kind.INFANTRY].strength
            return threat > guard and self._defend(part, self.muster.besiegers)
        at_stake = nation and not survey.view.factions[nation].annexed and part.kind is Kind.INFANTRY
        likely = survey.chance("dig in", part.place) < survey.temperament.caution - 0.3
        return bool(at_stake) and likely and self._defends(part)

    def _defends(self, part: Part) -> bool:
        """Against a threat that is worth a turn, and that a defence would stop."""
        threats = odds.menace(self.survey, part.place)
        best = part.strength * part.readiness * float(self.survey.rules.units[part.kind].defence)
        return best / 5 < max(threats.values(), default=0) < 2 * best and self._defend(part, threats)

    def _defend(self, part: Part, threats: dict[str, float]) -> bool:
        """An army does not defend so long in vain that it loses heart (D7.4), except in the capital."""
        idle = self.survey.hqs[part.army].idle_defences + 1 >= self.survey.rules.idle_defence_turns
        if idle and part.place != self.survey.nation.capital:
            return False
        self._give(Mission(part, "defence", (part.place,), odds.main_directions(threats)))
        return True

    def _attack(self, thrust: Thrust) -> None:
        """An army whose attacks keep meeting nobody marches in instead, which spares its morale (D7.4)."""
        survey, part, target = self.survey, thrust.part, thrust.route[-1]
        idle = survey.hqs[part.army].idle_attacks + 1 >= survey.rules.idle_attack_turns
        walks_in = (
            idle and thrust.manner == "attack" and not (target in survey.foreign or survey.friendly(target))
        )
        spread = thrust.manner != "landing" and self._spreads(part)
        self._parts[part.army, part.kind] += spread
        self._cash -= thrust.fare
        self._give(Mission(part, "march" if walks_in else thrust.manner, thrust.route, spread=spread))

    def _spreads(self, part: Part) -> bool:
        """If the halves are still of use, and there is more to do from where it stands."""
        survey, count = self.survey, self._parts[part.army, part.kind]
        after = part.strength * (count / (count + 1) if part.readiness == 1 else 0.25)
        enough = max(survey.rules.province_strength, survey.rules.units[part.kind].strength)
        more = any(place not in self._teams for place in survey.prey_beside(part.place))
        return after >= enough * (2 if more else 5)

    def _supports(self, part: Part) -> bool:
        """An attack on a player's troops, whose orders are only a guess."""
        survey = self.survey
        for target in survey.prey_beside(part.place):
            if target in self._teams and any(map(survey.is_hostile, survey.foreign.get(target, ()))):
                self._give(Mission(part, "support", (part.place, target)))
                return True
        return False

    def _travel(self, part: Part) -> None:
        """On foot if that is as good, and otherwise by rail or sea. Troops that are cut off seek their HQ."""
        survey = self.survey
        walks, home = survey.walks(part.place, part.kind), survey.region(survey.hqs[part.army].place)
        rides = {p: way for p, way in survey.rides(part.place).items() if p not in walks}
        fares = {p: survey.fare(part.kind, part.corps, way) for p, way in rides.items()}
        ways = {
            part.place: (part.place,),
            **walks,
            **{p: way for p, way in rides.items() if fares[p] <= self._cash},
        }

        def merit(place: str) -> float:
            safe = 1 if survey.patrolled.isdisjoint(ways[place]) else 0.5
            contact = 1 if survey.region(place) == home else 0.4
            stuck = 0.8 if place == part.place else 1
            crowd = 1 + self._crowd[place] / 30
            return self.prizes.lure(place) * safe * contact * stuck / crowd - fares.get(place, 0) / 10

        place = max(ways, key=merit)
        self._cash -= fares.get(place, 0)
        self._give(
            Mission(
                part,
                "stay" if place == part.place else "move" if place in walks else "transport",
                ways[place],
            )
        )

    def _can_rest(self, mission: Mission) -> bool:
        """Replenishing halves power (D4.5), so it is for troops that will meet nobody."""
        survey, part = self.survey, mission.part
        if part.readiness < 1 or part.strength >= _WORN * part.corps * survey.rules.units[part.kind].strength:
            return False
        quiet = mission.manner not in ("defence", "support") and mission.end not in survey.foreign
        return quiet and not odds.menace(survey, mission.end)
