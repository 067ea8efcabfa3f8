"""What the armies on the map are worth to one investor, and the marches that would improve on it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from rules.imperial.bot.outlook import Outlook
from rules.imperial.model.odds import battle_odds
from rules.imperial.model.orders import March
from rules.imperial.model.position import FACTORY_INCOME
from rules.imperial.model.turn import Stack
from rules.imperial.orders.actions import war
from rules.imperial.turn import accounts

Stacks = Mapping[str, Stack]
LASTS = 0.8  # the share of the rounds left for which a gain on the map is expected to hold
PROSPECT = 0.4  # of a gain that needs one more action
LARGEST_BATTLE = 12  # armies a side; the odds of a larger one are taken from its proportions


class Campaign:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.turn = outlook, outlook.turn
        turn, rules = self.turn, self.turn.rules
        self.ours = [nation for nation, id_ in outlook.controllers.items() if id_ == outlook.me]
        self._friends = {nation for nation, id_ in outlook.controllers.items() if id_ in outlook.partners}
        self._factories = {p: land.owner for p, land in turn.lands.items() if land.factory and land.owner}
        self._rounds = 1 + LASTS * (outlook.closings - 1)
        self._incomes = {
            region: accounts.region_income(turn.board, [region]) for region in turn.board.regions
        }
        self._per_region = {n: outlook.reward[n] * rules.region_reward for n in turn.nations}
        self._per_factory = {n: outlook.reward[n] * rules.factory_reward for n in turn.nations}
        self.now = self.worth(turn.stacks)

    def worth(self, stacks: Stacks) -> float:
        armies: dict[str, Counter[str]] = defaultdict(Counter)
        for place, stack in stacks.items():
            if region := self.turn.board.places[place].region:
                armies[region][stack.nation] += stack.size
        held = {region: nation for region, each in armies.items() if (nation := accounts.holder(each))}
        a_round = sum(self._of_region(region, nation) for region, nation in held.items())
        a_round += self._of_factories(stacks) - self._upkeep(stacks)
        return self._rounds * a_round + self._prospects(stacks, armies)

    def _of_region(self, region: str, nation: str) -> float:
        return self._per_region[nation] + self.outlook.treasury[nation] * self._incomes[region]

    def _of_factories(self, stacks: Stacks) -> float:
        total = 0.0
        for place, owner in self._factories.items():
            holder = stacks[place].nation if place in stacks else owner
            total += (
                self._per_factory[holder] + (holder == owner) * FACTORY_INCOME * self.outlook.treasury[owner]
            )
        return total

    def _upkeep(self, stacks: Stacks) -> float:
        strength: Counter[str] = Counter()
        for stack in stacks.values():
            strength[stack.nation] += stack.size
        return self.turn.rules.upkeep * sum(
            self.outlook.treasury[n] * (size - 1) for n, size in strength.items()
        )

    def _prospects(self, stacks: Stacks, armies: Mapping[str, Counter[str]]) -> float:
        """Our best opening in the next turn, less the worst that a rival could do to us first."""
        if not self.outlook.turns_after:
            return 0
        ours = [(place, stack) for place, stack in stacks.items() if stack.nation in self.ours]
        opening = max((gain for each in ours for gain in self._openings(stacks, armies, *each)), default=0)
        threat = max((self._threat(stacks, place) for place in {*self._factories, *dict(ours)}), default=0)
        return PROSPECT * max(opening, 0) - self.outlook.temper.caution * threat

    def _openings(
        self, stacks: Stacks, armies: Mapping[str, Counter[str]], place: str, stack: Stack
    ) -> Iterator[float]:
        board, nation, later = self.turn.board, stack.nation, self._rounds - 1
        home = board.places[place].region
        is_spare = home is None or armies[home][nation] > 1
        for target in board.land_neighbours[place]:
            enemy, region = stacks.get(target), board.places[target].region
            if self._is_friendly(stacks, target):
                continue
            if enemy and enemy.nation not in self.ours:
                win, loss = odds(stack.size, enemy.size)
                stake = later * self._per_region[nation]
                yield win * (self.turn.rules.battle_reward * enemy.size + stake) - loss * stake
            elif not enemy and self._factories.get(target, nation) not in self.ours:
                yield later * self._per_factory[nation]
            elif is_spare and region and region not in armies:
                yield later * self._of_region(region, nation)

    def _threat(self, stacks: Stacks, place: str) -> float:
        """To an army or a factory of ours."""
        garrison = stacks.get(place)
        nation = garrison.nation if garrison else self._factories[place]
        if nation not in self.ours:
            return 0
        near = (stacks[other] for other in self.turn.board.land_neighbours[place] if other in stacks)
        foes = [stack.size for stack in near if self._is_hostile(stack.nation)]
        if not foes:
            return 0
        stake = (
            bool(garrison) * self._per_region[nation] + (place in self._factories) * self._per_factory[nation]
        )
        return self._rounds * stake * (odds(max(foes), garrison.size)[0] if garrison else 1)

    def _is_hostile(self, nation: str) -> bool:
        return (
            bool(self.outlook.controllers[nation]) and nation not in self.ours and nation not in self._friends
        )

    def _is_friendly(self, stacks: Stacks, place: str) -> bool:
        """A partner's armies or factory stand there."""
        return (stacks[place].nation if place in stacks else self._factories.get(place)) in self._friends

    def of_recruits(self, nation: str, places: tuple[str, ...]) -> float:
        stacks = self.turn.stacks
        for place in places:
            stacks = _with(stacks, place, nation, 1)
        return (
            self.worth(stacks)
            - self.now
            - self.outlook.treasury[nation] * self.turn.rules.army_cost * len(places)
        )

    def of_factory(self, nation: str, place: str) -> float:
        """Before its price. One that a rival's armies can reach soon is worth less."""
        stacks, steps = self.turn.stacks, self.turn.board.steps_from(place)
        nearest = min(
            (steps.get(p, 9) for p, stack in stacks.items() if self._is_hostile(stack.nation)), default=9
        )
        safety = 1 if place in stacks else 1 - self.outlook.temper.caution / nearest
        return (
            self._rounds
            * safety
            * (self._per_factory[nation] + FACTORY_INCOME * self.outlook.treasury[nation])
        )

    def best_move(self, nation: str) -> tuple[tuple[March, ...], float]:
        """The best march of each stack in turn, each judged after those before it."""
        stacks, gain, marches = self.turn.stacks, 0.0, list[March]()
        for source, stack in sorted(self.turn.stacks.items(), key=lambda pair: -pair[1].size):
            if stack.nation != nation:
                continue
            before = self.worth(stacks)
            fought = {march.target for march in marches if self.turn.foreign(march.target, nation)}
            gains = {
                march: self._after(stacks, march, nation) - before
                for march in self._marches(source, stack.size)
                if march.target not in fought
            }
            if gains and gains[best := max(gains, key=gains.__getitem__)] > 0:
                marches.append(best)
                gain += gains[best]
                stacks = _marched(stacks, best, nation)
        return tuple(marches), gain

    def _marches(self, source: str, size: int) -> Iterator[March]:
        for target in self.turn.board.land_neighbours[source]:
            if not self._is_friendly(self.turn.stacks, target):
                yield from (March(source, target, armies) for armies in sorted({1, size}))

    def _after(self, stacks: Stacks, march: March, nation: str) -> float:
        armies, enemy = march.armies or 0, self.turn.foreign(march.target, nation)
        won = self.worth(_marched(stacks, march, nation))
        if not enemy:
            return won
        win, loss = odds(armies, enemy.size)
        won += war.reward(self.turn, self.outlook.me, enemy)
        lost = self.worth(_with(stacks, march.source, nation, -armies))
        daring = self.outlook.temper.daring * self._is_hostile(enemy.nation)
        return win * won + loss * lost + (1 - win - loss) * self.worth(stacks) + daring


@lru_cache(maxsize=256)
def odds(attackers: int, defenders: int) -> tuple[float, float]:
    """Of a win and of a loss."""
    scale = min(LARGEST_BATTLE / max(attackers, defenders), 1)
    exact = battle_odds(max(round(attackers * scale), 1), max(round(defenders * scale), 1))
    return float(exact.win), float(exact.loss)


def _with(stacks: Stacks, place: str, nation: str, armies: int) -> dict[str, Stack]:
    """More or fewer of the nation's armies there, in place of any others."""
    changed = dict(stacks)
    old = changed.pop(place, Stack(nation, 0))
    if size := armies + old.size * (old.nation == nation):
        changed[place] = Stack(nation, size)
    return changed


def _marched(stacks: Stacks, march: March, nation: str) -> dict[str, Stack]:
    armies = march.armies or 0
    return _with(_with(stacks, march.source, nation, -armies), march.target, nation, armies)
