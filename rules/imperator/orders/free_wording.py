"""Orders in any word order and with any synonym, as the trees that `grammar.lark` would give."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from lark import Tree

from rules.core.misread import misread
from rules.core.terms import Term, has, only, the_source, values, way
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions.movement import distances
from rules.imperator.orders.actions.placement import placeable

VOCABULARY = Path(__file__).with_name("vocabulary.toml")
Row = Sequence[Term]
Known = tuple[Turn, str] | None  # the position and the writer, while no die or earlier order has changed it
_WAY = ("verb", "place", "from", "to", "thing:armies")


def trees(row: Row, known: Known) -> list[Tree[Any]]:
    found: list[Tree[Any]] = []
    for statement in _statements(row):
        found += _orders(statement, None if found else known)
    return found


def _statements(row: Row) -> Iterator[Row]:
    """Each has one verb, and ends at the last "and" before the next."""
    start, verb, pause = 0, None, None
    for index, term in enumerate(row):
        if term.is_a("and"):
            pause = index
        elif term.is_a("verb"):
            if verb and (pause is not None or term.meanings["verb"] not in (verb, "reinforce")):
                yield row[start : index if pause is None else pause]
                start = index if pause is None else pause
            elif not verb and pause is not None and term.meanings["verb"] == "end":
                yield row[:pause]
                start = pause
            verb, pause = term.meanings["verb"], None
    yield row[start:]


def _orders(row: Row, known: Known) -> list[Tree[Any]]:
    verb = next(iter(values(row, "verb")), "")
    places = values(row, "place")
    if verb == "attack":
        return [_attack(row, known)]
    if verb == "move" or (
        not verb and len(places) == 2 and len(values(row, "number")) == 1 and not has(row, "each")
    ):
        return [_move(row, known)]
    if verb == "place" or (verb in ("", "reinforce") and places):
        return _placings(row, known)
    if verb in ("offer", "accept", "decline", "break"):
        return [_pact(verb, row)]
    if verb in ("reinforce", "end"):
        only(row, "verb")
        return [Tree(verb, [])]
    raise misread("trade_letters" if verb else "unreadable")


def _attack(row: Row, known: Known) -> Tree[Any]:
    only(row, *_WAY, "number", "with", "thing:dice", "until", "left", "all_out", "one_throw")
    source, target = way(row)
    if target is None:
        raise misread("target_missing")
    tactics = Tree("tactics", list(_tactics([term for term in row if not term.is_a("filler")])))
    if source is None:
        source = the_source(target, _attackers(*known, target) if known else ())
    return Tree("attack_from", [target, source, tactics])


def _attackers(turn: Turn, player: str, target: str) -> list[str]:
    near = turn.board.land_neighbours[target]
    return [country for country in near if turn.owner.get(country) == player and turn.armies[country] > 1]


def _tactics(row: Row) -> Iterator[Tree[Any]]:
    for index, term in enumerate(row):
        before, after = row[max(index - 1, 0)], row[min(index + 1, len(row) - 1)]
        if term.is_a("all_out"):
            yield Tree("all_out", [])
        elif term.is_a("number") and before.is_a("until"):
            yield Tree("until", [term.meanings["number"]])
        elif term.is_a("number") and has((before, after), "thing", "dice"):
            yield Tree("limit", [term.meanings["number"]])
        elif term.is_a("number"):
            raise misread("attack_has_no_size", number=term.typed)
        elif term.is_a("until") and not after.is_a("number", "place"):
            raise misread("word_out_of_place", word=term.typed)


def _move(row: Row, known: Known) -> Tree[Any]:
    only(row, *_WAY, "number", "rest")
    (source, target), numbers = way(row), values(row, "number")
    if target is None:
        raise misread("target_missing")
    if source is None:
        source = the_source(target, _senders(*known, target, max(numbers, default=1)) if known else ())
    if not numbers and has(row, "rest") and known and source in known[0].armies:
        numbers = [known[0].armies[source] - 1]
    if len(numbers) != 1:
        raise misread("how_many", country=target)
    return Tree("move", [numbers[0], source, target])


def _senders(turn: Turn, player: str, target: str, armies: int) -> list[str]:
    reached = distances(turn, target) if turn.owner.get(target) == player else ()
    return [country for country in reached if country != target and turn.armies[country] > armies]


def _placings(row: Row, known: Known) -> list[Tree[Any]]:
    only(row, "verb", "place", "to", "with", "thing:armies", "number", "each", "rest")
    places, numbers = values(row, "place"), values(row, "number")
    if not places and not numbers and has(row, "rest"):
        return [Tree("place_rest", [])]
    if not places:
        raise misread("target_missing")
    shape = "".join("n" if term.is_a("number") else "p" for term in row if term.is_a("number", "place"))
    if has(row, "rest"):
        numbers = [placeable(*known)] if known and shape == "p" else []
    elif has(row, "each") and len(numbers) == 1:
        numbers *= len(places)
    elif shape not in ("np" * len(places), "pn" * len(places)):
        numbers = []
    if len(numbers) != len(places):
        raise misread("how_many", country=places[-1])
    return [Tree("place", [armies, place]) for armies, place in zip(numbers, places, strict=True)]


def _pact(verb: str, row: Row) -> Tree[Any]:
    only(row, "verb", "faction", "region", "thing:pact", "between", "from", "to", "with")
    others, continents = values(row, "faction"), values(row, "region")
    if len(others) != 1 or len(continents) not in ((2,) if verb == "offer" else (0, 2)):
        raise misread("pact_parts")
    return Tree(verb, [others[0], Tree("border", continents) if continents else None])
