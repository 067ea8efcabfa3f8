"""What the bot makes of the map."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from rules.core import incidents
from rules.core.board import steps
from rules.core.closures import open_ways
from rules.core.dice import Dice
from rules.diplomacy3.model import ground, power
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.incidents import income
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.model.view import View

_CAUTION = Decimal("1.2")  # for the enemy's hidden factors


class Stack(NamedTuple):
    """The troops of one army in one province."""

    army: int
    place: str
    units: tuple[Unit, ...]

    @property
    def strength(self) -> Decimal:
        return total(unit.strength for unit in self.units)


class Survey:
    def __init__(self, view: View, dice: Dice) -> None:
        self.view, self.board, self.me = view, open_ways(view), view.me
        self.rules = view.house_rules
        self.nation = view.factions[view.me]
        self._dice = dice
        self.friendly = ground.friendly(view, view.me)
        self.homeland = ground.homeland(view, view.me)
        self.held = ground.holdings(view)
        self.income = income(view, view.me, self.held[view.me])
        self.capitals = {nation.capital for nation in view.factions.values()}
        self.units = view.units_of(view.me)
        self.hqs = {unit.army: unit for unit in self.units if unit.kind is Kind.HQ}
        self.skill = power.skill(
            view, view.me, view.dossiers[view.me].land.experience, Decimal(self.rules.units[Kind.HQ].strength)
        )
        self.skill *= incidents.power(view, view.me, ()) * incidents.power(view, view.me, (), secret=True)
        self.foreign: dict[str, list[Unit]] = defaultdict(list)  # troops, by province
        for unit in view.armies:
            if unit.owner != view.me and unit.is_troops:
                self.foreign[unit.place].append(unit)
        parts: dict[tuple[int, str], list[Unit]] = defaultdict(list)
        for unit in self.units:
            if unit.is_troops:
                parts[unit.army, unit.place].append(unit)
        stacks = [Stack(army, place, tuple(units)) for (army, place), units in parts.items()]
        self.stacks = [stack for stack in stacks if stack.army != UNATTACHED]
        self.garrisons = [stack for stack in stacks if stack.army == UNATTACHED]

    def chance(self, *subject: object) -> Decimal:
        """From 0.01 to 1, the same all turn."""
        return Decimal(self._dice.roll(100, self.view.turn, self.me, *subject)) / 100

    def is_prey(self, place: str) -> bool:
        """It keeps faith with those who open their ground to it."""
        return place in self.view.provinces and not self.friendly(place)

    def prey_beside(self, place: str) -> list[str]:
        return [other for other in self.board.land_neighbours[place] if self.is_prey(other)]

    def resistance(self, place: str, directions: int = 2) -> Decimal:
        """A guess at the defence, if the troops there face that many directions."""
        return (
            _CAUTION
            * total(self._worth(u) * self.rules.units[u.kind].defence for u in self.foreign[place])
            / directions
        )

    def _worth(self, unit: Unit) -> Decimal:
        fortune = incidents.power(self.view, unit.owner, [unit.place])
        return unit.strength * power.quality(self.view, unit.owner) * fortune

    def menace(self, place: str) -> dict[str, Decimal]:
        """The power that could attack a province, by direction."""
        threats = {
            other: 2 * total(self._worth(u) for u in self.foreign[other] if self._is_hostile(u))
            for other in self.board.land_neighbours[place]
        }
        return {other: threat for other, threat in threats.items() if threat}

    def _is_hostile(self, unit: Unit) -> bool:
        return unit.army != UNATTACHED and not ground.allows(self.view, self.me, unit.owner)

    def prize(self, place: str) -> Decimal:
        """Points now, a step toward a nation's defeat, an enemy army to beat, and homeland won back."""
        province = self.view.provinces[place]
        owner = self.view.factions[province.owner or ""]
        founder = self.view.factions[province.founder or ""]
        worth = 1 + Decimal(6) / len(self.held[province.owner or ""])
        if place == founder.capital and province.founder not in self.nation.honours.capitals:
            worth += founder.size
        if any(map(self._is_hostile, self.foreign[place])) and owner.played:
            worth += 4
        return worth + (3 if province.founder == self.me else 0) + (1 if place == owner.capital else 0)

    def appeal(self, places: Iterable[str], might: Decimal) -> Decimal:
        """Of standing beside those provinces with that much power."""
        return total(self.prize(place) * might / (might + 2 * self.resistance(place)) for place in places)

    @cached_property
    def steps_to_prey(self) -> dict[str, int]:
        return steps(filter(self.is_prey, self.view.provinces), self.board.neighbours)
