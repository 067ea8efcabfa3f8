"""Every fault of a position that a case file or a correction has made."""

from collections.abc import Iterator

from rules.core.records import Cause, cause
from rules.lotw.model import land, money
from rules.lotw.model.position import Position, War


def validate(position: Position) -> tuple[Cause, ...]:
    # The later checks look these names up.
    return tuple(_unknown_names(position)) or (*_land(position), *_money(position))


def _unknown_names(position: Position) -> Iterator[Cause]:
    war, states, provinces = position.war or War(()), position.factions.values(), position.provinces.values()
    plans = [order for plan in position.secrets.plans.values() for order in plan.counterattacks]
    factions = {
        *(id_ for state in states for id_ in state.allows),
        *(id_ for province in provinces for id_ in (province.owner, province.pacifier, *province.guests)),
        *(army.owner for army in position.armies),
        *(march.faction for march in war.marches),
        *(id_ for deal in war.deals for id_ in (deal.giver, deal.receiver)),
        *(id_ for protesters in war.protests.values() for id_ in protesters),
        *(*war.sheets, *war.plagues, *war.fined, *position.secrets.plans),
    }
    on_land = {
        *position.provinces,
        *war.protests,
        *(id_ for state in states for id_ in (state.capital, state.stand_in)),
        *(id_ for deal in war.deals for id_ in (deal.place, deal.wanted)),
        *(id_ for order in plans for id_ in (order.origin, order.target)),
    }
    anywhere = {army.place for army in position.armies} | {
        id_ for m in war.marches for id_ in (m.origin, m.target)
    }
    places = on_land.difference(position.board.provinces) | anywhere.difference(position.board.places)
    yield from (
        cause("fault_faction", name=id_)
        for id_ in sorted(filter(None, factions.difference(position.factions)))
    )
    yield from (cause("fault_place", name=id_) for id_ in sorted(filter(None, places)))


def _land(position: Position) -> Iterator[Cause]:
    for faction, state in position.factions.items():
        if state.alive != bool(land.provinces_of(position, faction)):
            yield cause("fault_landless", faction=faction)
    for place, province in position.provinces.items():
        if (province.rebel and province.owner) or (province.pacifier and not province.rebel):
            yield cause("fault_rebel", place=place)
        if not (0 <= province.unrest < land.TURNS_TO_REVOLT and 0 <= province.held <= land.TURNS_TO_PACIFY):
            yield cause("fault_count", place=place)


def _money(position: Position) -> Iterator[Cause]:
    for faction in sorted({army.owner for army in position.armies}.difference(land.played(position))):
        yield cause("fault_idle_money", faction=faction)
    for army in position.armies:
        if army.strength <= 0 or army.strength != int(army.strength):
            yield cause("fault_amount", place=army.place)
    unaccounted = money.by_place(position, "spent")
    for march in position.war.marches if position.war else ():
        money.add(unaccounted, march.target, march.faction, -march.amount)
        if march.amount <= 0:
            yield cause("fault_amount", place=march.target)
    yield from (cause("fault_march", place=place) for place, armies in unaccounted.items() if armies)
