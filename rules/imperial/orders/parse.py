"""From a parsed line to its order."""

from functools import partial
from typing import Any

from lark import Tree

from rules.core.board import Board
from rules.core.misread import Misread
from rules.core.orders import Problem, Severity
from rules.core.records import cause
from rules.core.spelling import identify
from rules.imperial.model.orders import (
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
from rules.imperial.model.position import Card


def build(board: Board, tree: Tree[Any], played: Card | None = None) -> AnyOrder:
    """`played` is the card for an action that names none."""
    if tree.data == "bare":
        return _action(board, played, tree.children[0])
    if tree.data == "paid":
        return _action(board, _card(board, tree.children[1]), tree.children[0])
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
