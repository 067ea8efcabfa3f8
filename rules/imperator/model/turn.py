"""The working copy of a position, on which orders are carried out."""

from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any

from rules.core.board import Board
from rules.core.events import Event
from rules.core.position import Province
from rules.imperator.model.position import BONUSES, FRESH, Garrison, Position


@lru_cache(maxsize=16)
def continents(board: Board) -> Mapping[str, tuple[str, ...]]:
    members = {r: tuple(c for c in board.provinces if board.places[c].region == r) for r in board.regions}
    return {region: countries for region, countries in members.items() if countries}


def bonus(board: Board, continent: str) -> int:
    """I4.1. A continent of a custom map gives what the map says, or else an army for each country."""
    if (stated := board.regions[continent].bonus) is not None:
        return stated
    return BONUSES.get(continent) or len(continents(board)[continent])


class Turn:
    def __init__(self, position: Position) -> None:
        self._position = position
        self.board, self.rules, self.seats = position.board, position.house_rules, position.seats
        self.round, self.go, self.rolls, self.winners = (
            position.turn,
            position.go,
            position.rolls,
            position.winners,
        )
        self.pacts, self.offers, self.bans = position.pacts, position.offers, position.bans
        self.players = dict(position.factions)
        self.owner = {garrison.place: garrison.owner for garrison in position.armies}
        self.armies = {garrison.place: int(garrison.strength) for garrison in position.armies}
        self.energy = {garrison.place: garrison.energy for garrison in position.armies}
        self.continents = continents(position.board)
        self.events: list[Event] = []

    def position(self) -> Position:
        return self._position.but(
            turn=self.round,
            factions=self.players,
            provinces={country: Province(owner=owner) for country, owner in self.owner.items()},
            armies=tuple(
                Garrison(owner=owner, place=c, strength=Decimal(self.armies[c]), energy=self.energy[c])
                for c, owner in self.owner.items()
            ),
            go=self.go,
            pacts=self.pacts,
            offers=self.offers,
            bans=self.bans,
            rolls=self.rolls,
            winners=self.winners,
        )

    def change(self, player: str, **changes: Any) -> None:
        self.players[player] = self.players[player].but(**changes)

    def occupy(self, country: str, player: str, armies: int, energy: Decimal = FRESH) -> None:
        self.owner[country], self.armies[country], self.energy[country] = player, armies, energy

    def join(self, country: str, armies: int, energy: Decimal = FRESH) -> None:
        """I6.1: a country's energy is the mean of its armies'."""
        total = self.armies[country] + armies
        self.energy[country] = round(
            (self.energy[country] * self.armies[country] + energy * armies) / total, 2
        )
        self.armies[country] = total

    def next_roll(self) -> int:
        self.rolls += 1
        return self.rolls

    def countries(self, player: str) -> list[str]:
        return [country for country, owner in self.owner.items() if owner == player]

    def enemies(self, country: str) -> list[str]:
        """The neighbouring countries of other players."""
        owner = self.owner[country]
        return [c for c in self.board.land_neighbours[country] if self.owner.get(c, owner) != owner]

    def continent_of(self, country: str) -> str:
        return self.board.places[country].region or ""

    def whole_continents(self, player: str) -> list[str]:
        return [
            r for r, members in self.continents.items() if all(self.owner.get(c) == player for c in members)
        ]

    def footholds(self, player: str) -> list[str]:
        """The continents in which the player has a country."""
        return [
            r for r, members in self.continents.items() if any(self.owner.get(c) == player for c in members)
        ]
