"""M1: the deal."""

from decimal import Decimal

from rules.core.board import Board
from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.records import Refusal
from rules.imperial.gm import deal
from rules.imperial.model.house_rules import HouseRules
from rules.imperial.model.position import (
    FIRST_TREASURY,
    FIRST_WEALTH,
    INVESTORS,
    Card,
    Force,
    Land,
    Party,
    Position,
    full_deck,
)


def nations_of(board: Board) -> list[str]:
    return sorted(board.factions.keys() - INVESTORS)


def setup(options: Options, dice: Dice) -> Position:
    board, rules, nations = options.board, options.house_rules, nations_of(options.board)
    assert isinstance(rules, HouseRules)
    if len(options.played) < 2 or not {*options.played} <= {*INVESTORS} or not nations:
        raise Refusal("player_count")
    seats = tuple(dice.shuffle(sorted(options.played), 0, "seats"))
    piles = (deal.even if rules.even_deal else deal.shuffled)(nations, dice)
    hands = {id_: tuple(Card(n, pile[seat]) for n, pile in piles.items()) for seat, id_ in enumerate(seats)}
    lands = {
        id_: Land(owner=board.places[id_].owner, capital=board.places[id_].capital) for id_ in board.provinces
    }
    capitals = sorted((place, land.owner) for place, land in lands.items() if land.capital and land.owner)
    return Position(
        board=board,
        house_rules=rules,
        turn=0,
        factions={id_: Party(played=True, treasury=FIRST_WEALTH, hand=hand) for id_, hand in hands.items()}
        | {nation: Party(treasury=FIRST_TREASURY) for nation in nations},
        provinces=lands,
        armies=tuple(Force(owner=nation, place=place, strength=Decimal(1)) for place, nation in capitals),
        seats=seats,
        player=seats[0],
        bank=tuple(card for card in full_deck(nations) if all(card not in hand for hand in hands.values())),
    )
