"""The first position."""

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.missile_war.model import grid
from rules.missile_war.model.house_rules import Rules
from rules.missile_war.model.position import Design, Nation, War


def setup(options: Options, dice: Dice) -> War:
    assert isinstance(options.house_rules, Rules)
    nations = {side: Nation(played=side in options.played, design=Design(side)) for side in grid.SIDES}
    return War(board=options.board, house_rules=options.house_rules, turn=0, factions=nations)
