"""The bot's war on land: attack at good odds, hold where threatened, and otherwise seek a front."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from rules.diplomacy3.model import prices, routes
from rules.diplomacy3.model.amounts import ZERO, total
from rules.diplomacy3.model.orders import (
    OWN_KINDS,
    AnyOrder,
    Attack,
    Defend,
    Deploy,
    Kind,
    Land,
    Move,
    Support,
    Transport,
)
from rules.diplomacy3.model.position import Unit
from rules.diplomacy3.model.routes import Route
from tests.players.diplomacy3.first.survey import Stack, Survey

_WORN = Decimal("0.6")  # of full strength, below which troops rest if they can


def deployment(survey: Survey) -> Iterator[AnyOrder]:
    """Each army gathers on the most promising border of the homeland."""
    free = [place for place in survey.held[survey.me] if survey.homeland(place)]
    for army in survey.hqs:
        might = _might(survey, [stack for stack in survey.stacks if stack.army == army])
        appeals = {p: survey.appeal(survey.prey_beside(p), might) * (1 + survey.chance(p)) for p in free}
        place = max(sorted(free, key=survey.board.is_port, reverse=True), key=appeals.__getitem__)
        free = [other for other in free if other != place] or free
        kinds = {unit.kind.value for unit in survey.units if unit.army == army and unit.kind in OWN_KINDS}
        order = Deploy(army=army, hq=place, infantry=(place,), cavalry=(place,))
        yield order.but(**dict.fromkeys(kinds, (place,)))


def _might(survey: Survey, stacks: list[Stack]) -> Decimal:
    return 2 * survey.skill * total(stack.strength for stack in stacks)


class Campaign:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.orders: list[AnyOrder] = []
        self.beaches: list[str] = []
        self.resting: list[Unit] = []  # safe enough to replenish
        self.fares = ZERO
        self.stations = {army: hq.place for army, hq in survey.hqs.items()}  # of each HQ, after its move
        self._free = [stack for stack in survey.stacks if not (self._digs_in(stack) or self._rests(stack))]
        if survey.nation.ammo > 0:
            self._attack()
        for stack in self._free:
            self._manoeuvre(stack)
        self._bring_up_hqs()

    def _digs_in(self, stack: Stack) -> bool:
        """Before an enemy who is likely to come, and whom a defence would stop. A capital is worth more."""
        survey = self.survey
        danger = max(survey.menace(stack.place).values(), default=ZERO)
        likely = _might(survey, [stack]) / 2 < danger < 2 * _might(survey, [stack])
        resolve = Decimal("0.8") if stack.place in survey.capitals else Decimal("0.4")
        return likely and survey.chance("dig", stack.place) < resolve and self._defend(stack)

    def _defend(self, stack: Stack) -> bool:
        survey = self.survey
        if survey.hqs[stack.army].idle_defences + 1 >= survey.view.house_rules.idle_defence_turns:
            return False
        menace = survey.menace(stack.place)
        against = tuple(place for place, threat in menace.items() if 2 * threat >= max(menace.values()))
        self.orders.append(Defend(army=stack.army, place=stack.place, against=against))
        return True

    def _rests(self, stack: Stack) -> bool:
        worn = stack.strength < _WORN * total(unit.full(self.survey.rules) for unit in stack.units)
        if worn and not any(unit.cut_off for unit in stack.units) and self.survey.nation.treasury > 10:
            danger = total(self.survey.menace(stack.place).values())
            if danger < stack.strength / 4 or self.survey.chance("rest", stack.place) < Decimal("0.4"):
                self.resting += stack.units
                return True
        return False

    def _has_hq(self, stack: Stack) -> bool:
        return self.survey.hqs[stack.army].place == stack.place

    def _attack(self) -> None:
        survey = self.survey
        beside: dict[str, list[Stack]] = defaultdict(list)
        for stack in self._free:
            for target in survey.prey_beside(stack.place):
                beside[target].append(stack)
        for target in sorted(beside, key=lambda t: -survey.appeal([t], _might(survey, beside[t]))):
            stacks = sorted((s for s in beside[target] if s in self._free), key=lambda s: -s.strength)
            needed = survey.resistance(target) * (Decimal("0.6") + survey.chance("nerve", target))
            if stacks and _might(survey, stacks) > needed:
                self._storm(target, stacks, needed)

    def _storm(self, target: str, stacks: list[Stack], needed: Decimal) -> None:
        """With no more stacks than make sure of it. Those that must guard their own province only support."""
        for count, stack in enumerate(stacks):
            if count and _might(self.survey, stacks[:count]) > 2 * needed:
                return
            self._free.remove(stack)
            if count and set(self.survey.menace(stack.place)) - {target}:
                self.orders.append(Support(army=stack.army, target=target, origin=stack.place))
            else:
                self.orders.append(self._advance(stack, target))

    def _advance(self, stack: Stack, target: str) -> AnyOrder:
        """An army whose attacks keep meeting nobody marches in instead, which spares its morale (D7.4)."""
        survey, with_hq = self.survey, self._has_hq(stack)
        if survey.hqs[stack.army].idle_attacks + 1 >= survey.view.house_rules.idle_attack_turns:
            return Move(army=stack.army, origin=stack.place, target=target, with_hq=with_hq)
        return Attack(army=stack.army, target=target, origins=(stack.place,), with_hq=with_hq)

    def _manoeuvre(self, stack: Stack) -> None:
        threatened = total(self.survey.menace(stack.place).values()) > stack.strength / 2
        if not ((threatened and self._defend(stack)) or self._land(stack) or self._travel(stack)):
            self.resting += stack.units

    def _party(self, stack: Stack) -> list[Unit]:
        return [*stack.units, self.survey.hqs[stack.army]] if self._has_hq(stack) else list(stack.units)

    def _fare(self, stack: Stack, route: Route) -> Decimal:
        return prices.fare(self.survey.board, self._party(stack), route, self.survey.rules)

    def _affordable(self, stack: Stack, ways: Iterator[Route]) -> list[Route]:
        cash = self.survey.nation.treasury - self.fares
        return [route for route in routes.by_target(ways).values() if self._fare(stack, route) <= cash]

    def _land(self, stack: Stack) -> bool:
        survey = self.survey
        if not (self._has_hq(stack) and survey.nation.ammo > 0):
            return False
        might = _might(survey, [stack]) * Decimal("0.6")
        ways = self._affordable(stack, routes.landings(survey.board, survey.friendly, stack.place))
        open_ = [
            w
            for w in ways
            if survey.is_prey(w[-1]) and w[-1] not in self.beaches and survey.resistance(w[-1], 3) < might
        ]
        if not open_ or (
            survey.prey_beside(stack.place) and survey.chance("sail", stack.army) < Decimal("0.5")
        ):
            return False
        route = max(open_, key=lambda way: survey.appeal(way[-1:], might) / len(way))
        self.orders.append(Land(army=stack.army, origin=stack.place, target=route[-1], with_hq=True))
        self.beaches.append(route[-1])
        self.fares += self._fare(stack, route)
        return True

    def _travel(self, stack: Stack) -> bool:
        """On foot if that is as good, and otherwise by rail or sea."""
        survey, might = self.survey, _might(self.survey, [stack])
        walks = list(
            routes.moves(survey.board, survey.friendly, stack.place, Kind.INFANTRY, self.survey.rules)
        )
        rides = self._affordable(stack, routes.transports(survey.board, survey.friendly, stack.place))

        def merit(route: Route) -> tuple[Decimal, int]:
            place = route[-1]
            rally = 5 if not self._has_hq(stack) and place == self.stations[stack.army] else 0
            appeal = survey.appeal(survey.prey_beside(place), might) + rally
            return appeal / (len(route) + 3), -survey.steps_to_prey.get(place, 0)

        route = max([(stack.place,), *walks, *rides], key=merit)
        if len(route) == 1:
            return False
        order = Move if route in walks else Transport
        self.orders.append(
            order(army=stack.army, origin=stack.place, target=route[-1], with_hq=self._has_hq(stack))
        )
        self.fares += ZERO if route in walks else self._fare(stack, route)
        if self._has_hq(stack):
            self.stations[stack.army] = route[-1]
        return True

    def _bring_up_hqs(self) -> None:
        """An HQ that stands alone goes to its strongest troops."""
        survey = self.survey
        for army, hq in survey.hqs.items():
            stacks = [stack for stack in survey.stacks if stack.army == army]
            if stacks and not any(map(self._has_hq, stacks)):
                target = max(stacks, key=lambda stack: stack.strength).place
                near = routes.first_to(
                    target, routes.moves(survey.board, survey.friendly, hq.place, Kind.HQ, self.survey.rules)
                )
                if near or routes.first_to(
                    target, routes.transports(survey.board, survey.friendly, hq.place)
                ):
                    order = Move if near else Transport
                    self.orders.append(order(army=army, kind=Kind.HQ, origin=hq.place, target=target))
                    self.stations[army] = target
