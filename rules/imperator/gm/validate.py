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
    World,
)
from rules.imperator.model.turn import Table, continents


def validate(world: World) -> tuple[Cause, ...]:
    return (*_seat_faults(world), *_country_faults(world), *_player_faults(world), *_pact_faults(world))


def _seat_faults(world: World) -> Iterator[Cause]:
    if len(world.factions) not in STOCKS:
        yield cause("player_count")
    if sorted(world.seats) != sorted(world.factions):
        yield cause("bad_seats")
    acting = world.factions.get(world.go.player)
    if not (acting and acting.alive and {*world.winners} <= {*world.factions}):
        yield cause("bad_turn")


def _country_faults(world: World) -> Iterator[Cause]:
    listed = Counter(garrison.place for garrison in world.armies)
    for g in world.armies:
        sound = 1 <= g.strength <= MOST_ARMIES and LEAST_ENERGY <= g.energy <= MOST_ENERGY
        if not (
            sound and listed[g.place] == 1 and g.place in world.board.provinces and g.owner in world.factions
        ):
            yield cause("bad_country", country=g.place)


def _player_faults(world: World) -> Iterator[Cause]:
    table = Table(world)
    for id_, player in world.factions.items():
        if not _is_sound(table, id_, player):
            yield cause("bad_player", player=id_)
    held = [card for player in world.factions.values() for card in player.cards if card != JOKER]
    countries, letters = deck.deck(world.board, held)
    if not len(countries) == len(letters) == len(world.board.provinces) - len(held):
        yield cause("bad_cards")


def _is_sound(table: Table, id_: str, player: Player) -> bool:
    wanted = player.mission.continents if player.mission else ()
    holds = {*player.held} <= {*table.whole_continents(id_)} and all(n >= 0 for n in player.held.values())
    return player.stock >= 0 and holds and {*wanted} <= {*table.continents}


def _pact_faults(world: World) -> Iterator[Cause]:
    every = (*world.pacts, *world.offers, *(ban.pact for ban in world.bans))
    players, lands = {*world.factions}, {*continents(world.board)}
    strange = any(len({*p.parties} & players) < 2 or len({*p.continents} & lands) < 2 for p in every)
    signed = Counter(party for pact in world.pacts for party in pact.parties)
    if strange or max(signed.values(), default=0) > MOST_PACTS:
        yield cause("bad_pact")
