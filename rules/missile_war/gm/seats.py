"""Giving a faction a player, or taking the player away."""

from rules.missile_war.model.position import War


def seat(war: War, side: str, played: bool) -> War:
    return war.with_nation(side, played=played)
