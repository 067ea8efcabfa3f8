"""The GM's desk: seats, corrections, and the faults of a position."""

from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from rules.core.entry import Field, Form
from rules.core.phase import Options
from rules.core.records import Cause, Record, Refusal, cause
from rules.core.turns import correction
from rules.core.words import Words
from rules.imperator.house_rules import Rules
from rules.imperator.state import (
    FRESH,
    JOKER,
    LEAST_ENERGY,
    MOST_ARMIES,
    MOST_ENERGY,
    MOST_PACTS,
    STOCKS,
    Player,
    World,
)
from rules.imperator.steps import cards, pacts
from rules.imperator.table import Table, continents


class _Country(Record, frozen=True, tag="country", tag_field="kind"):
    country: str
    owner: str
    armies: int
    energy: Decimal | None = None


class _Stock(Record, frozen=True, tag="stock", tag_field="kind"):
    player: str
    stock: int


def seat(world: World, player: str, played: bool) -> World:
    """An empty seat keeps its countries, which only defend."""
    if player not in world.factions:
        raise Refusal("not_dealt_in", player=player)
    return world.but(factions={**world.factions, player: world.factions[player].but(played=played)})


def lobby_advice(options: Options) -> tuple[Cause, ...]:
    rules = options.house_rules
    idle_limit = isinstance(rules, Rules) and rules.movement_limit and not rules.energy
    return (cause("limit_needs_energy"),) if idle_limit else ()


def corrections(world: World, words: Words) -> tuple[Form, ...]:
    players = {id_: words.faction(id_) for id_ in world.seats if world.factions[id_].alive}
    country = (
        Field("country", words("Country"), "one", {id_: words.place(id_) for id_ in world.board.provinces}),
        Field("owner", words("Player"), "one", players),
        Field("armies", words("Armies"), "integer", low=1, high=MOST_ARMIES),
        Field("energy", words("Energy"), "decimal", low=LEAST_ENERGY, high=MOST_ENERGY, required=False),
    )
    stock = (
        Field("player", words("Player"), "one", players),
        Field("stock", words("Armies to place"), "integer", low=0, high=MOST_ARMIES),
    )
    return (
        Form("country", words("Set a country's owner and armies"), country),
        Form("stock", words("Set the armies that a player has to place"), stock),
    )


def correct(world: World, kind: str, values: Mapping[str, Any]) -> World:
    table = Table(world)
    match correction(_Country | _Stock, kind, values):
        case _Country() as to if to.country in world.board.provinces and table.countries(to.owner):
            _hand_over(table, to)
        case _Stock(player, stock) if table.countries(player):
            table.change(player, stock=stock)
        case _:
            raise Refusal("bad_correction")
    if faults := validate(corrected := table.world()):
        raise Refusal(faults[0].code, **faults[0].values)
    return corrected


def _hand_over(table: Table, to: _Country) -> None:
    table.occupy(to.country, to.owner, to.armies, table.energy.get(to.country, FRESH))
    if to.energy is not None:
        table.energy[to.country] = round(to.energy, 2)
    for id_, player in table.players.items():
        whole = table.whole_continents(id_)
        table.change(
            id_, held={continent: paid for continent, paid in player.held.items() if continent in whole}
        )
        if player.alive and not table.countries(id_):
            table.change(id_, alive=False, cards=())
            pacts.forget(table, id_)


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
    countries, letters = cards.deck(world.board, held)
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
