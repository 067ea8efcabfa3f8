"""The country that a bot wants: its government and its taste in arms, by its dice."""

from rules.core.bots import Level
from rules.core.dice import Dice
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.orders.drafting.plans import STARTERS, Plan

ISLETS = 10  # the fewest of a hard bot; each costs the enemy a missile, since fire does not cross water
POINTS_AN_ARM = 14  # of those that a GM adds: a missile, or an air defence

HARD = (
    Plan("republic", ("socialist", "peaceful-atom")),
    Plan("absolute-monarchy", ("divine-descent",)),
    Plan("constitutional-monarchy", ("liberal",)),
    Plan("theocratic-monarchy", ("inquisitors",)),
    Plan("kleptocracy", ("illuminati",)),
    Plan("technocracy"),
    Plan("stratocracy", ("junta",)),
)


def plan_of(dice: Dice, side: str, level: Level, rules: HouseRules) -> Plan:
    if level == "easy":
        return dice.pick(STARTERS.values(), "government", side).but(outposts=0, islets=0, sheltered=False)
    more = (rules.building_points - HouseRules().building_points) // POINTS_AN_ARM
    return dice.pick(HARD, "government", side).but(
        islets=ISLETS + dice.roll(6, "islets", side),
        outposts=2,
        missiles=2 + dice.roll(3, "missiles", side) + more,
        defences=dice.roll(3, "defences", side) + more,
    )
