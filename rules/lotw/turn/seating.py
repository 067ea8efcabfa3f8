"""What happens to a faction's land and money when it gets or loses a player (L1.3, L2.6)."""

from rules.core.records import Refusal
from rules.lotw.model import land, money
from rules.lotw.model.position import Position, Province


def seat(position: Position, faction: str, played: bool) -> Position:
    """During the battles only the seat changes: its money comes or goes at the change of turn."""
    state = position.factions.get(faction)
    if state is None or (played and not state.alive):
        raise Refusal("not_in_game", faction=faction)
    if state.played == played:
        return position
    position = position.with_faction(faction, played=played, absences=0, no_shows=0)
    if position.war:
        return position
    return _funded(welcome_visitors(position, faction), faction) if played else vacated(position, faction)


def vacated(position: Position, faction: str) -> Position:
    """Unplayed land holds no money, and does not revolt."""
    calm = {place: Province(owner=faction) for place in land.provinces_of(position, faction)}
    return money.disbanded(position, faction).with_provinces(calm).with_faction(faction, allows=())


def welcome_visitors(position: Position, faction: str) -> Position:
    """Armies that were passing through unplayed land have a turn to leave it when it gets a player."""
    there = money.by_place(position)
    return position.with_provinces(
        {
            place: position.provinces[place].but(guests=tuple(sorted(there[place].keys() - {faction})))
            for place in land.provinces_of(position, faction)
        }
    )


def _funded(position: Position, faction: str) -> Position:
    fresh = money.by_place(position)
    for place in land.provinces_of(position, faction):
        money.put(fresh, place, faction, land.allowance(faction, position.house_rules))
    return position.but(armies=money.as_armies(fresh))
