"""From the text of one line to what it says: an order, a stated figure or a heading."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from lark import Lark, Token, Tree, UnexpectedInput
from rapidfuzz import fuzz, process

from rules.core.board import Board
from rules.core.misread import misread
from rules.core.names import stem
from rules.core.numerals import in_thousands
from rules.core.records import Record
from rules.core.sheet_lines import SheetStyle
from rules.lotw.model import orders
from rules.lotw.orders import spelling
from rules.lotw.orders.shorthand import spelt_out

MAX_LINE = 2000
VERBS = {
    "move": ("from", "из", "от", "move", "attack", "атака", "перевожу"),
    "counterattack": ("counterattack", "контратака", "контраатака"),
    "allow": ("allow", "разрешить", "разреши"),
    "forbid": ("forbid", "запретить", "забрани"),
    "protest": ("protest", "протест"),
    "plague": ("plague", "чума"),
    "capital": ("capital", "столица"),
    "give": ("give", "sell", "отдать", "отдаю", "дарю", "подарить", "продать", "дай"),
    "swap": ("swap", "обменять", "меняю", "размени"),
}
_VERB_OF = {word: verb for verb, words in VERBS.items() for word in words}
_VERB_STEMS = {stem(word) for word, verb in _VERB_OF.items() if verb != "move"}
_TURN = r"#?([0-9]{1,4})(?:-?(?:го|й|ти|и))?"
_BALANCE = r"(?:(?:баланс|финансы|balance) )?"
_OF_TURN = rf"(?: {_TURN})? (?:хода?|turn)"
_HEADINGS = {
    "opening": rf"{_BALANCE}(?:(?:на )?начало|в началото на|at the start of|start of){_OF_TURN}"
    "|^(?:было|before)",
    "closing": rf"{_BALANCE}(?:(?:на )?конец|в края на|at the end of|end of){_OF_TURN}|^(?:стало|after)",
    "moves": rf"(?:(?:{_TURN} ход|(?:turn|ход) {_TURN})[ ,.:-]*)?"
    r"(?:ман[её]ври|ман[её]вры|перемещения|man(?:oeuvre|euver)s|moves)",
    "turn": rf"^(?:{_TURN} )?(?:turn|ход)",
}
_HEADING_AT_END = {
    section: re.compile(rf"(?:^| )(?:{words})(?: {_TURN})?$", re.IGNORECASE)
    for section, words in _HEADINGS.items()
}
_SAYS_NOTHING = re.compile(
    r"(?:pass|no (?:moves|orders|changes?)|без (?:изменений|ман[её]вров|промяна)|пропускаю ход|стою на месте"
    r"|thanks|thank you|good luck|спасибо|удачи(?: всем)?|благодаря|успех)!*",
    re.IGNORECASE,
)
STYLE = SheetStyle(
    # "#7" is a province, and a whole line in brackets is an aside.
    comment=re.compile(r"//|#(?! ?[0-9])|^\((?=[^0-9]*\)$)"),
    closing_marks=".,;:",
    says_nothing=_SAYS_NOTHING,
)
_NEXT_STATEMENT = re.compile(
    r"; ?|(?:,|\.| и| and) (?=(?:from|из|от) (?:\S+ ){1,3}(?:to|в|во|до) )|, (?=#?[0-9]{1,3} ?- ?[!0-9])",
    re.IGNORECASE,
)
_PERMISSION = re.compile(r"(?:allow|forbid|разреш\w+|запре\w+|забран\w+)(?: проход| на)?:? ", re.IGNORECASE)
_NEXT_NAME = re.compile(r",? (?:and|и) |, ?", re.IGNORECASE)
_NEGATIVE = re.compile(r" -[0-9]")


class Heading(Record, frozen=True):
    section: str
    turn: int | None
    text: str


class Balance(Record, frozen=True):
    """`7 - 7500+!4500!= 12000`: what is unmarked, what is marked as spent, and the sum if it is given."""

    place: str
    fresh: int
    spent: int | None
    total: int | None
    section: Literal["closing"] | None  # only a closing balance has sums or marks


class Total(Record, frozen=True):
    amount: int


Statement = orders.AnyOrder | Balance | Total


@cache
def _parser() -> Lark:
    return Lark((Path(__file__).parent / "grammar.lark").read_text("utf-8"), parser="lalr")


def split_statements(line: str, most: int) -> list[tuple[str, str]]:
    """Each statement of a line: the verb that it shares with the others, if any, and its own words."""
    if len(line) > MAX_LINE:
        return [("", line)]
    statements: list[tuple[str, str]] = []
    for text in filter(None, map(str.strip, _NEXT_STATEMENT.split(line))):
        verb = _PERMISSION.match(text)
        statements += (
            [(verb[0], name) for name in _NEXT_NAME.split(text[verb.end() :])] if verb else [("", text)]
        )
    return statements if len(statements) <= most else [("", line)]


def split_heading(line: str) -> tuple[str, Heading | None]:
    """The original's sample has a heading stuck to the end of a balance."""
    for section, pattern in _HEADING_AT_END.items():
        if found := pattern.search(line):
            turn = next((int(digits) for digits in found.groups() if digits), None)
            return line[: found.start()], Heading(section, turn, found[0].strip())
    return line, None


