"""What a GM may put right in a position."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from rules.core.entry import Field, Form
from rules.core.records import Record, Refusal
from rules.core.turns import correction
from rules.core.words import Words
from rules.imperial.gm.validate import validate
from rules.imperial.model.position import MOST_ARMIES, VALUES, Bond, Card, Europe, Land
from rules.imperial.model.turn import Table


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


def corrections(europe: Europe, words: Words) -> tuple[Form, ...]:
    investors = {id_: words.faction(id_) for id_ in europe.seats}
    nations = {id_: words.faction(id_) for id_ in Table(europe).nations}
    nation = Field("nation", words("Nation"), "one", nations)
    money = (
        Field("party", words("Investor or nation"), "one", investors | nations),
        Field("money", words("Money"), "decimal", low=0, high=10**6),
    )
    province = (
        Field("place", words("Province"), "one", {id_: words.place(id_) for id_ in europe.board.provinces}),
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


def correct(europe: Europe, kind: str, values: Mapping[str, Any]) -> Europe:
    table = Table(europe)
    match correction(_Money | _Province | _Bond, kind, values):
        case _Money(party, money) if party in table.parties:
            table.change(party, treasury=money)
        case _Province(place, nation, armies, factory):
            table.stacks.pop(place, None)
            table.station(place, nation, armies)
            table.lands[place] = table.lands.get(place, Land()).but(factory=factory)
        case _Bond(nation, value, investor):
            _move_bond(table, Card(nation, value), investor)
        case _:
            raise Refusal("bad_correction")
    if faults := validate(corrected := table.europe()):
        raise Refusal(faults[0].code, **faults[0].values)
    return corrected


def _move_bond(table: Table, card: Card, investor: str | None) -> None:
    """A card in somebody's hand would then be in two places, which `validate` refuses."""
    table.bank = [other for other in table.bank if other != card]
    table.bonds = [bond for bond in table.bonds if bond.card != card]
    if investor:
        table.bonds.append(Bond.of(investor, card))
    else:
        table.bank.append(card)
