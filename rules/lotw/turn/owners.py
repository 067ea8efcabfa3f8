"""Provinces change owner (L1.4), and factions left with none die (L1.6)."""

from collections.abc import Iterable, Mapping
from typing import Literal

from rules.lotw.model import land, money
from rules.lotw.model.events import Change, Died, OwnerChanged
from rules.lotw.model.position import Deal, Position, Province
from rules.lotw.model.turn import Turn

_CLAUSES = {"captured": "L3.4", "pacified": "L4.5", "given": "L1.5", "revolted": "L4.4", "abandoned": "L2.6"}


def end_visits(position: Position) -> Position:
    hosts = {id_: province.but(guests=()) for id_, province in position.provinces.items() if province.guests}
    return position.with_provinces(hosts)


def transfer(position: Position, heirs: Mapping[str, str | None], how: Change, turn: Turn) -> Position:
    """With no heir a province turns rebel."""
    for place, heir in heirs.items():
        _announce(position, place, heir, how, turn)
    return position.with_provinces({id_: Province(owner=heir, rebel=not heir) for id_, heir in heirs.items()})


def hand_over(position: Position, deals: Iterable[Deal], turn: Turn) -> Position:
    """L1.5: the revolt count carries over, and the giver's money is a guest for a turn."""
    for deal in deals:
        _announce(position, deal.place, deal.receiver, "given", turn)
        given = position.provinces[deal.place].but(owner=deal.receiver, guests=(deal.giver,))
        position = position.with_provinces({deal.place: given})
    return position


def _announce(position: Position, place: str, heir: str | None, how: Change, turn: Turn) -> None:
    walls: Literal["razed", "rebuilt"] | None = "razed" if land.has_walls(position, place) else None
    if heir and position.factions[heir].capital == place:
        walls = "rebuilt"
    old = land.owner(position, place)
    turn.note(OwnerChanged(clause=_CLAUSES[how], place=place, how=how, old=old, new=heir, walls=walls))


def bury(position: Position, turn: Turn) -> Position:
    landed = {province.owner for province in position.provinces.values()}
    for faction, state in sorted(position.factions.items()):
        if state.alive and faction not in landed:
            position = money.disbanded(position, faction).with_faction(faction, alive=False, allows=())
            turn.note(Died(faction=faction))
    return position
