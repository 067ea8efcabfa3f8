"""Giving a faction a player, or taking the player away."""

from rules.missile_war.model.position import Position


def seat(position: Position, side: str, played: bool) -> Position:
    return position.with_faction(side, played=played)
