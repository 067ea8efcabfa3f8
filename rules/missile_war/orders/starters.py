"""A legal country for each government, to start from or to play as it is."""

from functools import cache
from pathlib import Path

from rules.core.dice import Dice
from rules.missile_war.model import design
from rules.missile_war.model.country import Country
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.orders import AnyOrder
from rules.missile_war.model.position import Design
from rules.missile_war.orders import parse
from rules.missile_war.orders.drafting import draft
from rules.missile_war.orders.drafting.plans import STARTERS

DEFAULT_GOVERNMENT = "republic"


def starter_under(rules: HouseRules, government: str, side: str, dice: Dice) -> Design:
    """W5.1"""
    if rules.drawn_starters:
        return draft(STARTERS[government], side, rules, dice, 0, "starter", side)
    return starter(government, side)


@cache
def starter(government: str, side: str) -> Design:
    """The fixed one. The files are drawn for the west."""
    text = (Path(__file__).parents[1] / "data" / "starters" / f"{government}.txt").read_text("utf-8")
    orders: list[AnyOrder] = [order for line in text.splitlines() for order in parse.parse(line, 0)]
    return design.assemble(side, orders if side == "west" else list(map(design.mirrored, orders)))


def is_known(country: Country) -> bool:
    """Whether its coastline, which the enemy will see, tells where a starter's capital stands."""
    if country.design.government is None:
        return False
    known = Country(starter(country.design.government, country.design.side))
    return country.land == known.land and not country.capital_cells.isdisjoint(known.capital_cells)
