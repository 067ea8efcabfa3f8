"""What one viewer may know: everything but other players' cards and missions."""

from collections.abc import Mapping
from itertools import islice

from rules.core.board import Board
from rules.core.events import Viewer
from rules.core.position import Province
from rules.core.records import Record
from rules.imperator.model.deck import deck
from rules.imperator.model.house_rules import HouseRules
from rules.imperator.model.position import (
    JOKER,
    Ban,
    Card,
    Garrison,
    Go,
    Goal,
    Mission,
    Pact,
    Player,
    Position,
)
from rules.imperator.model.turn import Turn


class Seen(Record, frozen=True, kw_only=True):
    """A player as everybody sees them."""

    played: bool
    alive: bool
    stock: int
    cards: int
    held: Mapping[str, int]
    goals: tuple[Goal, ...]
    destroyed_by: str | None


class View(Record, frozen=True, kw_only=True):
    board: Board
    house_rules: HouseRules
    turn: int
    me: str  # empty for a guest and for the GM
    players: Mapping[str, Seen]
    hands: Mapping[str, tuple[Card, ...]]
    missions: Mapping[str, Mission]
    armies: tuple[Garrison, ...]
    seats: tuple[str, ...]
    go: Go
    pacts: tuple[Pact, ...]
    offers: tuple[Pact, ...]
    bans: tuple[Ban, ...]
    rolls: int
    winners: tuple[str, ...]


_OPEN = (
    "board",
    "house_rules",
    "turn",
    "armies",
    "seats",
    "go",
    "pacts",
    "offers",
    "bans",
    "rolls",
    "winners",
)
_SEEN = ("played", "alive", "stock", "held", "goals", "destroyed_by")


def view(position: Position, viewer: Viewer) -> View:
    """A winner's mission is shown to all."""
    players = position.factions.items()
    shown = [(id_, p.mission) for id_, p in players if viewer.is_privy_to(id_) or id_ in position.winners]
    return View(
        me=viewer.faction or "",
        players={id_: Seen(cards=len(p.cards), **{f: getattr(p, f) for f in _SEEN}) for id_, p in players},
        hands={id_: player.cards for id_, player in players if viewer.is_privy_to(id_)},
        missions={id_: mission for id_, mission in shown if mission},
        **{field: getattr(position, field) for field in _OPEN},
    )


def assume(view: View) -> Position:
    """Unseen hands are the top of the unshuffled deck, and an unseen mission is 26 countries."""
    countries, letters = deck(view.board, (card for hand in view.hands.values() for card in hand))
    unseen = map(Card, letters, countries)
    mission = Mission() if view.house_rules.game == "missions" and view.turn else None

    def player(id_: str, seen: Seen) -> Player:
        cards = view.hands[id_] if id_ in view.hands else tuple(islice(unseen, seen.cards))
        return Player(
            cards=cards + (JOKER,) * (seen.cards - len(cards)),
            mission=view.missions.get(id_, None if id_ in view.hands else mission),
            **{field: getattr(seen, field) for field in _SEEN},
        )

    return Position(
        factions={id_: player(id_, seen) for id_, seen in view.players.items()},
        provinces={garrison.place: Province(owner=garrison.owner) for garrison in view.armies},
        **{field: getattr(view, field) for field in _OPEN},
    )


def turn_of(view: View) -> Turn:
    return Turn(assume(view))
