"""Reading a sheet, which holds a single order."""

from functools import partial
from typing import Any

from lark import Tree

from rules.core.board import Board
from rules.core.order_lines import Misread, identify, read_lines
from rules.core.orders import Problem, Reading, Severity
from rules.core.records import cause
from rules.core.turns import require
from rules.imperial.check import check
from rules.imperial.orders import (
    AnyAction,
    AnyOrder,
    BuildArmies,
    BuildFactory,
    Buy,
    Lay,
    March,
    Move,
    Pass,
    Tax,
)
from rules.imperial.state import Card
from rules.imperial.view import View, table_of


def read(view: View, text: str) -> Reading[AnyOrder]:
    table, standing, further = table_of(view), list[AnyOrder](), list[AnyOrder]()

    def judge(order: AnyOrder) -> None:
        further.extend([order] if standing else [])
        require(not standing, "M2" if view.turn else "M1.2", "one_order")
        check(table, view.me, order)
        standing.append(order)

    lines = read_lines("imperial", text, partial(build, view.board), judge, view.board)
    passes = standing and isinstance(standing[0], Pass) and standing[0].card
    if passes and lines[-1].problems and not any(order.card for order in further):
        # "play France 4" with its action on the next line must not throw the card away.
        refusal = Problem(Severity.AMBIGUOUS, cause("one_order"), "M2")
        lines = tuple(line.but(orders=(), problems=(refusal,)) if line.orders else line for line in lines)
    return Reading(lines)


def build(board: Board, tree: Tree[Any]) -> AnyOrder:
    if tree.data == "bare":
        return _action(board, None, tree.children[0])
    card = _card(board, tree.children[0])
    if tree.data == "lay":
        return Lay(card)
    return _action(board, card, tree.children[1]) if tree.children[1] else Pass(card)


def _card(board: Board, tree: Any) -> Card:
    nation, value = tree.children if isinstance(tree.children[0], str) else reversed(tree.children)
    return Card(identify(board, "faction", nation), value)


def _action(board: Board, card: Card | None, tree: Any) -> AnyAction:
    place = partial(identify, board, "place")
    match tree.data, tree.children:
        case "buy", [bond, keep]:
            return Buy(card, _card(board, bond), keep is not None)
        case "tax", [None]:
            if card is None:
                raise Misread(Problem(Severity.AMBIGUOUS, cause("whose_tax"), "M2.2"))
            return Tax(card, card.nation)
        case "tax", [nation]:
            return Tax(card, identify(board, "faction", nation))
        case "factory", [name]:
            return BuildFactory(card, place(name))
        case "armies", names:
            return BuildArmies(card, tuple(map(place, names)))
        case "attack", [target, source]:
            return Move(card, (March(place(source), place(target)),))
        case "move", marches:
            parts = (march.children for march in marches)
            return Move(card, tuple(March(place(source), place(target), n) for n, source, target in parts))
    return Pass(card)
