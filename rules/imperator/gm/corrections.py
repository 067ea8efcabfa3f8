"""What a GM may put right in a position."""

from decimal import Decimal
from typing import Annotated

from rules.core.corrections import Ask, Correction, Corrections
from rules.core.records import Record, Refusal
from rules.core.words import N_, Words
from rules.imperator.gm.validate import validate
from rules.imperator.model.position import FRESH, LEAST_ENERGY, MOST_ARMIES, MOST_ENERGY, Position
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import pacts


def _players(position: Position, words: Words) -> dict[str, str]:
    return {id_: words.faction(id_) for id_ in position.seats if position.factions[id_].alive}


def _countries(position: Position, words: Words) -> dict[str, str]:
    return {id_: words.place(id_) for id_ in position.board.provinces}


_Player = Annotated[str, Ask(N_("Player"), _players)]


class _Country(Record, frozen=True):
    country: Annotated[str, Ask(N_("Country"), _countries)]
    owner: _Player
    armies: Annotated[int, Ask(N_("Armies"), low=1, high=MOST_ARMIES)]
    energy: Annotated[Decimal | None, Ask(N_("Energy"), low=LEAST_ENERGY, high=MOST_ENERGY)] = None


class _Stock(Record, frozen=True):
    player: _Player
    stock: Annotated[int, Ask(N_("Armies to place"), low=0, high=MOST_ARMIES)]


def _set_stock(position: Position, to: _Stock) -> Position:
    turn = Turn(position)
    if not turn.countries(to.player):
        raise Refusal("bad_correction")
    turn.change(to.player, stock=to.stock)
    return turn.position()


def _set_country(position: Position, to: _Country) -> Position:
    turn = Turn(position)
    if to.country not in position.board.provinces or not turn.countries(to.owner):
        raise Refusal("bad_correction")
    _hand_over(turn, to)
    return turn.position()


def _hand_over(turn: Turn, to: _Country) -> None:
    turn.occupy(to.country, to.owner, to.armies, turn.energy.get(to.country, FRESH))
    if to.energy is not None:
        turn.energy[to.country] = round(to.energy, 2)
    follow_owners(turn)


def follow_owners(turn: Turn) -> None:
    """A broken continent is no longer held, and a player without a country is out."""
    for id_, player in turn.players.items():
        whole = turn.whole_continents(id_)
        turn.change(
            id_, held={continent: paid for continent, paid in player.held.items() if continent in whole}
        )
        if player.alive and not turn.countries(id_):
            turn.change(id_, alive=False, cards=())
            pacts.forget(turn, id_)


_KINDS: tuple[Correction[Position], ...] = (
    Correction("country", N_("Set a country's owner and armies"), _Country, _set_country),
    Correction("stock", N_("Set the armies that a player has to place"), _Stock, _set_stock),
)
_ALL = Corrections(_KINDS, validate)
corrections, correct = _ALL.forms, _ALL.correct
