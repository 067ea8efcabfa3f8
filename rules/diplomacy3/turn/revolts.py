"""Provinces that go back to an unplayed empire (D1.4)."""

from rules.diplomacy3.model import ground
from rules.diplomacy3.model.orders import CORPS
from rules.diplomacy3.model.turn import Turn


def rise(turn: Turn) -> None:
    """All at once, so that one revolt does not spread to the next province in the same turn."""
    empires = {id_ for id_ in turn.factions if ground.resists(turn, id_)}
    founders = {place: province.founder or "" for place, province in turn.provinces.items()}
    lost = {
        p: id_ for p, id_ in founders.items() if id_ in empires and ground.owner(turn, p) not in (id_, None)
    }
    guarded = {
        f.place for f in turn.forces if f.kind in CORPS and f.strength and f.owner != lost.get(f.place)
    }
    rising = [
        (place, empire)
        for place, empire in sorted(lost.items())
        if place not in guarded
        and any(ground.owner(turn, p) == empire for p in turn.board.land_neighbours[place])
    ]
    for place, empire in rising:
        turn.convey(place, empire, "revolted", "D1.4")
