"""What is played for somebody who gave no orders."""

from rules.imperator.model import orders as o
from rules.imperator.model.view import View, turn_of
from rules.imperator.orders.check import may_act
from rules.imperator.orders.write import as_sheet


def default_orders(view: View) -> str:
    """No attack and no trade: the new armies go to the borders, and offers lapse."""
    if not may_act(turn_of(view), view.me):
        return ""
    return as_sheet(view, [o.PlaceRest(), o.EndTurn()] if view.turn else [o.PlaceRest()])
