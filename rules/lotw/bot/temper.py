"""A bot's temperament, which its dice fix for the whole game."""

from typing import NamedTuple

from rules.core.bots import Level
from rules.core.dice import Dice

PATIENCE = 25  # after this turn it holds nothing back, so that a game between bots ends


class Temper(NamedTuple):
    greed: float  # what a province won is worth to it
    caution: float  # and one kept
    sociability: int  # in percent: how readily it offers passage
    tolerance: float  # a neighbour with so many times its income has outgrown it
    ruthless: bool  # it attacks several provinces at once, counterattacks, and declares its plague


def between(low: float, high: float, dice: Dice, *subject: object) -> float:
    return low + (high - low) * dice.roll(100, *subject) / 100


def temper_of(faction: str, dice: Dice, level: Level) -> Temper:
    greed, caution = between(0.9, 1.3, dice, "greed", faction), between(0.8, 1.2, dice, "caution", faction)
    tolerance = between(1.1, 1.45, dice, "tolerance", faction)
    if level == "easy":
        return Temper(0.7 * greed, caution, 0, tolerance, False)
    return Temper(greed, caution, dice.roll(60, "sociability", faction), tolerance, True)
