"""The rules that a design must keep. Each broken one is a problem whose cause names its cells."""

from rules.core.orders import Problem
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders.faults import government, land, placing, settlements, upkeep


def of_design(supply: Supply, rules: HouseRules) -> tuple[Problem, ...]:
    """Those that make it illegal come first, and then advice."""
    country = supply.country
    return (
        *government.faults(country, rules),
        *land.faults(country),
        *settlements.faults(country),
        *placing.faults(country),
        *upkeep.faults(supply),
    )
