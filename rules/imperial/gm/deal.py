"""M1.2: the hands."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from rules.core.dice import Dice
from rules.imperial.model.position import VALUES

Piles = Mapping[str, list[int]]  # each nation's values, by seat
DEALS = 8  # a map with very few nations may have no even deal


def shuffled(nations: Sequence[str], dice: Dice, *subject: object) -> Piles:
    return {nation: dice.shuffle(VALUES, 0, "deal", nation, *subject) for nation in nations}


def even(nations: Sequence[str], dice: Dice) -> Piles:
    """Six hands whatever the number of players, so that the bank is no richer or poorer than they are."""
    piles = min((_levelled(shuffled(nations, dice, number)) for number in range(DEALS)), key=_spread)
    hands = dice.shuffle(range(len(VALUES)), 0, "hands")  # the levelling works from the first hand
    return {nation: [pile[hand] for hand in hands] for nation, pile in piles.items()}


def _totals(piles: Piles) -> list[int]:
    return [sum(hand) for hand in zip(*piles.values(), strict=True)]


def _spread(piles: Piles) -> int:
    return max(_totals(piles)) - min(_totals(piles))


def _levelled(piles: Piles) -> Piles:
    while _swap(piles):
        pass
    return piles


def _swap(piles: Piles) -> bool:
    """Two hands exchange their cards of one nation, if that brings their totals closer."""
    totals = _totals(piles)
    for one, other in combinations(range(len(totals)), 2):
        gap = totals[one] - totals[other]
        for pile in piles.values():
            if abs(gap - 2 * (pile[one] - pile[other])) < abs(gap):
                pile[one], pile[other] = pile[other], pile[one]
                return True
    return False
