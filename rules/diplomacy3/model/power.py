"""What a unit is worth in battle (D4.4, D4.5, D5, D6.1, D7.1)."""

from collections.abc import Mapping
from decimal import Decimal

from rules.diplomacy3.model.amounts import ONE
from rules.diplomacy3.model.events import Front, Role
from rules.diplomacy3.model.figures import USUAL, Figures
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.ground import World
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import UNATTACHED

HALF = Decimal("0.5")
TENTH = Decimal("0.1")
CUT_OFF_TURNS = 6  # after which a part is at 0% (D4.4)


def order_bonus(force: Force, role: Role, bombarding: int = 0, rules: Figures = USUAL) -> Decimal:
    if force.replenishing or force.army == UNATTACHED:
        return ONE
    if role == "landing":
        cover = bombarding if force.kind is Kind.INFANTRY else Decimal(bombarding) / 4
        return rules.units[force.kind].landing * (1 + cover)
    if role == "attack":
        return rules.units[force.kind].attack
    return rules.units[force.kind].defence if role == "defence" else ONE


def readiness(force: Force, role: Role) -> Decimal:
    """The product of the percentages for being cut off, replenishing, transport and short ammunition."""
    percentage = force.supply
    if force.cut_off:
        percentage *= TENTH * (CUT_OFF_TURNS - force.cut_off)
    if force.replenishing:
        percentage *= HALF
    if role != "landing" and force.task and force.task.duty in ("transport", "landing"):
        percentage *= TENTH
    return percentage


def supply(stock: Decimal, need: Decimal) -> Decimal:
    """D6.2"""
    return ONE if stock >= need else max(stock / need, TENTH)


def fronts(attack: Mapping[str, Decimal], held: Mapping[str, Decimal]) -> list[Front]:
    """D6.4: by direction, what attacks, what is held, and what of that counts."""
    main = max(held, key=lambda direction: (attack[direction], held[direction]))
    return [Front(d, attack[d], held[d], held[d] if d == main else min(held[d], attack[d])) for d in held]


def quality(world: World, nation: str) -> Decimal:
    return world.house_rules.undeveloped_quality if world.factions[nation].undeveloped else ONE


def hq_bonus(
    experience: Decimal, hq_strength: Decimal, rules: Figures = USUAL, head: Kind = Kind.HQ
) -> Decimal:
    return experience / 200 * hq_strength / rules.units[head].strength


def skill(
    world: World, nation: str, experience: Decimal, hq_strength: Decimal, head: Kind = Kind.HQ
) -> Decimal:
    """Effectiveness, morale aside."""
    return (
        quality(world, nation)
        * (1 + experience / 100)
        * (1 + hq_bonus(experience, hq_strength, world.house_rules, head))
    )
