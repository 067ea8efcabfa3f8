"""Reading a sheet, which holds a single order."""

from collections.abc import Sequence
from typing import Any

from lark import Tree

from rules.core.order_lines import FreeWording, read_lines
from rules.core.orders import Line, Problem, Reading, Severity
from rules.core.records import cause
from rules.core.turns import require
from rules.imperial.model.orders import AnyOrder, Pass
from rules.imperial.model.position import Card
from rules.imperial.model.view import View, turn_of
from rules.imperial.orders.check import check
from rules.imperial.orders.free_wording import VOCABULARY, trees
from rules.imperial.orders.parse import build


class _Sheet:
    """Admits one order. A card played on a line of its own takes its action from the next line."""

    def __init__(self, view: View) -> None:
        self.view, self.turn = view, turn_of(view)
        self.standing: list[AnyOrder] = []
        self.lone_card: Card | None = None
        self.completed = False
        self._completing = False

    def build(self, tree: Tree[Any]) -> AnyOrder:
        card, self.lone_card = self.lone_card, None
        self._completing = tree.data == "bare" and self.standing == [Pass(card)] and card is not None
        self.completed |= self._completing
        order = build(self.view.board, tree, card if self._completing else None)
        if tree.data == "play" and not tree.children[1]:
            self.lone_card = order.card
        return order

    def verify(self, tree: Tree[Any]) -> None:
        """Any card will do for an action whose card may stand on the line above."""
        build(self.view.board, tree, Card(next(iter(self.view.board.factions)), 1))

    def judge(self, order: AnyOrder) -> None:
        require(self._completing or not self.standing, "M2" if self.view.turn else "M1.2", "one_order")
        check(self.turn, self.view.me, order)
        self.standing.append(order)


def read(view: View, text: str) -> Reading[AnyOrder]:
    sheet = _Sheet(view)
    wording = FreeWording(VOCABULARY, lambda row: trees(row, sheet.turn, view.me), sheet.verify)
    lines = list(read_lines("imperial", text, sheet.build, sheet.judge, view.board, wording))
    first = next((index for index, line in enumerate(lines) if line.orders), 0)
    if sheet.completed:
        lines[first] = lines[first].but(orders=())
    elif (
        sheet.standing and isinstance(sheet.standing[0], Pass) and sheet.standing[0].card and _garbled(lines)
    ):
        # What could not be read may be this card's action, so the card is not thrown away.
        refusal = Problem(Severity.AMBIGUOUS, cause("one_order"), "M2")
        lines[first] = lines[first].but(orders=(), problems=(refusal,))
    return Reading(tuple(lines))


def _garbled(lines: Sequence[Line[AnyOrder]]) -> bool:
    unread = (Severity.UNREADABLE, Severity.AMBIGUOUS)
    return any(problem.severity in unread for line in lines for problem in line.problems)
