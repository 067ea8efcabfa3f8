"""The exact odds of a throw, and of a fight to the end."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import comb, floor

Losses = tuple[int, int]  # the attacker's and the defender's
_Tally = Counter[tuple[int, int, int, int]]  # dice given a face on each side, and each side's losses: ways
LARGEST_FIGHT = 2500  # attackers times defenders; beyond it the sum would keep a player waiting


def throw_odds(attack: int, defence: int, edge: Decimal = Decimal(0)) -> Mapping[Losses, Fraction]:
    return _throw_odds(attack, defence, _coarse(edge))


def _coarse(edge: Decimal) -> float:
    """All edges between two whole numbers have the same effect."""
    return float(edge) if edge == floor(edge) else floor(edge) + 0.5


@lru_cache(maxsize=4096)
def _throw_odds(attack: int, defence: int, edge: float) -> Mapping[Losses, Fraction]:
    """Counts sorted throws from the highest value down: a pair goes to the side that fills it first."""
    ours, theirs = {face + edge for face in range(1, 7)}, {float(face) for face in range(1, 7)}
    tally: _Tally = Counter({(0, 0, 0, 0): 1})
    for value in sorted(ours | theirs, reverse=True):
        tally = _show(tally, attack, defence, attack_can=value in ours, defence_can=value in theirs)
    total = 6 ** (attack + defence)
    return {key[2:]: Fraction(ways, total) for key, ways in tally.items() if key[:2] == (attack, defence)}


def _show(before: _Tally, attack: int, defence: int, *, attack_can: bool, defence_can: bool) -> _Tally:
    """Every way in which some of the remaining dice can show the next value."""
    after: _Tally = Counter()
    pairs = min(attack, defence)
    for (i, j, our_losses, their_losses), ways in before.items():
        for k in range(i, attack + 1 if attack_can else i + 1):
            for m in range(j, defence + 1 if defence_can else j + 1):
                lost, won = max(0, min(m, pairs) - max(k, j)), max(0, min(k, pairs) - max(m, i))
                chosen = comb(attack - i, k - i) * comb(defence - j, m - j)
                after[k, m, our_losses + lost, their_losses + won] += ways * chosen
    return after


def conquest_odds(attackers: int, defenders: int, limit: int, until: int, edge: Decimal) -> float | None:
    """The chance that a repeated attack takes the country while the edge stays; none for a huge fight."""
    if attackers * defenders > LARGEST_FIGHT:
        return None
    return _conquest_odds(attackers, defenders, limit, until, _coarse(edge))


@lru_cache(maxsize=4096)
def _decisive(attack: int, defence: int, edge: float) -> Mapping[Losses, float]:
    """A throw that costs nobody is thrown again."""
    odds = _throw_odds(attack, defence, edge)
    return {losses: float(p / (1 - odds.get((0, 0), 0))) for losses, p in odds.items() if any(losses)}


@lru_cache(maxsize=4096)
def _conquest_odds(attackers: int, defenders: int, limit: int, until: int, edge: float) -> float:
    reach: dict[tuple[int, int], float] = defaultdict(float, {(attackers, defenders): 1.0})
    for ours in range(attackers, until, -1):
        for theirs in range(defenders, 0, -1):
            if chance := reach.pop((ours, theirs), 0):
                for (lost, won), p in _decisive(*dice_counts(ours, theirs, limit), edge).items():
                    reach[ours - lost, theirs - won] += chance * p
    return sum(chance for (_, theirs), chance in reach.items() if theirs == 0)


def dice_counts(attackers: int, defenders: int, limit: int) -> tuple[int, int]:
    return min(attackers - 1, limit), min(defenders, limit)
