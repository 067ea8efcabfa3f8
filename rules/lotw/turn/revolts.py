"""Revolts (L4.4) and pacifying (L4.5), by the money as it stands after the battles."""

from collections.abc import Collection, Mapping

from rules.lotw.model import land
from rules.lotw.model.events import CaptureBarred, Pacifying, Unrest
from rules.lotw.model.money import Money
from rules.lotw.model.position import Position, Province
from rules.lotw.model.turn import Turn


def count_unrest(
    position: Position, money: Money, captured: Collection[str], turn: Turn
) -> tuple[Position, list[str]]:
    """Also gives the provinces that revolt."""
    changed, revolts = {}, []
    for place in land.in_order(position.provinces):
        province, owner = position.provinces[place], land.holder(position, place)
        if owner is None or place in captured:
            continue
        if money[place].get(owner, 0) >= land.garrison(owner, position.house_rules):
            changed[place] = province.but(unrest=0)
        elif land.is_plagued(position, place):
            continue
        elif province.unrest + 1 >= land.TURNS_TO_REVOLT:
            revolts.append(place)
        else:
            changed[place] = province.but(unrest=province.unrest + 1)
            turn.note(Unrest(faction=owner, place=place))
    return position.with_provinces(changed), revolts


def pacify(position: Position, money: Money, turn: Turn) -> tuple[Position, dict[str, str]]:
    """Also gives the provinces that are won, and by whom."""
    rebel = land.in_order(id_ for id_, province in position.provinces.items() if province.rebel)
    counted, won = {place: _counted(position, position.provinces[place], money[place]) for place in rebel}, {}
    for place, province in counted.items():
        if not (faction := province.pacifier):
            continue
        if province.held < land.TURNS_TO_PACIFY:
            turn.note(Pacifying(faction=faction, place=place, held=province.held))
        elif land.may_gain(position, faction, place):
            won[place] = faction
        else:
            turn.note(CaptureBarred(faction=faction, place=place))
    return position.with_provinces(counted), won


def _counted(position: Position, province: Province, armies: Mapping[str, int]) -> Province:
    if len(armies) == 1:
        [(faction, amount)] = armies.items()
        if amount >= land.garrison(faction, position.house_rules):
            held = province.held + 1 if province.pacifier == faction else 1
            return Province(rebel=True, pacifier=faction, held=min(held, land.TURNS_TO_PACIFY))
    return Province(rebel=True)
