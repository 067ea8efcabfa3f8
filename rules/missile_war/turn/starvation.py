"""A settlement whose supply has stopped is gone next turn, with its industry (W3.1)."""

from rules.core.events import Event
from rules.missile_war.model.country import Country
from rules.missile_war.model.events import Hungry, Loss, Starved
from rules.missile_war.model.hunger import starved
from rules.missile_war.model.position import Position, merged
from rules.missile_war.model.supply import Supply


def starve(position: Position, log: list[Event]) -> Position:
    for side, nation in position.factions.items():
        before = Country.of(nation)
        after = starved(before)
        if losses := tuple(Loss.at(before, cell) for cell in sorted(before.standing - after.standing)):
            log.append(Starved(clause="W3.1", audience=(side,), side=side, losses=losses))
            position = position.with_faction(side, damage=after.damage)
    return position


def check_supply(position: Position, log: list[Event]) -> None:
    for side, nation in position.factions.items():
        if cells := merged(*(settlement.cells for settlement in Supply(Country.of(nation)).hungry)):
            log.append(Hungry(clause="W3.1", audience=(side,), side=side, cells=cells))
