"""Every fault of a position that a case file or a correction has made."""

from collections import Counter
from collections.abc import Iterator

from rules.core.records import Cause, cause
from rules.imperial.model.position import INVESTORS, MOST_ARMIES, Europe, Land, full_deck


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
