"""The end of the design phase (W5.1), and the Illuminati's blow (W4.5)."""

from collections.abc import Mapping

from rules.core.dice import Dice
from rules.core.events import PUBLIC, Event, Fate
from rules.core.orders import Reading
from rules.core.phase import Sheet
from rules.core.records import Cause
from rules.core.turns import Result, carry_out
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind
from rules.missile_war.model.country import Country
from rules.missile_war.model.design import assemble
from rules.missile_war.model.events import Founded, Sabotaged, StarterGiven, Verdict
from rules.missile_war.model.orders import AnyOrder
from rules.missile_war.model.position import Position
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders import faults
from rules.missile_war.orders.starters import DEFAULT_GOVERNMENT, starter_under

NO_DICE = Dice("never rolled")  # edition 1 needs none


def found(
    position: Position, sheets: Mapping[str, Sheet[AnyOrder]], log: list[Event], dice: Dice = NO_DICE
) -> Position:
    for side in position.factions:
        position = _found(position, side, sheets.get(side, Sheet(Reading(), sent=False)), dice, log)
    return position


def _found(position: Position, side: str, sheet: Sheet[AnyOrder], dice: Dice, log: list[Event]) -> Position:
    design = assemble(side, sheet.reading.orders)
    broken = [p.cause for p in faults.of_design(Supply(Country(design)), position.house_rules) if p.refuses]
    result = (
        Result("W5.1", Cause("design_illegal"), Fate.REFUSED) if broken else Result("W5.1", Cause("built"))
    )
    log += carry_out(Verdict, side, sheet.reading, lambda _: result)
    government = design.government or DEFAULT_GOVERNMENT
    if broken:
        design = starter_under(position.house_rules, government, side, dice)
    if broken or not sheet.sent:
        nothing_to_fault = position.house_rules.drawn_starters and not sheet.sent
        told = () if nothing_to_fault else tuple(broken)
        log.append(StarterGiven(clause="W5.1", audience=(side,), side=side, faults=told))
    country = Country(design)
    land, masses = len(country.land), len(country.masses)
    log.append(
        Founded(clause="W5.1", audience=PUBLIC, side=side, government=government, land=land, masses=masses)
    )
    return position.with_faction(side, design=design)


def sabotage(position: Position, dice: Dice, log: list[Event]) -> Position:
    for side, enemy in grid.ENEMY.items():
        defences = sorted(Country.of(position.factions[enemy]).built(Kind.DEFENCE))
        if defences and Country.of(position.factions[side]).law.saboteurs:
            cell = defences[dice.roll(len(defences), 0, "illuminati", side) - 1]
            position = position.with_damage(enemy, abandoned=(cell,))
            log.append(Sabotaged(clause="W4.5", audience=(enemy,), side=enemy, cell=cell))
            log.append(Sabotaged(clause="W4.5", audience=(side,), side=enemy, cell=None))
    return position
