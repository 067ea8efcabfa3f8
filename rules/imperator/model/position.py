"""A position, and the figures of the rulebook."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal

from rules.core import position
from rules.core.position import Army, Faction
from rules.core.records import Record
from rules.imperator.model.house_rules import HouseRules

STOCKS = {2: 52, 3: 35, 4: 27, 5: 22}  # by the number of players
MOST_AT_START, MOST_ARMIES = 4, 999
FEWEST_DICE, MOST_DICE = 3, 9
MOST_PACTS, BAN_TURNS = 2, 2
ARMY_BORDERS = 12
BONUSES = {"asia": 14, "europe": 10, "africa": 8, "north-america": 6, "south-america": 4, "australia": 2}
REST_BONUS, CARD_BONUS = 2, 2
SETS = {"AAAAA": 20, "PPP": 10, "AAA": 8, "APJ": 6, "JJJ": 4}
LEAST_ENERGY, FRESH, MOST_ENERGY = Decimal(1), Decimal(10), Decimal(20)
GOAL_POINTS = 5

Letter = Literal["A", "J", "P"]
LETTERS: tuple[Letter, ...] = ("A", "J", "P")
Stage = Literal["battle", "movement", "placement"]
Goal = Literal["destroyer", "three_continents", "everywhere", "nine_countries"]


class Card(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A joker has neither a letter nor a country."""

    letter: Letter | None = None
    country: str | None = None


JOKER = Card()


class Mission(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """To destroy a player, or else to hold continents, or else to hold countries."""

    destroy: str | None = None
    continents: tuple[str, ...] = ()
    and_another: bool = False  # one more continent, of the player's choice
    countries: int = 26
    armies: int = 1  # in each of those countries


class Player(Faction, frozen=True, kw_only=True):
    stock: int = 0  # armies still to place
    cards: tuple[Card, ...] = ()
    mission: Mission | None = None
    held: Mapping[str, int] = {}  # continents unbroken since the end of their last turn: bonuses paid so far
    goals: tuple[Goal, ...] = ()
    destroyed_by: str | None = None


class Garrison(Army, frozen=True, kw_only=True):
    kind: str = "army"
    energy: Decimal = FRESH


class Pact(Record, frozen=True, forbid_unknown_fields=True):
    """The first party is the one who offered it, or in a ban the one who broke it."""

    parties: tuple[str, str]
    continents: tuple[str, str]

    def is_like(self, other: "Pact") -> bool:
        return {*self.parties} == {*other.parties} and {*self.continents} == {*other.continents}


class Ban(Record, frozen=True, forbid_unknown_fields=True):
    pact: Pact
    until: int  # the last round in which it holds


class Go(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The player's turn in progress."""

    player: str
    stage: Stage = "battle"
    fought: bool = False
    conquests: int = 0
    moved: int = 0  # army-borders


class Position(position.Position, frozen=True, kw_only=True):
    house_rules: HouseRules
    factions: Mapping[str, Player]
    armies: tuple[Garrison, ...] = ()
    seats: tuple[str, ...]
    go: Go
    pacts: tuple[Pact, ...] = ()
    offers: tuple[Pact, ...] = ()
    bans: tuple[Ban, ...] = ()
    rolls: int = 0  # throws and draws so far, which makes each the subject of its own dice
    winners: tuple[str, ...] = ()
