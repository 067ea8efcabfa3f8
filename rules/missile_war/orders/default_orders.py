"""What is played for somebody who gave no orders."""

from rules.missile_war.model import design
from rules.missile_war.model.view import View
from rules.missile_war.orders.starters import DEFAULT_GOVERNMENT, starter
from rules.missile_war.orders.write import sheet


def default_orders(view: View) -> str:
    """A starter country, and after that no missiles. One that needs dice is drawn when the phase resolves."""
    if not view.me or view.turn or view.house_rules.drawn_starters:
        return ""
    return sheet(design.spell_out(starter(DEFAULT_GOVERNMENT, view.me)))
