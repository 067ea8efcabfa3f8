"""Drawing a legal country by dice: first its buildings, and then the land around them."""

from contextlib import suppress
from itertools import count

from rules.core.dice import Dice
from rules.missile_war.model import design
from rules.missile_war.model.country import Country
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.position import Design
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders import faults
from rules.missile_war.orders.drafting import coast, works
from rules.missile_war.orders.drafting.plans import Plan
from rules.missile_war.orders.drafting.site import NoRoom, Site


def draft(plan: Plan, side: str, rules: HouseRules, dice: Dice, *subject: object) -> Design:
    """The first draft that gets no fault and no advice. Most do."""
    for attempt in count():
        site = Site(plan, side, rules, dice.roll(2**64, *subject, attempt))
        with suppress(NoRoom):
            works.build(site)
            drawn = design.with_terrain(site.design(), coast.terrain(site))
            if not faults.of_design(Supply(Country(drawn)), rules):
                break
    return drawn
