"""Giving a nation a player, or taking the player away."""

from rules.core.records import Refusal
from rules.diplomacy3.model.position import Position


def seat(position: Position, nation: str, played: bool) -> Position:
    """A vassal may have a player, and so may a defeated nation until it is annexed."""
    if nation not in position.factions:
        raise Refusal("fault_nation", nation=nation)
    if played and position.factions[nation].annexed:
        raise Refusal("annexed_for_good", nation=nation)
    offers = tuple(offer for offer in position.offers if not (played and offer.borrower == nation))
    return position.with_faction(nation, played=played).but(offers=offers)
