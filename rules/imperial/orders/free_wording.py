"""An order in any word order and with any synonym, as the tree that `grammar.lark` would give."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from lark import Tree

from rules.core.misread import misread
from rules.core.terms import Term, has, only, the_source, values, way
from rules.imperial.model.turn import Turn

VOCABULARY = Path(__file__).with_name("vocabulary.toml")
Row = Sequence[Term]
_ANY_ORDER = ("card", "play", "lay", "with", "thing:card", "to")


def trees(row: Row, turn: Turn, investor: str) -> list[Tree[Any]]:
    row = list(_with_cards(row))
    verbs = set(values(row, "verb")) or (
        {"armies"} if has(row, "build") and has(row, "thing", "armies") else set()
    )
    if len(verbs) > 1:
        raise misread("one_order")
    verb = verbs.pop() if verbs else ""
    played, bond = _cards(row, buying=verb == "buy")
    action = _action(verb, row, bond, turn, investor) if verb else None
    if action:
        return [Tree("play", [played, action]) if played else Tree("bare", [action])]
    only(row, *_ANY_ORDER)
    if played and turn.round == 0:
        return [Tree("lay", [played])]
    if played and (has(row, "play") or has(row, "lay")):
        return [Tree("play", [played, None])]
    raise misread("action_missing" if played else "unreadable")


def _with_cards(row: Row) -> Iterator[Term]:
    """A nation beside a figure is a card: "France 4", «руската четворка», "the 4 of France"."""
    row, index = (
        [term for term in row if not has([term], "thing", "card") and term.meanings.keys() != {"filler"}],
        0,
    )
    while index < len(row):
        for length in (2, 3):
            first, *between, last = [*row[index : index + length], Term("", {}), Term("", {})][:length]
            joined = not between or (
                between[0].is_a("to", "with") and not has(row[index + 3 : index + 4], "thing")
            )
            nations, figures = values((first, last), "faction"), values((first, last), "number")
            if joined and len(nations) == len(figures) == 1:
                yield Term(f"{first.typed} {last.typed}", {"card": Tree("card", [nations[0], figures[0]])})
                index += length
                break
        else:
            yield row[index]
            index += 1


def _cards(row: Row, *, buying: bool) -> tuple[Tree[Any] | None, Tree[Any] | None]:
    """The card played and the bond bought, each by the word before it."""
    cards: dict[str, list[Any]] = {"played": [], "bond": []}
    role = "played"
    for term in row:
        if term.is_a("card"):
            cards[role].append(term.meanings["card"])
        elif term.is_a("play", "lay", "with") or has([term], "verb", "buy"):
            role = "bond" if term.is_a("verb") else "played"
    played, bonds = cards.values()
    if buying and not bonds and any(term.is_a("same") and not term.is_a("filler") for term in row):
        bonds = played
    if len(played) > 1 or len(bonds) != buying:
        raise misread("which_cards")
    return next(iter(played), None), next(iter(bonds), None)


def _action(verb: str, row: Row, bond: Tree[Any] | None, turn: Turn, investor: str) -> Tree[Any]:
    places, numbers = values(row, "place"), values(row, "number")
    match verb:
        case "buy":
            only(row, *_ANY_ORDER, "verb", "same", "keep")
            return Tree("buy", [bond, "keep" if has(row, "keep") else None])
        case "tax":
            only(row, *_ANY_ORDER, "verb", "build", "faction", "from", "same")
            if len(nations := values(row, "faction")) > 1:
                raise misread("whose_tax")
            return Tree("tax", [next(iter(nations), None)])
        case "factory" | "armies":
            only(row, *_ANY_ORDER, "verb", "build", "place", "number", "each", f"thing:{verb}")
            if not places:
                raise misread("target_missing")
            one_each = set(numbers) <= {1} or (numbers == [len(places)] and not has(row, "each"))
            if not one_each or (verb == "factory" and len(places) > 1):
                raise misread("one_in_each")
            return Tree(verb, places)
        case "move":
            only(row, *_ANY_ORDER, "verb", "place", "number", "from", "all", "thing:armies")
            return Tree("move", [_march(part, turn, investor) for part in _marches(row)])
    only(row, *_ANY_ORDER, "verb")
    return Tree("pass", [])


def _marches(row: Row) -> list[list[Term]]:
    parts: list[list[Term]] = [[]]
    for term in row:
        if term.is_a("and") and has(parts[-1], "place"):
            parts.append([])
        else:
            parts[-1].append(term)
    return [part for part in parts if any(term.is_a("place", "number") for term in part)] or [[]]


def _march(row: Row, turn: Turn, investor: str) -> Tree[Any]:
    (source, target), numbers = way(row), values(row, "number")
    if target is None:
        raise misread("target_missing")
    if len(numbers) > 1:
        raise misread("word_out_of_place", word=str(numbers[1]))
    if source is None:
        near = (place for place in turn.board.land_neighbours[target] if place in turn.stacks)
        source = the_source(target, [p for p in near if turn.controller(turn.stacks[p].nation) == investor])
    return Tree("march", [next(iter(numbers), None), source, target])
