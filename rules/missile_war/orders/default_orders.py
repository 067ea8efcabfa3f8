"""What is played for somebody who gave no orders."""

from rules.missile_war.model import design
from rules.missile_war.model.view import View
from rules.missile_war.orders.starters import DEFAULT_GOVERNMENT, starter
from rules.missile_war.orders.write import sheet


def default_orders(view: View) -> str:
    """A starter country, and after that no missiles."""
    return sheet(design.spell_out(starter(DEFAULT_GOVERNMENT, view.me))) if view.me and view.turn == 0 else ""
