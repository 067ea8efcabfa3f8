"""What the server tells a bot beside its view, and how a bot answers a treaty."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from rules.core.dice import Dice
from rules.core.records import Cause, Record

V = TypeVar("V")
Level = Literal["easy", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "hard")


class Treaty(Record, frozen=True):
    kind: Literal["defensive", "full", "non-aggression"]
    parties: tuple[str, ...]


class Brief(Record, frozen=True):
    level: Level = "hard"
    treaties: tuple[Treaty, ...] = ()  # in force, and signed by the bot's faction

    def partners(self, faction: str) -> frozenset[str]:
        return frozenset(party for treaty in self.treaties for party in treaty.parties) - {faction}


class Answer(Record, frozen=True):
    signs: bool
    reason: Cause  # every party reads it, so it gives away no secret


@dataclass(frozen=True, kw_only=True)
class Bots(Generic[V]):
    """A bot's dice are the same for a whole game, so a roll that names no turn gives it a temperament."""

    sheet: Callable[[V, Dice, Brief], str]
    answer: Callable[[V, Treaty, Brief], Answer] | None = None  # without it, the GM answers for a bot
    manners: tuple[str, ...] = ()  # for players: what a bot signs and keeps to; marked with `N_`

    def hard(self, view: V, dice: Dice) -> str:
        """For `Ruleset.bot`."""
        return self.sheet(view, dice, Brief())
