"""Sums too small to attack (L2.2): where they may not go, and where they cannot stay."""

from collections.abc import Iterable

from rules.core.records import Cause, cause
from rules.lotw.model import land, routes
from rules.lotw.model.orders import Move
from rules.lotw.model.position import Position


def is_hostile(position: Position, faction: str, place: str, present: Iterable[str]) -> bool:
    """Whether money there would be attacking, or would have to fight one of the factions `present`."""
    if place in position.board.seas:
        return False
    if land.holder(position, place):
        return land.is_trespasser(position, faction, place)
    return any(other != faction and not land.allies(position, faction, other) for other in present)


def needs_an_army(position: Position, faction: str, move: Move) -> bool:
    """By the armies as they stand before anything moves."""
    if not routes.by_land(position.board, move.origin, move.target):
        return False
    present = (army.owner for army in position.armies if army.place == move.target)
    marked = move.attack and land.holder(position, move.target) != faction
    return marked or is_hostile(position, faction, move.target, present)


def too_small(position: Position, faction: str, move: Move) -> Cause | None:
    least = land.least_attack(faction, position.house_rules)
    if 0 < move.amount < least and needs_an_army(position, faction, move):
        return cause("attack_too_small", least=least)
    return None
