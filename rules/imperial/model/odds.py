"""The exact odds of a battle."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple


class Odds(NamedTuple):
    win: Fraction
    tie: Fraction
    loss: Fraction


@lru_cache(maxsize=1024)
def battle_odds(attackers: int, defenders: int) -> Odds:
    """A defending die d is as likely as 7 - d, so one total of all the dice decides the battle."""
    ways = [1]  # by total
    for _ in range(attackers + defenders):
        below = [0] * 6 + list(accumulate([0, *ways, *[0] * 5]))
        ways = [below[total + 6] - below[total] for total in range(len(ways) + 6)]
    level, throws = 7 * defenders, 6 ** (attackers + defenders)
    parts = ways[level + 1 :], ways[level : level + 1], ways[:level]
    return Odds(*(Fraction(sum(part), throws) for part in parts))
