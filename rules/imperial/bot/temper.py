"""A bot's temperament, which lasts for a game."""

from typing import NamedTuple

from rules.core.bots import Level
from rules.core.dice import Dice

DARING = 8  # the sides of the die for its love of a fight


class Temper(NamedTuple):
    daring: float  # what an attack is worth to it beyond the odds, in millions
    industry: float  # the same, of a factory
    spite: float  # how much its rivals' gains count against its own
    caution: float  # how much a threat to its armies and factories counts
    whim: float  # it picks by dice among the actions that are within this of the best


def temper_of(dice: Dice, me: str, level: Level) -> Temper:
    daring, industry = dice.roll(DARING, me, "daring") / 3, dice.roll(6, me, "industry") / 3
    if level == "easy":
        return Temper(daring, industry, spite=0, caution=0, whim=4)
    spite, caution = 0.4 + dice.roll(6, me, "spite") / 10, 0.1 + dice.roll(4, me, "caution") / 20
    return Temper(daring, industry, spite, caution, whim=0.3)
