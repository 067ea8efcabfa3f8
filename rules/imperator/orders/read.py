"""Reading a sheet: each order is judged after those above it, as far as no die has to be rolled."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from rules.core.dice import Dice
from rules.core.order_lines import FreeWording, read_lines
from rules.core.orders import Problem, Reading, Severity
from rules.core.records import cause
from rules.core.turns import Illegal
from rules.imperator.model.orders import AnyOrder
from rules.imperator.model.view import View, turn_of
from rules.imperator.orders.actions.placement import placeable
from rules.imperator.orders.check import check, may_act
from rules.imperator.orders.free_wording import VOCABULARY, Known, trees
from rules.imperator.orders.parse import build
from rules.imperator.orders.perform import needs_dice, perform


class Rehearsal:
    def __init__(self, view: View, orders: Iterable[AnyOrder] = ()) -> None:
        self.turn, self.player = turn_of(view), view.me
        self.awaits_dice: AnyOrder | None = None  # the order beyond which nothing can be foreseen
        for order in orders:
            with suppress(Illegal):
                self.take(order)

    @property
    def known(self) -> Known:
        return None if self.awaits_dice or self.player not in self.turn.seats else (self.turn, self.player)

    def take(self, order: AnyOrder) -> None:
        if self.awaits_dice:
            return
        check(self.turn, self.player, order)
        if needs_dice(self.turn, order):
            self.awaits_dice = order
        else:
            perform(self.turn, self.player, order, Dice("never rolled"))


def read(view: View, text: str) -> Reading[AnyOrder]:
    rehearsal = Rehearsal(view)
    order = partial(build, view.board)
    wording = FreeWording(VOCABULARY, lambda row: trees(row, rehearsal.known), order)
    lines = read_lines("imperator", text, order, rehearsal.take, view.board, wording)
    turn = rehearsal.turn
    if view.turn == 0 and may_act(turn, view.me) and (left := placeable(turn, view.me)):
        return Reading(lines, (Problem(Severity.DOUBTFUL, cause("will_be_spread", stock=left), "I1.3"),))
    return Reading(lines)
