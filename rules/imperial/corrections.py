"""The GM's desk: seats, corrections, and the faults of a position."""

from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from rules.core.entry import Field, Form
from rules.core.records import Cause, Record, Refusal, cause
from rules.core.turns import correction
from rules.core.words import Words
from rules.imperial.state import INVESTORS, MOST_ARMIES, VALUES, Bond, Card, Europe, Land, full_deck
from rules.imperial.table import Table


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


def seat(europe: Europe, investor: str, played: bool) -> Europe:
    """An empty seat keeps its bonds and draws their dividends."""
    if investor not in europe.seats:
        raise Refusal("not_dealt_in", player=investor)
    return europe.but(factions={**europe.factions, investor: europe.factions[investor].but(played=played)})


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


def validate(europe: Europe) -> tuple[Cause, ...]:
    nations = europe.factions.keys() - INVESTORS
    return (*_party_faults(europe, nations), *_map_faults(europe, nations), *_card_faults(europe, nations))


def _party_faults(europe: Europe, nations: set[str]) -> Iterator[Cause]:
    investors = sorted(europe.factions.keys() - nations)
    if len(investors) < 2 or not nations:
        yield cause("player_count")
    if sorted(europe.seats) != investors or not {europe.player, *europe.winners} <= {*investors}:
        yield cause("bad_seats")
    for id_, party in europe.factions.items():
        misplaced = party.hand or party.played if id_ in nations else party.treasury < 0
        if misplaced or party.treasury != round(party.treasury, 1):
            yield cause("bad_party", party=id_)


def _map_faults(europe: Europe, nations: set[str]) -> Iterator[Cause]:
    places = europe.board.provinces
    for place, land in europe.provinces.items():
        if place not in places or not (land == Land() or land.owner in nations):
            yield cause("bad_land", place=place)
    stacks = Counter(force.place for force in europe.armies)
    for force in europe.armies:
        alone = force.place in places and stacks[force.place] == 1
        if not (alone and force.owner in nations and 1 <= force.strength <= MOST_ARMIES):
            yield cause("bad_armies", place=force.place)


def _card_faults(europe: Europe, nations: set[str]) -> Iterator[Cause]:
    hands = (card for party in europe.factions.values() for card in party.hand)
    cards = sorted((*hands, *(bond.card for bond in europe.loans), *europe.bank, *europe.sold))
    if cards != full_deck(nations) or any(bond.lender not in europe.seats for bond in europe.loans):
        yield cause("bad_cards")
