"""Reading sheets that hold one order a line, each judged after those above it."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from lark import Lark, Token, Transformer, Tree, UnexpectedInput
from rapidfuzz import process

from rules.core.board import Board
from rules.core.markup import unmarked
from rules.core.names import Names, stem
from rules.core.orders import MAX_DIGITS, Line, O, Problem, Severity, numbered
from rules.core.records import cause
from rules.core.turns import Illegal

Kind = Literal["place", "faction", "region"]
_COMMENT = re.compile(r"(?:^| )(?:#|//).*")
_ARROW = re.compile(r" ?(?:[-=]+>|→| - ) ?")
_TITLE_WORD = r"\b(?:orders?|turn|round|moves|заповеди|ход|рунд|приказы|раунд)\b"
_TITLE = re.compile(rf"{_TITLE_WORD}|:$", re.IGNORECASE)
_LABEL = re.compile(rf"^(?:my |мой |моят )?{_TITLE_WORD}(?: #?\d+)?: (?=\S)", re.IGNORECASE)
_SMALL_TALK = re.compile(r'^(?:I|we|я|аз) |"', re.IGNORECASE)
_LONG_NUMBER = re.compile(rf"\d{{{MAX_DIGITS + 1}}}")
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
    """The grammar is in the package's `orders/`, or at the top of a package that has no folders."""
    top = Path(__file__).parents[1] / package
    in_folder = top / "orders" / "grammar.lark"
    grammar = (in_folder if in_folder.exists() else top / "grammar.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", transformer=_Leaves(), g_regex_flags=re.IGNORECASE)


@lru_cache(maxsize=64)
def _index(board: Board, kind: Kind) -> tuple[dict[str, tuple[str, ...]], Names, Names]:
    if kind == "place":
        spellings = {id_: (*place.names.values(),) for id_, place in board.places.items()}
    else:
        banners = board.factions if kind == "faction" else board.regions
        spellings = {id_: (*banner.names.values(), *banner.aliases) for id_, banner in banners.items()}
    return spellings, Names(spellings), Names({id_: map(stem, names) for id_, names in spellings.items()})


def identify(board: Board, kind: Kind, typed: str) -> str:
    """The id that a name means. A ruleset whose orders name regions words those three causes itself."""
    spellings, names, stems = _index(board, kind)
    found = names.find(typed) or stems.find(stem(typed))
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
    package: str,
    text: str,
    build: Callable[[Tree[Any]], O],
    judge: Callable[[O], None],
    board: Board | None = None,
) -> tuple[Line[O], ...]:
    """The package's `grammar.lark` parses a line, `build` makes each order, and `judge` may raise `Illegal`.

    A rule named `several` holds several orders. With the `board`, titles are told from orders by their names.
    The ruleset words the cause `unreadable`.
    """

    def read(number: int, typed: str, *, on_top: bool) -> Line[O]:
        plain = _plain(typed)
        if not plain or (on_top and _is_title(package, board, plain)):
            return Line(number, typed)
        try:
            orders = list(map(build, _trees(package, plain)))
        except Misread as misread:
            mended = plain.replace(*misread.mend, 1) if misread.mend else ""
            return Line(number, typed, problems=(misread.problem.but(suggestion=mended),))
        for standing, order in enumerate(orders):
            try:
                judge(order)
            except Illegal as illegal:
                refusal = Problem(Severity.ILLEGAL, illegal.cause, illegal.clause)
                return Line(number, typed, tuple(orders[:standing]), (refusal,))
        return Line(number, typed, tuple(orders))

    # A title needs something under it: "finish turn" alone is a mistyped order.
    lines = list(numbered(text))
    return tuple(read(*line, on_top=line is lines[0] and len(lines) > 1) for line in lines)


def _plain(typed: str) -> str:
    line = _SMALL_TALK.sub("", _LABEL.sub("", _COMMENT.sub("", unmarked(typed))))
    return _ARROW.sub(" > ", line).rstrip(".;! ")


def _is_title(package: str, board: Board | None, line: str) -> bool:
    """A line that starts like an order, or names a place, is a mistyped order whatever else it holds."""
    if len(line) > _LONGEST_LINE or _opens_with_keyword(package, line):
        return False
    if board is None:
        return bool(_TITLE.search(line))
    words = [stem(word) for word in re.findall(r"[^\W\d]+", line)]
    if any(map(_index(board, "place")[2].find, (*words, *map(" ".join, pairwise(words))))):
        return False
    return bool(_TITLE.search(line) or board.faction_names.find(line))


def _opens_with_keyword(package: str, line: str) -> bool:
    try:
        return next(_parser(package).parse_interactive(line).iter_parse()).type != "WORD"
    except (UnexpectedInput, StopIteration):
        return False


def _trees(package: str, line: str) -> list[Tree[Any]]:
    """One for each order."""
    if _LONG_NUMBER.search(line):
        raise Misread(Problem(Severity.UNREADABLE, cause("number_too_long", limit=MAX_DIGITS)))
    unreadable = Misread(Problem(Severity.UNREADABLE, cause("unreadable")))
    if len(line) > _LONGEST_LINE:
        raise unreadable
    try:
        tree: Tree[Any] = _parser(package).parse(line)
    except UnexpectedInput as error:
        raise unreadable from error
    return tree.children if tree.data == "several" else [tree]
