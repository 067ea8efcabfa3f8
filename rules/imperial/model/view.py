"""What one viewer may know: everything but other players' hands."""

from collections.abc import Mapping
from decimal import Decimal
from itertools import islice

from rules.core.board import Board
from rules.core.events import Viewer
from rules.core.records import Record
from rules.imperial.model.house_rules import HouseRules
from rules.imperial.model.position import Bond, Card, Force, Land, Party, Position, Stage, full_deck
from rules.imperial.model.turn import Turn


class Seen(Record, frozen=True):
    """An investor or a nation as everybody sees it."""

    played: bool
    treasury: Decimal
    cards: int
    taxed: bool


class View(Record, frozen=True, kw_only=True):
    board: Board
    house_rules: HouseRules
    turn: int
    me: str  # empty for a guest and for the GM
    parties: Mapping[str, Seen]
    hands: Mapping[str, tuple[Card, ...]]
    provinces: Mapping[str, Land]
    armies: tuple[Force, ...]
    loans: tuple[Bond, ...]
    seats: tuple[str, ...]
    player: str
    stage: Stage
    bank: tuple[Card, ...]
    sold: tuple[Card, ...]
    rolls: int
    winners: tuple[str, ...]


_OPEN = tuple(field for field in View.__struct_fields__ if field not in ("me", "parties", "hands"))


def view(position: Position, viewer: Viewer) -> View:
    parties = position.factions.items()
    return View(
        me=viewer.faction or "",
        parties={id_: Seen(p.played, p.treasury, len(p.hand), p.taxed) for id_, p in parties},
        hands={id_: party.hand for id_, party in parties if viewer.is_privy_to(id_)},
        **{field: getattr(position, field) for field in _OPEN},
    )


def assume(view: View) -> Position:
    """The cards that cannot be seen fill the other hands, the lowest first, in seat order."""
    known = {
        *view.bank,
        *view.sold,
        *(bond.card for bond in view.loans),
        *(c for h in view.hands.values() for c in h),
    }
    deck = full_deck(view.parties.keys() - view.seats)
    unseen = iter(sorted((card for card in deck if card not in known), key=lambda card: card.value))
    guessed = {
        id_: tuple(sorted(islice(unseen, view.parties[id_].cards)))
        for id_ in view.seats
        if id_ not in view.hands
    }
    hands = {**guessed, **view.hands}
    return Position(
        factions={
            id_: Party(played=seen.played, treasury=seen.treasury, hand=hands.get(id_, ()), taxed=seen.taxed)
            for id_, seen in view.parties.items()
        },
        **{field: getattr(view, field) for field in _OPEN},
    )


def turn_of(view: View) -> Turn:
    return Turn(assume(view))
