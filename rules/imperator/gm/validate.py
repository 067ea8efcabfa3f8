"""Every fault of a position that a case file or a correction has made."""

from collections import Counter
from collections.abc import Iterator

from rules.core.records import Cause, cause
from rules.imperator.model import deck
from rules.imperator.model.position import (
    JOKER,
    LEAST_ENERGY,
    MOST_ARMIES,
    MOST_ENERGY,
    MOST_PACTS,
    STOCKS,
    Player,
    Position,
)
from rules.imperator.model.turn import Turn, continents


def validate(position: Position) -> tuple[Cause, ...]:
    return (
        *_seat_faults(position),
        *_country_faults(position),
        *_player_faults(position),
        *_pact_faults(position),
    )


def _seat_faults(position: Position) -> Iterator[Cause]:
    if len(position.factions) not in STOCKS:
        yield cause("player_count")
    if sorted(position.seats) != sorted(position.factions):
        yield cause("bad_seats")
    acting = position.factions.get(position.go.player)
    if not (acting and acting.alive and {*position.winners} <= {*position.factions}):
        yield cause("bad_turn")


def _country_faults(position: Position) -> Iterator[Cause]:
    listed = Counter(garrison.place for garrison in position.armies)
    for g in position.armies:
        sound = 1 <= g.strength <= MOST_ARMIES and LEAST_ENERGY <= g.energy <= MOST_ENERGY
        if not (
            sound
            and listed[g.place] == 1
            and g.place in position.board.provinces
            and g.owner in position.factions
        ):
            yield cause("bad_country", country=g.place)


def _player_faults(position: Position) -> Iterator[Cause]:
    turn = Turn(position)
    for id_, player in position.factions.items():
        if not _is_sound(turn, id_, player):
            yield cause("bad_player", player=id_)
    held = [card for player in position.factions.values() for card in player.cards if card != JOKER]
    countries, letters = deck.deck(position.board, held)
    if not len(countries) == len(letters) == len(position.board.provinces) - len(held):
        yield cause("bad_cards")


def _is_sound(turn: Turn, id_: str, player: Player) -> bool:
    wanted = player.mission.continents if player.mission else ()
    holds = {*player.held} <= {*turn.whole_continents(id_)} and all(n >= 0 for n in player.held.values())
    return player.stock >= 0 and holds and {*wanted} <= {*turn.continents}


def _pact_faults(position: Position) -> Iterator[Cause]:
    every = (*position.pacts, *position.offers, *(ban.pact for ban in position.bans))
    players, lands = {*position.factions}, {*continents(position.board)}
    strange = any(len({*p.parties} & players) < 2 or len({*p.continents} & lands) < 2 for p in every)
    signed = Counter(party for pact in position.pacts for party in pact.parties)
    if strange or max(signed.values(), default=0) > MOST_PACTS:
        yield cause("bad_pact")
