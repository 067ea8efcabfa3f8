"""A position, and the figures of the rulebook. Money is in millions."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Literal

from rules.core import position
from rules.core.position import Army, Faction, Loan, Province
from rules.core.records import Record
from rules.imperial.model.house_rules import HouseRules

INVESTORS = ("red", "blue", "green", "yellow", "purple", "orange")
VALUES = range(1, 7)
FIRST_TREASURY, FIRST_WEALTH = Decimal(5), Decimal(2)
FACTORY_COST, FACTORY_INCOME = 5, 2
REGION_INCOME, REGION_REWARD = 3, 1
MOST_ARMIES = 999

Stage = Literal["turns", "investing"]


class Card(Record, frozen=True, order=True, array_like=True):
    nation: str
    value: int


def full_deck(nations: Iterable[str]) -> list[Card]:
    return [Card(nation, value) for nation in sorted(nations) for value in VALUES]


class Party(Faction, frozen=True, kw_only=True):
    """An investor, whose treasury is their wealth, or a nation, which is never played."""

    hand: tuple[Card, ...] = ()
    taxed: bool = False  # in this round


class Land(Province, frozen=True, kw_only=True):
    """Its owner never changes: armies occupy a province but do not annex it."""

    capital: bool = False
    factory: bool = False


class Force(Army, frozen=True, kw_only=True):
    kind: str = "army"


class Bond(Loan, frozen=True, kw_only=True):
    """A card that an investor has laid. It pays dividends, not interest."""

    rate: Decimal = Decimal(0)

    @classmethod
    def of(cls, investor: str, card: Card) -> "Bond":
        return cls(lender=investor, borrower=card.nation, principal=Decimal(card.value))

    @property
    def card(self) -> Card:
        return Card(self.borrower, int(self.principal))


class Position(position.Position, frozen=True, kw_only=True):
    house_rules: HouseRules
    factions: Mapping[str, Party]
    provinces: Mapping[str, Land] = {}
    armies: tuple[Force, ...] = ()
    loans: tuple[Bond, ...] = ()  # in the order laid, which settles a tie for control
    seats: tuple[str, ...]
    player: str
    stage: Stage = "turns"
    bank: tuple[Card, ...] = ()
    sold: tuple[Card, ...] = ()  # out of the game
    rolls: int = 0  # battles so far, which makes each the subject of its own dice
    winners: tuple[str, ...] = ()


def highest(hand: tuple[Card, ...]) -> Card:
    return max(hand, key=lambda card: card.value)
