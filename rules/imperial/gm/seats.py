"""Giving a faction a player, or taking the player away."""

from rules.core.records import Refusal
from rules.imperial.model.position import Europe


def seat(europe: Europe, investor: str, played: bool) -> Europe:
    """An empty seat keeps its bonds and draws their dividends."""
    if investor not in europe.seats:
        raise Refusal("not_dealt_in", player=investor)
    return europe.but(factions={**europe.factions, investor: europe.factions[investor].but(played=played)})
