"""A bot's sheet: everybody goes to one hill."""

from rules.hills.model import View
from rules.hills.orders import left

from rules.core.dice import Dice


def bot(view: View, dice: Dice) -> str:
    wanted = [id_ for id_, hill in view.provinces.items() if hill.owner != view.me] or view.provinces
    return f"send {left(view, ())} to {dice.pick(wanted, view.turn, view.me)}"
