"""The first position. Seats, validation and case files are left to the protocol's defaults."""

from rules.hills.model import HouseRules, Position

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.position import Faction, Province


def setup(options: Options, dice: Dice) -> Position:
    assert isinstance(options.house_rules, HouseRules)
    return Position(
        board=options.board,
        house_rules=options.house_rules,
        turn=1,
        factions={id_: Faction(played=id_ in options.played) for id_ in options.board.factions},
        provinces=dict.fromkeys(options.board.provinces, Province()),
        reserves=dict.fromkeys(options.board.factions, options.house_rules.levy),
    )
