"""The first position (L1.1)."""

from rules.core.board import Board
from rules.core.dice import Dice
from rules.core.phase import Options
from rules.lotw.model import land
from rules.lotw.model.house_rules import HouseRules
from rules.lotw.model.position import Faction, Position, Province
from rules.lotw.turn.seating import seat


def setup(options: Options, dice: Dice) -> Position:
    board = options.board
    assert isinstance(options.house_rules, HouseRules)
    provinces = {id_: board.places[id_].owner for id_ in board.provinces}
    position = Position(
        board=board,
        house_rules=options.house_rules,
        turn=0,
        factions={
            id_: Faction(capital=_capital(board, id_), alive=id_ in provinces.values())
            for id_ in board.factions
        },
        provinces={id_: Province(owner=owner, rebel=owner is None) for id_, owner in provinces.items()},
    )
    for faction in options.played:
        if position.factions[faction].alive:
            position = seat(position, faction, True)
    return position


def _capital(board: Board, faction: str) -> str | None:
    own = land.in_order(id_ for id_ in board.provinces if board.places[id_].owner == faction)
    return max(own, key=lambda id_: board.places[id_].capital, default=None)
