"""The position as tables, for the workshop and the GM's desk."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.records import Refusal
from rules.core.scenario import is_painted
from rules.core.tables import FACTION, OWNER, PLACE, TURN, Change, Column, Row, Table, Tables, row
from rules.core.words import N_, Words
from rules.imperator.gm.corrections import follow_owners
from rules.imperator.gm.setup import setup
from rules.imperator.model.house_rules import HouseRules
from rules.imperator.model.position import (
    FRESH,
    LEAST_ENERGY,
    MOST_ARMIES,
    MOST_AT_START,
    MOST_ENERGY,
    STOCKS,
    Go,
    Player,
    Position,
)
from rules.imperator.model.turn import Turn
from rules.imperator.turn.start import begin_play

_COUNTRIES = Table(
    "provinces",
    N_("Countries"),
    (PLACE,),
    (
        OWNER,
        Column("armies", N_("Armies"), "integer", 1, MOST_ARMIES, N_("army, troops"), adds_up=True),
        Column("energy", N_("Energy"), "decimal", LEAST_ENERGY, MOST_ENERGY),
    ),
)
_PLAYERS = Table(
    "factions",
    N_("Players"),
    (FACTION,),
    (Column("stock", N_("Armies to place"), "integer", 0, MOST_ARMIES),),
)


def rows(position: Position) -> Mapping[str, Iterable[Row]]:
    turn = Turn(position)
    return {
        "provinces": (
            row(place=c, owner=turn.owner.get(c), armies=turn.armies.get(c), energy=turn.energy.get(c))
            for c in position.board.provinces
        ),
        "factions": (row(faction=id_, stock=p.stock) for id_, p in position.factions.items() if p.alive),
        "game": [row(turn=position.turn)],
    }


def apply(position: Position, changes: Sequence[Change]) -> Position:
    turn = Turn(position)
    for change in changes:
        new = change.new
        if change.table == "game":
            turn.round = int(new["turn"])
        elif change.table == "factions":
            turn.change(new["faction"], stock=int(new["stock"]))
        elif new["owner"] and turn.players[new["owner"]].alive:
            turn.occupy(new["place"], new["owner"], int(new["armies"] or 1), Decimal(new["energy"] or FRESH))
        elif change.has("owner"):
            raise Refusal("bad_country", country=new["place"])
    follow_owners(turn)
    return turn.position()


def opening(options: Options, dice: Dice, edit: Callable[[Position], Position]) -> Position:
    """A map with owners takes the place of the deal (I1.2), and the armies given come out of the stock."""
    if not is_painted(options.board.file):
        return setup(options, dice)
    turn = Turn(edit(_as_painted(options, dice)))
    for player in turn.seats:
        armies = [turn.armies[country] for country in turn.countries(player)]
        room = sum(max(MOST_AT_START - there, 0) for there in armies)
        left = max(STOCKS.get(len(turn.seats), 0) - sum(armies), 0)
        turn.change(player, stock=0 if turn.round else min(left, room))
    position = edit(turn.position())
    if not position.turn or len(position.seats) not in STOCKS:
        return position
    turn = Turn(position)
    for player in turn.seats:
        turn.change(player, stock=0)
    begin_play(turn, dice)
    return edit(turn.position())


def _as_painted(options: Options, dice: Dice) -> Position:
    board, rules = options.board, options.house_rules
    assert isinstance(rules, HouseRules)
    owners = {c: owner for c in board.provinces if (owner := board.places[c].owner)}
    seats = tuple(dice.shuffle(sorted(set(owners.values())), 0, "seats"))
    players = {id_: Player(played=id_ in options.played) for id_ in sorted(seats)}
    turn = Turn(
        Position(board=board, house_rules=rules, turn=0, factions=players, seats=seats, go=Go(seats[0]))
    )
    for country, owner in owners.items():
        turn.occupy(country, owner, 1)
    return turn.position()


def notes(position: Position, words: Words) -> Iterator[str]:
    if not is_painted(position.board.file):
        yield words(N_("No country has an owner, so they are dealt at random when the game starts."))
    yield words(N_("The order of the seats is drawn when the game starts."))


TABLES: Tables[Position] = Tables(
    tables=(_COUNTRIES, _PLAYERS, TURN),
    rows=rows,
    apply=apply,
    opening=opening,
    forces="provinces",
    unowned=N_("These countries have no owner, so they are out of play for good: {places}."),
    blurb=N_("Conquer the map with dice, cards and pacts. The players take turns."),
    notes=notes,
    case_defaults={
        "cards": N_("No `cards` are given for {factions}, so there are none."),
        "mission": N_("No `mission` is given for {factions}."),
    },
)
