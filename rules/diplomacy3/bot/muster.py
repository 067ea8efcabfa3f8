"""Before any order is given: what guards the capital, and which garrisons join an army where they stand."""

from decimal import Decimal
from math import ceil

from rules.diplomacy3.bot import odds
from rules.diplomacy3.bot.survey import Part, Survey
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.amounts import ZERO, cents, total
from rules.diplomacy3.model.orders import Attach, Detach, Kind
from rules.diplomacy3.model.position import Unit

_LEAST_GUARD = 3  # corps
_MOST_AGAINST_RAIDS, _MOST_UNDER_SIEGE = 0.25, 0.6  # of all its corps


class Muster:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.capital = capital = survey.nation.capital
        self.orders: list[Attach | Detach] = []
        self.cost = ZERO
        self.spare: list[Unit] = []  # garrisons that are free to leave
        self._troops = {(u.army, u.kind, u.place): u for u in survey.units if u.is_troops and u.army}
        held = survey.homeland(capital)
        self.besiegers = odds.menace(survey, capital) if held else {}
        self.threats = {**odds.distant_menace(survey, capital), **self.besiegers} if held else {}
        self.guard_wanted = self._guard_wanted() if held else 0  # corps
        self.guard = ZERO
        for garrison in survey.garrisons:
            for unit in garrison.units:
                self._employ(unit)
        self._leave_a_guard()
        self.parts = [Part.of(unit) for unit in self._troops.values()]

    def _guard_wanted(self) -> int:
        survey = self.survey
        corps = float(total(unit.corps for unit in survey.units if unit.is_troops))
        threat = max(self.threats.values(), default=0) * survey.temperament.caution
        needed = threat / survey.rules.units[Kind.INFANTRY].strength
        most = corps * (_MOST_UNDER_SIEGE if self.besiegers else _MOST_AGAINST_RAIDS)
        return ceil(min(max(needed, _LEAST_GUARD), most))

    def _army_for(self, unit: Unit) -> int | None:
        """D4.3"""
        for army, hq in self.survey.hqs.items():
            part = self._troops.get((army, unit.kind, unit.place))
            if hq.place == unit.place or (part and not part.cut_off):
                return army
        return None

    def _employ(self, unit: Unit) -> None:
        """Under siege the guard is attached too, for an army's defence bonus."""
        army = self._army_for(unit)
        if unit.place == self.capital and not (army and self.besiegers):
            staying = min(unit.corps, max(self.guard_wanted - self.guard, ZERO))
            self.guard += staying
            unit = _portion(unit, unit.corps - staying)
        if not unit.corps:
            return
        price = prices.attaching(unit.kind, unit.corps, self.survey.rules)
        if army and self.cost + price <= self.survey.nation.treasury:
            self.cost += price
            self.orders.append(Attach(corps=unit.corps, kind=unit.kind, place=unit.place, army=army))
            there = self._troops.get((army, unit.kind, unit.place)) or _portion(unit.but(army=army), ZERO)
            joined = there.but(corps=there.corps + unit.corps, strength=there.strength + unit.strength)
            self._troops[army, unit.kind, unit.place] = joined
        else:
            self.spare.append(unit)

    def _leave_a_guard(self) -> None:
        """An army that may march out of the capital leaves a garrison behind."""
        for key, unit in list(self._troops.items()):
            lacking = min(self.guard_wanted, _LEAST_GUARD) - self.guard
            if lacking > 0 and key[1:] == (Kind.INFANTRY, self.capital) and not self.besiegers:
                corps = min(lacking, unit.corps)
                self.guard += corps
                self.orders.append(Detach(corps=corps, kind=unit.kind, place=unit.place, army=unit.army))
                self._troops[key] = _portion(unit, unit.corps - corps)
                if corps == unit.corps:
                    del self._troops[key]


def _portion(unit: Unit, corps: Decimal) -> Unit:
    return unit.but(corps=corps, strength=cents(unit.strength * corps / unit.corps))
