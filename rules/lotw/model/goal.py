"""How many provinces a win takes (L1.10)."""

from collections import Counter

from rules.lotw.model import land
from rules.lotw.model.house_rules import HouseRules
from rules.lotw.model.position import Position

_USUAL = HouseRules().provinces_to_win


def is_a_share(rules: HouseRules) -> bool:
    """A number that the GM or a scenario has chosen comes first."""
    return bool(rules.victory_share) and rules.provinces_to_win == _USUAL


def provinces_needed(position: Position) -> int:
    rules = position.house_rules
    if not is_a_share(rules):
        return rules.provinces_to_win
    there = in_play(position)
    share = -(-there * rules.victory_share // 100)
    return max(min(max(share, 2 * _largest_start(position)), there), 1)


def leaders(position: Position) -> set[str]:
    """Those with two thirds of the provinces that win."""
    needed = provinces_needed(position)
    counts = Counter(province.owner for province in position.provinces.values())
    return {id_ for id_ in land.played(position) if 3 * counts[id_] >= 2 * needed}


def in_play(position: Position) -> int:
    """What a player has won stays in the count if they leave, so that their going hands nobody the game."""
    if position.turn == 0 and position.house_rules.unplayed_land == "rebel":
        return len(position.provinces)
    places, played = position.board.places, set(land.played(position))
    return sum(
        province.rebel or province.owner in played or places[id_].owner not in (None, province.owner)
        for id_, province in position.provinces.items()
    )


def _largest_start(position: Position) -> int:
    """On a map that gives nobody land, an even share."""
    painted = Counter(place.owner for place in position.board.places.values())
    largest = max((painted[id_] for id_, state in position.factions.items() if state.played), default=0)
    return largest or len(position.provinces) // max(len(position.factions), 1)
