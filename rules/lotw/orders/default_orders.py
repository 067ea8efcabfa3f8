"""What is played for somebody who gave no orders."""

from rules.lotw.model.view import View


def default_orders(view: View) -> str:
    """L2.6: the armies stay."""
    return ""
