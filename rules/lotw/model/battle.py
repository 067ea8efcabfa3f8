"""A battle and its result."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal

from rules.core.records import Record

DIE = 10_000  # its faces
Side = tuple[str, ...]
Kind = Literal["meeting", "province", "counter"]
Basis = Literal["confirmed", "undisputed", "ruled", "no_show", "automatic"]


class Battle(Record, frozen=True):
    id: str
    kind: Kind
    places: tuple[str, ...]  # a meeting battle has two
    armies: Mapping[str, int]  # the most that each faction may field
    sides: tuple[Side, ...]  # as an automatic result would draw them; players may form any teams
    host: str
    walls: bool = False  # round the first side
    attacker: str | None = None  # of a meeting battle
    alone: bool = False  # in a rebel province there are no teams (L4.5)


class Odds(Record, frozen=True):
    """One side's part of the die."""

    side: Side
    money: int
    bonus: Decimal
    faces: int
    fortune: int = 0  # what incidents add to its money's power (L7.3)

    @property
    def percent(self) -> Decimal:
        return Decimal(100 * self.faces) / DIE


class Result(Record, frozen=True):
    survivors: Mapping[str, int]  # of the winners, and only of them
    basis: Basis
    link: str = ""
    absent: tuple[str, ...] = ()
    odds: tuple[Odds, ...] = ()
    roll: int = 0
    reason: str = ""  # that the GM gave for a ruling

    @property
    def winners(self) -> Side:
        return tuple(self.survivors)


def call_id(battle: Battle) -> str:
    """Of the question that the GM is asked if it is left open (L3.5)."""
    return f"battle-{battle.id}"


def unscathed(battle: Battle, winners: Side) -> dict[str, int]:
    return {faction: battle.armies[faction] for faction in winners}


def sides_without(battle: Battle, absent: tuple[str, ...]) -> list[Side]:
    sides = (tuple(faction for faction in side if faction not in absent) for side in battle.sides)
    return [side for side in sides if side]
