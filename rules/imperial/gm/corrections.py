"""What a GM may put right in a position."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from rules.core.entry import Field, Form
from rules.core.records import Record, Refusal
from rules.core.turns import correction
from rules.core.words import Words
from rules.imperial.gm.validate import validate
from rules.imperial.model.position import MOST_ARMIES, VALUES, Bond, Card, Land, Position
from rules.imperial.model.turn import Turn


class _Money(Record, frozen=True, tag="money", tag_field="kind"):
    party: str
    money: Decimal


class _Province(Record, frozen=True, tag="province", tag_field="kind"):
    place: str
    nation: str
    armies: int
    factory: bool = False


class _Bond(Record, frozen=True, tag="bond", tag_field="kind"):
    nation: str
    value: int
    investor: str | None = None


def corrections(position: Position, words: Words) -> tuple[Form, ...]:
    investors = {id_: words.faction(id_) for id_ in position.seats}
    nations = {id_: words.faction(id_) for id_ in Turn(position).nations}
    nation = Field("nation", words("Nation"), "one", nations)
    money = (
        Field("party", words("Investor or nation"), "one", investors | nations),
        Field("money", words("Money"), "decimal", low=0, high=10**6),
    )
    province = (
        Field("place", words("Province"), "one", {id_: words.place(id_) for id_ in position.board.provinces}),
        nation,
        Field("armies", words("Armies"), "integer", low=0, high=MOST_ARMIES),
        Field("factory", words("Factory"), "flag", required=False),
    )
    bond = (
        nation,
        Field("value", words("Value"), "integer", low=VALUES[0], high=VALUES[-1]),
        Field(
            "investor", words("Investor"), "one", investors, required=False, help=words("Blank for the bank.")
        ),
    )
    return (
        Form("money", words("Set a treasury or an investor's wealth"), money),
        Form("province", words("Set the armies and the factory in a province"), province),
        Form("bond", words("Move a bond between investors and the bank"), bond),
    )


def correct(position: Position, kind: str, values: Mapping[str, Any]) -> Position:
    turn = Turn(position)
    match correction(_Money | _Province | _Bond, kind, values):
        case _Money(party, money) if party in turn.parties:
            turn.change(party, treasury=money)
        case _Province(place, nation, armies, factory):
            turn.stacks.pop(place, None)
            turn.station(place, nation, armies)
            turn.lands[place] = turn.lands.get(place, Land()).but(factory=factory)
        case _Bond(nation, value, investor):
            _move_bond(turn, Card(nation, value), investor)
        case _:
            raise Refusal("bad_correction")
    if faults := validate(corrected := turn.position()):
        raise Refusal(faults[0].code, **faults[0].values)
    return corrected


def _move_bond(turn: Turn, card: Card, investor: str | None) -> None:
    """A card in somebody's hand would then be in two places, which `validate` refuses."""
    turn.bank = [other for other in turn.bank if other != card]
    turn.bonds = [bond for bond in turn.bonds if bond.card != card]
    if investor:
        turn.bonds.append(Bond.of(investor, card))
    else:
        turn.bank.append(card)
