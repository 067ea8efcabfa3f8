"""The automatic result (L3.6)."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from math import ceil

from rules.core.dice import Dice
from rules.lotw.model import incidents, money
from rules.lotw.model.battle import DIE, Battle, Odds, Result, sides_without, unscathed
from rules.lotw.model.position import Position


def odds(
    battle: Battle,
    wall_bonus: Decimal,
    absent: tuple[str, ...] = (),
    powers: Mapping[str, Decimal] = {},
    sure_win_ratio: int = 0,
) -> tuple[Odds, ...]:
    """`powers` multiplies the money of some factions (L7.3)."""
    sides = sides_without(battle, absent)
    sums = [sum(battle.armies[faction] for faction in side) for side in sides]
    bonuses = [wall_bonus if battle.walls and side[0] in battle.sides[0] else Decimal(1) for side in sides]
    worth = [ceil(sum(battle.armies[id_] * powers.get(id_, 1) for id_ in side)) for side in sides]
    mights = [total * Fraction(bonus) for total, bonus in zip(worth, bonuses, strict=True)]
    squares = [Fraction(0) if _is_outmatched(own, max(mights), sure_win_ratio) else own**2 for own in mights]
    ends = [0, *(round(DIE * running / sum(squares)) for running in accumulate(squares))]
    return tuple(
        Odds(side, sums[i], bonuses[i], ends[i + 1] - ends[i], worth[i] - sums[i])
        for i, side in enumerate(sides)
    )


def _is_outmatched(own: Fraction, strongest: Fraction, ratio: int) -> bool:
    return own < strongest and 0 < ratio * own <= strongest


def odds_in(position: Position, battle: Battle, absent: tuple[str, ...] = ()) -> tuple[Odds, ...]:
    """By that game's house rules and events."""
    rules = position.house_rules
    return odds(battle, rules.wall_bonus, absent, incidents.powers(position, battle), rules.sure_win_ratio)


def winners_loss(winners: int, losers: int) -> int:
    return min(money.rounded(losers, 2), winners * 9 // 10)


def automatic(position: Position, battle: Battle, dice: Dice, absent: tuple[str, ...] = ()) -> Result:
    chances = odds_in(position, battle, absent)
    if len(chances) == 1:
        return Result(unscathed(battle, chances[0].side), "automatic", absent=absent, odds=chances)
    roll = dice.roll(DIE, position.turn, "battle", battle.id)
    ends = accumulate(chance.faces for chance in chances)
    won = next(chance for chance, end in zip(chances, ends, strict=True) if roll <= end)
    loss = winners_loss(won.money, sum(chance.money for chance in chances) - won.money)
    losses = money.in_proportion(loss, [battle.armies[faction] for faction in won.side])
    survivors = {
        faction: battle.armies[faction] - lost for faction, lost in zip(won.side, losses, strict=True)
    }
    return Result(survivors, "automatic", absent=absent, odds=chances, roll=roll)
