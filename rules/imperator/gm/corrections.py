"""What a GM may put right in a position."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from rules.core.entry import Field, Form
from rules.core.records import Record, Refusal
from rules.core.turns import correction
from rules.core.words import Words
from rules.imperator.gm.validate import validate
from rules.imperator.model.position import FRESH, LEAST_ENERGY, MOST_ARMIES, MOST_ENERGY, Position
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import pacts


class _Country(Record, frozen=True, tag="country", tag_field="kind"):
    country: str
    owner: str
    armies: int
    energy: Decimal | None = None


class _Stock(Record, frozen=True, tag="stock", tag_field="kind"):
    player: str
    stock: int


def corrections(position: Position, words: Words) -> tuple[Form, ...]:
    players = {id_: words.faction(id_) for id_ in position.seats if position.factions[id_].alive}
    country = (
        Field(
            "country", words("Country"), "one", {id_: words.place(id_) for id_ in position.board.provinces}
        ),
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


def correct(position: Position, kind: str, values: Mapping[str, Any]) -> Position:
    turn = Turn(position)
    match correction(_Country | _Stock, kind, values):
        case _Country() as to if to.country in position.board.provinces and turn.countries(to.owner):
            _hand_over(turn, to)
        case _Stock(player, stock) if turn.countries(player):
            turn.change(player, stock=stock)
        case _:
            raise Refusal("bad_correction")
    if faults := validate(corrected := turn.position()):
        raise Refusal(faults[0].code, **faults[0].values)
    return corrected


def _hand_over(turn: Turn, to: _Country) -> None:
    turn.occupy(to.country, to.owner, to.armies, turn.energy.get(to.country, FRESH))
    if to.energy is not None:
        turn.energy[to.country] = round(to.energy, 2)
    for id_, player in turn.players.items():
        whole = turn.whole_continents(id_)
        turn.change(
            id_, held={continent: paid for continent, paid in player.held.items() if continent in whole}
        )
        if player.alive and not turn.countries(id_):
            turn.change(id_, alive=False, cards=())
            pacts.forget(turn, id_)
