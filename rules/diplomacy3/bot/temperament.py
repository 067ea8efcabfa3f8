"""How one bot likes to play. Its rolls name no turn, so it stays the same for a whole game."""

from typing import NamedTuple

from rules.core.bots import Level
from rules.core.dice import Dice


class Temperament(NamedTuple):
    nerve: float  # the share of a player's best defence that it expects to meet
    caution: float  # the share of a threat to its capital that it guards against
    envy: float  # how much it likes to rob a player who is ahead
    seafaring: float  # how much it likes a landing, beside an attack by land
    patience: int  # the first turn in which it invades a player who has done it no harm
    horse: float  # the share of its new corps that are not infantry
    training: int
    sociability: float  # its chance of offering passage, when it may
    thrift: float  # the share of its income that it lets upkeep take
    most_attacks: int  # in a turn
    most_armies: int


def temperament(dice: Dice, nation: str, level: Level) -> Temperament:
    def between(trait: str, low: float, high: float) -> float:
        return low + (high - low) * (dice.roll(101, "temperament", nation, trait) - 1) / 100

    hard = Temperament(
        nerve=between("nerve", 0.5, 0.9),
        caution=between("caution", 0.6, 1),
        envy=between("envy", 0.7, 1.5),
        seafaring=between("seafaring", 0.75, 1.2),
        patience=round(between("patience", 4.6, 7)),
        horse=between("horse", 0.15, 0.35),
        training=round(between("training", 1, 2)),
        sociability=between("sociability", 0.1, 0.5),
        thrift=between("thrift", 0.5, 0.65),
        most_attacks=100,
        most_armies=6,
    )
    if level == "hard":
        return hard
    return hard._replace(nerve=1.2, envy=0, patience=10_000, thrift=0.25, most_attacks=2, most_armies=2)
