"""A case, as a ruleset is given it: a position, the orders of some turns, and the facts that must hold."""

from collections.abc import Mapping
from typing import Any

from rules.core.board import Board
from rules.core.house_rules import HouseRules
from rules.core.incidents import Incident
from rules.core.records import Number, Record

CASE_FORMAT = 1
Facts = dict[str, Number | str]


class Step(Record, frozen=True):
    orders: Mapping[str, str] = {}  # in the order sent
    expect: Mapping[str, str] = {}
    answers: Mapping[str, str] = {}  # to GM calls, by id
    dice: tuple[int, ...] = ()  # the first rolls
    rest: Mapping[str, Any] = {}  # the ruleset's own keys


class Case(Record, frozen=True):
    """Scalars under `factions` and `rest` are text: `files.convert` gives them their types."""

    board: Board
    house_rules: HouseRules
    title: str = ""
    clauses: tuple[str, ...] = ()
    turn: int = 1
    seed: str = "0"
    played: tuple[str, ...] = ()
    factions: Mapping[str, Any] | None = None  # none for the map's starting position
    steps: tuple[Step, ...] = ()
    rest: Mapping[str, Any] = {}  # the ruleset's own keys
    edition: int = 1
    events: tuple[Incident, ...] = ()
