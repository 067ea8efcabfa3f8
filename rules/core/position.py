"""The part of a position that every ruleset has.

A ruleset subclasses these records and narrows the fields of `Position`. The fields here become columns of
the database; the rest of each record becomes JSON beside them.
"""

import hashlib
import json
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, Self, TypeVar

import msgspec

from rules.core.board import Board
from rules.core.house_rules import HouseRules, in_short
from rules.core.incidents import Incident
from rules.core.records import Record


class Faction(Record, frozen=True, kw_only=True):
    played: bool = False
    alive: bool = True
    treasury: Decimal = Decimal(0)


class Province(Record, frozen=True, kw_only=True):
    owner: str | None = None


class Army(Record, frozen=True, kw_only=True):
    """Whatever one faction has of one kind in one place."""

    owner: str
    place: str
    kind: str
    strength: Decimal


class Loan(Record, frozen=True, kw_only=True):
    lender: str
    borrower: str
    principal: Decimal
    rate: Decimal


class Position(Record, frozen=True, kw_only=True):
    board: Board
    house_rules: HouseRules
    turn: int  # 0 while setting up
    factions: Mapping[str, Faction]
    provinces: Mapping[str, Province] = {}
    armies: tuple[Army, ...] = ()
    loans: tuple[Loan, ...] = ()
    incidents: tuple[Incident, ...] = ()  # those in force and those to come

    def under(self, house_rules: Any) -> Self:
        """With other house rules. A game whose pieces depend on them fits the pieces too."""
        return self.but(house_rules=house_rules)

    def with_faction(self, id_: str, /, **changes: object) -> Self:
        return self.but(factions={**self.factions, id_: self.factions[id_].but(**changes)})


P = TypeVar("P", bound=Position)


def dump(position: Position) -> dict[str, Any]:
    """Plain values, without the board."""
    plain: dict[str, Any] = msgspec.to_builtins(position, enc_hook=lambda _: None)
    del plain["board"]
    return _without_empty_incidents(plain)


def _without_empty_incidents(plain: dict[str, Any]) -> dict[str, Any]:
    """So that a game without incidents is stored, and digested, as it was before there were any."""
    return {name: part for name, part in plain.items() if part or name != "incidents"}


def load(kind: type[P], plain: Mapping[str, Any], board: Board) -> P:
    return msgspec.convert({**plain, "board": board}, kind, str_keys=True, dec_hook=lambda _, value: value)


def digest(position: Position) -> str:
    """The same for equal positions, however their decimals are spelt and their mappings ordered."""
    plain = msgspec.to_builtins(position, builtin_types=[Decimal], enc_hook=lambda _: None, order="sorted")
    short = in_short(position.house_rules)  # so that a new figure at its default changes no digest
    plain["house_rules"] = {name: value for name, value in plain["house_rules"].items() if name in short}
    text = json.dumps(
        _without_empty_incidents(plain), ensure_ascii=False, separators=(",", ":"), default=_shortest
    )
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _shortest(number: Decimal) -> str:
    return f"{number.normalize() + 0:f}"
