"""The working copy of a position, on which orders are carried out."""

from collections import Counter
from decimal import Decimal
from typing import Any, NamedTuple

from rules.core.events import Event
from rules.core.records import Number
from rules.imperial.model.position import Bond, Card, Force, Position


class Stack(NamedTuple):
    nation: str
    size: int


class Turn:
    def __init__(self, position: Position) -> None:
        self._position = position
        self.board, self.rules, self.seats = position.board, position.house_rules, position.seats
        self.round, self.player, self.stage = position.turn, position.player, position.stage
        self.rolls, self.winners = position.rolls, position.winners
        self.parties, self.lands = dict(position.factions), dict(position.provinces)
        self.nations = sorted(self.parties.keys() - self.seats)
        self.stacks = {force.place: Stack(force.owner, int(force.strength)) for force in position.armies}
        self.bonds, self.bank, self.sold = list(position.loans), list(position.bank), list(position.sold)
        self.events: list[Event] = []

    def position(self) -> Position:
        stacks = sorted(self.stacks.items())
        return self._position.but(
            turn=self.round,
            factions=self.parties,
            provinces=self.lands,
            armies=tuple(Force(owner=s.nation, place=place, strength=Decimal(s.size)) for place, s in stacks),
            loans=tuple(self.bonds),
            seats=self.seats,
            player=self.player,
            stage=self.stage,
            bank=tuple(sorted(self.bank)),
            sold=tuple(sorted(self.sold)),
            rolls=self.rolls,
            winners=self.winners,
        )

    def order_of_play(self) -> tuple[str, ...]:
        """M2: the seats, from the one that leads this round."""
        lead = max(self.round - 1, 0) % len(self.seats) if self.rules.rotating_lead else 0
        return self.seats[lead:] + self.seats[:lead]

    def change(self, party: str, **changes: Any) -> None:
        self.parties[party] = self.parties[party].but(**changes)

    def money(self, party: str) -> Decimal:
        return self.parties[party].treasury

    def credit(self, party: str, amount: Number) -> None:
        self.change(party, treasury=self.money(party) + amount)

    def give_up(self, investor: str, card: Card) -> None:
        self.change(investor, hand=tuple(kept for kept in self.parties[investor].hand if kept != card))

    def station(self, place: str, nation: str, armies: int) -> None:
        """Adds to, or takes from, the nation's armies in a place where no others stand."""
        size = self.stacks.pop(place, Stack(nation, 0)).size + armies
        if size:
            self.stacks[place] = Stack(nation, size)

    def foreign(self, place: str, nation: str) -> Stack | None:
        stack = self.stacks.get(place)
        return stack if stack and stack.nation != nation else None

    def provinces(self, nation: str) -> list[str]:
        return [place for place, land in self.lands.items() if land.owner == nation]

    def strength(self, nation: str) -> int:
        return sum(stack.size for stack in self.stacks.values() if stack.nation == nation)

    def bonds_of(self, nation: str) -> list[Bond]:
        return [bond for bond in self.bonds if bond.borrower == nation]

    def stakes(self, nation: str) -> Counter[str]:
        """The value of each investor's bonds of a nation."""
        stakes: Counter[str] = Counter()
        for bond in self.bonds_of(nation):
            stakes[bond.lender] += int(bond.principal)
        return stakes

    def portfolio(self, investor: str) -> list[Card]:
        return sorted(bond.card for bond in self.bonds if bond.lender == investor)

    def controller(self, nation: str) -> str | None:
        """M1.3: control passes only to somebody who gets more bonds than its holder."""
        counts: Counter[str | None] = Counter()
        leader = None
        for bond in self.bonds_of(nation):
            counts[bond.lender] += 1
            if counts[bond.lender] > counts[leader]:
                leader = bond.lender
        return leader

    def controlled_by(self, investor: str) -> list[str]:
        return [nation for nation in self.nations if self.controller(nation) == investor]
