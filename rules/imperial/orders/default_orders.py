"""What is played for somebody who gave no orders."""

from rules.imperial.model import orders as o
from rules.imperial.model.position import highest
from rules.imperial.model.view import View, turn_of
from rules.imperial.orders.actions import bonds
from rules.imperial.orders.check import may_act
from rules.imperial.orders.write import as_sheet


def default_orders(view: View) -> str:
    """The lowest card becomes a bond, and no money is spent."""
    if view.me not in view.seats or not may_act(turn := turn_of(view), view.me):
        return ""
    cards = bonds.playable(turn, view.me)
    if view.turn == 0:
        return as_sheet(view, o.Lay(highest(view.hands[view.me]))) if view.hands[view.me] else ""
    if view.stage == "investing" or not cards:
        return as_sheet(view, o.Pass(None))
    lowest = min(cards, key=lambda card: card.value)
    return as_sheet(view, o.Buy(lowest, lowest))
