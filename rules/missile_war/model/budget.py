"""What a design spends and may spend (W1.1, W4)."""

from collections import Counter
from typing import NamedTuple

from rules.core.records import Number
from rules.missile_war.model.buildings import BUILDINGS, MILITARY
from rules.missile_war.model.country import Country
from rules.missile_war.model.governments import GOVERNMENTS, OPTIONS, SOCIAL_POINTS
from rules.missile_war.model.house_rules import HouseRules


class Account(NamedTuple):
    spent: Number
    limit: Number

    @property
    def left(self) -> Number:
        return self.limit - self.spent


def land(country: Country) -> Account:
    return Account(len(country.land), country.law.land)


def building_points(country: Country, rules: HouseRules) -> Account:
    """Military points raise the limit only as far as they are spent on military buildings."""
    law = country.law
    counts = Counter(country.objects.values())
    costs = {kind: max(count - law.free.get(kind, 0), 0) * law.prices[kind] for kind, count in counts.items()}
    military = min(sum(costs.get(kind, 0) for kind in MILITARY), law.military_points)
    return Account(sum(costs.values()), rules.building_points + law.extra_points + military)


def social_points(country: Country) -> Account:
    design = country.design
    government = GOVERNMENTS[design.government].price if design.government else 0
    return Account(government + sum(OPTIONS[id_].price for id_ in design.options), SOCIAL_POINTS)


def research(country: Country) -> Account:
    return Account(
        sum(OPTIONS[id_].research for id_ in country.design.options),
        sum(BUILDINGS[kind].research for kind in country.objects.values()),
    )
