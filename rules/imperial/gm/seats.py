"""Giving a faction a player, or taking the player away."""

from rules.core.records import Refusal
from rules.imperial.model.position import Position


def seat(position: Position, investor: str, played: bool) -> Position:
    """An empty seat keeps its bonds and draws their dividends."""
    if investor not in position.seats:
        raise Refusal("not_dealt_in", player=investor)
    return position.with_faction(investor, played=played)
