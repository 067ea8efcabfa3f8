"""Every fault of a position that a case file or a correction has made."""

from collections import Counter
from collections.abc import Iterator

from rules.core.records import Cause, cause
from rules.imperial.model.position import INVESTORS, MOST_ARMIES, Land, Position, full_deck


def validate(position: Position) -> tuple[Cause, ...]:
    nations = position.factions.keys() - INVESTORS
    return (
        *_party_faults(position, nations),
        *_map_faults(position, nations),
        *_card_faults(position, nations),
    )


def _party_faults(position: Position, nations: set[str]) -> Iterator[Cause]:
    investors = sorted(position.factions.keys() - nations)
    if len(investors) < 2 or not nations:
        yield cause("player_count")
    if sorted(position.seats) != investors or not {position.player, *position.winners} <= {*investors}:
        yield cause("bad_seats")
    for id_, party in position.factions.items():
        misplaced = party.hand or party.played if id_ in nations else party.treasury < 0
        if misplaced or party.treasury != round(party.treasury, 1):
            yield cause("bad_party", party=id_)


def _map_faults(position: Position, nations: set[str]) -> Iterator[Cause]:
    places = position.board.provinces
    for place, land in position.provinces.items():
        if place not in places or not (land == Land() or land.owner in nations):
            yield cause("bad_land", place=place)
    stacks = Counter(force.place for force in position.armies)
    for force in position.armies:
        alone = force.place in places and stacks[force.place] == 1
        if not (alone and force.owner in nations and 1 <= force.strength <= MOST_ARMIES):
            yield cause("bad_armies", place=force.place)


def _card_faults(position: Position, nations: set[str]) -> Iterator[Cause]:
    hands = (card for party in position.factions.values() for card in party.hand)
    cards = sorted((*hands, *(bond.card for bond in position.loans), *position.bank, *position.sold))
    if cards != full_deck(nations) or any(bond.lender not in position.seats for bond in position.loans):
        yield cause("bad_cards")
