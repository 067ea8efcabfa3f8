"""What a GM may put right in a position."""

from decimal import Decimal
from typing import Annotated

from rules.core.corrections import Ask, Correction, Corrections
from rules.core.records import Record, Refusal
from rules.core.words import N_, Words
from rules.imperial.gm.validate import validate
from rules.imperial.model.position import MOST_ARMIES, VALUES, Bond, Card, Land, Position
from rules.imperial.model.turn import Turn


def _investors(position: Position, words: Words) -> dict[str, str]:
    return {id_: words.faction(id_) for id_ in position.seats}


def _nations(position: Position, words: Words) -> dict[str, str]:
    return {id_: words.faction(id_) for id_ in Turn(position).nations}


def _parties(position: Position, words: Words) -> dict[str, str]:
    return _investors(position, words) | _nations(position, words)


def _provinces(position: Position, words: Words) -> dict[str, str]:
    return {id_: words.place(id_) for id_ in position.board.provinces}


_Nation = Annotated[str, Ask(N_("Nation"), _nations)]


class _Money(Record, frozen=True):
    party: Annotated[str, Ask(N_("Investor or nation"), _parties)]
    money: Annotated[Decimal, Ask(N_("Money"), low=0, high=10**6)]


class _Province(Record, frozen=True):
    place: Annotated[str, Ask(N_("Province"), _provinces)]
    nation: _Nation
    armies: Annotated[int, Ask(N_("Armies"), low=0, high=MOST_ARMIES)]
    factory: Annotated[bool, Ask(N_("Factory"))] = False


class _Bond(Record, frozen=True):
    nation: _Nation
    value: Annotated[int, Ask(N_("Value"), low=VALUES[0], high=VALUES[-1])]
    investor: Annotated[str | None, Ask(N_("Investor"), _investors, help=N_("Blank for the bank."))] = None


def _set_money(position: Position, to: _Money) -> Position:
    turn = Turn(position)
    if to.party not in turn.parties:
        raise Refusal("bad_correction")
    turn.change(to.party, treasury=to.money)
    return turn.position()


def _set_province(position: Position, to: _Province) -> Position:
    turn = Turn(position)
    turn.stacks.pop(to.place, None)
    turn.station(to.place, to.nation, to.armies)
    turn.lands[to.place] = turn.lands.get(to.place, Land()).but(factory=to.factory)
    return turn.position()


def _move_bond(position: Position, to: _Bond) -> Position:
    """A card in somebody's hand would then be in two places, which `validate` refuses."""
    turn, card = Turn(position), Card(to.nation, to.value)
    turn.bank = [other for other in turn.bank if other != card]
    turn.bonds = [bond for bond in turn.bonds if bond.card != card]
    if to.investor:
        turn.bonds.append(Bond.of(to.investor, card))
    else:
        turn.bank.append(card)
    return turn.position()


_KINDS: tuple[Correction[Position], ...] = (
    Correction("money", N_("Set a treasury or an investor's wealth"), _Money, _set_money),
    Correction("province", N_("Set the armies and the factory in a province"), _Province, _set_province),
    Correction("bond", N_("Move a bond between investors and the bank"), _Bond, _move_bond),
)
_ALL = Corrections(_KINDS, validate)
corrections, correct = _ALL.forms, _ALL.correct
