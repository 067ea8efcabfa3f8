"""From a parsed line to its order."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from lark import Tree

from rules.core.board import Board
from rules.core.misread import misread
from rules.core.spelling import identify
from rules.imperator.model.orders import (
    AcceptPact,
    AnyOrder,
    Attack,
    BreakPact,
    DeclinePact,
    EndTurn,
    Move,
    OfferPact,
    Place,
    PlaceRest,
    Reinforce,
    Trade,
)
from rules.imperator.model.position import SETS

_BARE: dict[str, AnyOrder] = {"reinforce": Reinforce(), "place_rest": PlaceRest(), "end": EndTurn()}
_PACTS: dict[str, Callable[[str, Any], AnyOrder]] = {
    "offer": OfferPact,
    "accept": AcceptPact,
    "decline": DeclinePact,
    "break": BreakPact,
}
_CARD_LETTERS = str.maketrans("АРПЙЖ", "APPJJ")  # as a Cyrillic keyboard has them, by look or by sound


def build(board: Board, tree: Tree[Any]) -> AnyOrder:
    country = partial(identify, board, "place")
    parts: list[Any] = tree.children
    match tree.data, parts:
        case ("attack_from", [target, source, tactics]) | ("attack_to", [source, target, tactics]):
            return Attack(country(source), country(target), **_tactics(tactics))
        case ("move", [armies, source, target]) | ("move_reversed", [source, target, armies]):
            return Move(armies, country(source), country(target))
        case ("place", [armies, name]) | ("place_reversed", [name, armies]):
            return Place(armies, country(name))
        case "trade", letters:
            return Trade(_set(letters))
        case verb, [other, border]:
            continents = border and tuple(identify(board, "region", name) for name in border.children)
            return _PACTS[verb](identify(board, "faction", other), continents)
    return _BARE[tree.data]


def _tactics(tactics: Any) -> dict[str, int]:
    said = [("until", 1) if t.data == "all_out" else (str(t.data), *t.children) for t in tactics.children]
    if len(dict(said)) < len(said):
        raise misread("unreadable")
    return dict(said)


def _set(letters: Iterable[str]) -> str:
    """The letters may come in any order."""
    typed = "".join(letters).upper().translate(_CARD_LETTERS)
    return next((name for name in SETS if sorted(name) == sorted(typed)), typed)
