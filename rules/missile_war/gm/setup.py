"""The first position."""

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.missile_war.model import grid
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.position import Design, Nation, Position


def setup(options: Options, dice: Dice) -> Position:
    assert isinstance(options.house_rules, HouseRules)
    nations = {side: Nation(played=side in options.played, design=Design(side)) for side in grid.SIDES}
    return Position(board=options.board, house_rules=options.house_rules, turn=0, factions=nations)
