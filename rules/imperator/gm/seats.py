"""Giving a faction a player, or taking the player away."""

from rules.core.phase import Options
from rules.core.records import Cause, Refusal, cause
from rules.imperator.model.house_rules import HouseRules
from rules.imperator.model.position import Position


def seat(position: Position, player: str, played: bool) -> Position:
    """An empty seat keeps its countries, which only defend."""
    if player not in position.factions:
        raise Refusal("not_dealt_in", player=player)
    return position.with_faction(player, played=played)


def lobby_advice(options: Options) -> tuple[Cause, ...]:
    rules = options.house_rules
    idle_limit = isinstance(rules, HouseRules) and rules.movement_limit and not rules.energy
    return (cause("limit_needs_energy"),) if idle_limit else ()
