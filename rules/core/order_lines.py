"""Reading sheets that hold one order a line, each judged after those above it."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from lark import Lark, Token, Transformer, Tree, UnexpectedInput
from rapidfuzz import process

from rules.core.board import Board
from rules.core.names import Names, tidy
from rules.core.orders import MAX_DIGITS, Line, O, Problem, Severity, numbered
from rules.core.records import cause
from rules.core.turns import Illegal

Kind = Literal["place", "faction", "region"]
_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ")
_COMMENT = re.compile(r"(?:^| )(?:#|//).*")
_ARROW = re.compile(r" ?(?:[-=]+>|→| - ) ?")
_TITLE = re.compile(r"\b(?:orders|turn|round|заповеди|ход|рунд|приказы|раунд)\b|:$", re.IGNORECASE)
_LONG_NUMBER = re.compile(rf"\d{{{MAX_DIGITS + 1}}}")
_ENDING = re.compile(r"(?<=\w\w)(?:[иы]м|[ое](?:му?|го)|[аяуюеиыоьй]+)\b")
_LONGEST_LINE = 2000


class Misread(Exception):
    """A line that gives no order. `mend` is a part of it, and what that was probably meant to be."""

    def __init__(self, problem: Problem, mend: tuple[str, str] | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.mend = mend


class _Leaves(Transformer[Token, Any]):
    def name(self, words: list[Token]) -> str:
        return " ".join(words)

    def number(self, digits: list[Token]) -> int:
        return int(digits[0])


@cache
def _parser(package: str) -> Lark:
    grammar = (Path(__file__).parents[1] / package / "grammar.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", transformer=_Leaves(), g_regex_flags=re.IGNORECASE)


def _stem(name: str) -> str:
    """A Russian name without its case endings, so that "из Бразилии" is understood."""
    return _ENDING.sub("", name.lower())


@lru_cache(maxsize=64)
def _index(board: Board, kind: Kind) -> tuple[dict[str, tuple[str, ...]], Names, Names]:
    if kind == "place":
        spellings = {id_: (*place.names.values(),) for id_, place in board.places.items()}
    else:
        banners = board.factions if kind == "faction" else board.regions
        spellings = {id_: (*banner.names.values(), *banner.aliases) for id_, banner in banners.items()}
    return spellings, Names(spellings), Names({id_: map(_stem, names) for id_, names in spellings.items()})


def identify(board: Board, kind: Kind, typed: str) -> str:
    """The id that a name means. A ruleset whose orders name regions words those three causes itself."""
    spellings, names, stems = _index(board, kind)
    found = names.find(typed) or stems.find(_stem(typed))
    if len(found) == 1:
        return found[0]
    if found:
        raise Misread(Problem(Severity.AMBIGUOUS, cause(f"ambiguous_{kind}", name=typed, meant=list(found))))
    if meant := names.suggest(typed):
        nearest = process.extract(typed, spellings[meant] or (meant,), processor=str.lower, limit=1)[0][0]
        problem = Problem(Severity.AMBIGUOUS, cause(f"misspelt_{kind}", name=typed, meant=meant))
        raise Misread(problem, (typed, nearest))
    raise Misread(Problem(Severity.UNREADABLE, cause(f"unknown_{kind}", name=typed)))


def read_lines(
    package: str, text: str, build: Callable[[Tree[Any]], O], judge: Callable[[O], None]
) -> tuple[Line[O], ...]:
    """The package's `grammar.lark` parses a line, `build` makes its order, and `judge` may raise `Illegal`.

    The ruleset words the cause `unreadable`.
    """

    def read(number: int, typed: str, *, on_top: bool) -> Line[O]:
        plain = _plain(typed)
        try:
            if not plain or not (tree := _tree(package, plain, on_top=on_top)):
                return Line(number, typed)
            order = build(tree)
            judge(order)
        except Misread as misread:
            mended = plain.replace(*misread.mend, 1) if misread.mend else ""
            return Line(number, typed, problems=(misread.problem.but(suggestion=mended),))
        except Illegal as illegal:
            return Line(number, typed, problems=(Problem(Severity.ILLEGAL, illegal.cause, illegal.clause),))
        return Line(number, typed, (order,))

    # A title needs something under it: "finish turn" alone is a mistyped order.
    lines = list(numbered(text))
    return tuple(read(*line, on_top=line is lines[0] and len(lines) > 1) for line in lines)


def _plain(typed: str) -> str:
    line = _COMMENT.sub("", _BULLET.sub("", tidy(typed)))
    return _ARROW.sub(" > ", line).rstrip(".;! ")


def _tree(package: str, line: str, *, on_top: bool) -> Tree[Any] | None:
    """None for a title."""
    if _LONG_NUMBER.search(line):
        raise Misread(Problem(Severity.UNREADABLE, cause("number_too_long", limit=MAX_DIGITS)))
    unreadable = Misread(Problem(Severity.UNREADABLE, cause("unreadable")))
    if len(line) > _LONGEST_LINE:
        raise unreadable
    try:
        return _parser(package).parse(line)
    except UnexpectedInput as error:
        # A line that starts like an order is a mistyped order, whatever else it holds.
        if on_top and error.pos_in_stream == 0 and _TITLE.search(line):
            return None
        raise unreadable from error