def is_verb(word: str) -> bool:
    return stem(word) in _VERB_STEMS


def verb_of(line: str) -> str | None:
    """The order that a line seems to be meant as."""
    first = re.split(r"[\W\d]", line.lower(), maxsplit=1)[0]
    best = process.extractOne(first, _VERB_OF.keys(), scorer=fuzz.ratio, score_cutoff=75)
    return _VERB_OF[best[0]] if best else None


def parse(board: Board, line: str, fresh: Mapping[str, int]) -> Statement:
    """`fresh` is the money that can still move, which a line may call "all"."""
    if len(line) > MAX_LINE:
        raise misread("line_too_long", limit=MAX_LINE)
    try:
        tree = _parser().parse(spelt_out(line))
    except UnexpectedInput:
        raise misread(f"form_{verb_of(line) or 'unknown'}") from None
    if tree.data in ("move", "move_to", "counterattack") and _NEGATIVE.search(line):
        raise misread("not_positive")
    return _statement(board, tree.data, tree.children, fresh)


def _statement(board: Board, rule: str, parts: list[Any], fresh: Mapping[str, int]) -> Statement:
    match rule, parts:
        case "move", _:
            attack = any(isinstance(part, Token) and part.type == "ATTACK" for part in parts)
            return orders.Move(**_march(board, parts, fresh), attack=attack)
        case "move_to", _:
            return _statement(board, "move", parts[::-1], fresh)
        case "counterattack", _:
            return orders.Counterattack(**_march(board, parts, fresh))
        case "allow", [name]:
            return orders.Allow(faction=_faction(board, name.children))
        case "forbid", [name]:
            return orders.Forbid(faction=_faction(board, name.children))
        case "protest", [*_, place]:
            return orders.Protest(place=_place(board, place))
        case "capital", [*_, place]:
            return orders.Capital(place=_place(board, place))
        case "give", [place, name]:
            return _gift(board, place, name)
        case "swap", [place, wanted, name]:
            ends = _place(board, place), _place(board, wanted)
            return orders.Swap(place=ends[0], wanted=ends[1], faction=_faction(board, name.children))
        case "balance", [place, *_, terms, total, attack]:
            if _is_bare_move(board, terms.children):
                raise misread("form_move")
            return _balance(_place(board, place), terms.children, total, bool(attack))
        case "total", [*_, amount]:
            return Total(_amount(amount))
    return orders.Plague() if rule == "plague" else orders.NoCounterattack()


def _march(board: Board, parts: list[Any], fresh: Mapping[str, int]) -> dict[str, Any]:
    trees = [part for part in parts if isinstance(part, Tree)]
    origin, target = (_place(board, tree) for tree in trees if tree.data == "place")
    amount = next((_amount(tree) for tree in trees if tree.data == "amount"), fresh.get(origin, 0))
    return {"origin": origin, "target": target, "amount": amount}


def _gift(board: Board, place: Tree[Token], name: Tree[Token] | None) -> orders.Give:
    if name:
        return orders.Give(place=_place(board, place), faction=_faction(board, name.children))
    first, *rest = place.children  # Russian needs no preposition: «отдать 5 Галлии»
    if not rest:
        raise misread("form_give")
    return orders.Give(place=spelling.place(board, str(first)), faction=_faction(board, rest))


def _is_bare_move(board: Board, terms: list[Tree[Any]]) -> bool:
    """`8 - 9 - 5000` is no balance of 9 less 5,000, and `8 - 9 5000` none of 95,000."""
    first, *rest = map(str, terms[0].children)
    if first in board.places and rest and len(rest[0]) > 3:
        return True
    return [term.data for term in terms] == ["amount", "less"] and str(_amount(terms[0])) in board.places


def _balance(place: str, terms: list[Tree[Any]], total: Tree[Token] | None, attack: bool) -> Balance:
    def sum_of(rule: str) -> int:
        return sum(_amount(term.children[-1]) for term in terms if term.data == rule)

    fresh = sum(_amount(term) for term in terms if term.data == "amount") - sum_of("less")
    marked = any(term.data == "spent" for term in terms)
    return Balance(
        place,
        fresh,
        sum_of("spent") if marked else None,
        _amount(total) if total else None,
        "closing" if marked or attack or total or len(terms) > 1 else None,
    )


def _place(board: Board, tree: Tree[Token]) -> str:
    first, *rest = map(str, tree.children)
    typed = " ".join([first, *rest])
    if not (first[0].isdigit() and rest) or board.place_names.find(typed):
        return spelling.place(board, typed)
    numbered, named = spelling.place(board, first), spelling.place(board, " ".join(rest))
    if numbered != named:
        raise misread("ambiguous_place", name=typed, meant=[numbered, named])
    return numbered


def _faction(board: Board, words: list[Any]) -> str:
    return spelling.faction(board, " ".join(words))


def _amount(tree: Tree[Token]) -> int:
    return in_thousands(" ".join(map(str, tree.children)))
