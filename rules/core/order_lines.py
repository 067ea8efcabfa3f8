"""Reading sheets that hold one order a line, each judged after those above it."""

import re
from collections.abc import Callable
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer, Tree, UnexpectedInput

from rules.core.board import Board
from rules.core.misread import Misread as Misread
from rules.core.misread import misread
from rules.core.numerals import refuse_long_numbers
from rules.core.orders import Line, O, Problem, Severity
from rules.core.sheet_lines import SheetLine, SheetStyle, sheet_lines
from rules.core.spelling import Kind as Kind
from rules.core.spelling import identify as identify
from rules.core.spelling import is_name
from rules.core.turns import Illegal

_ARROW = re.compile(r" ?(?:[-=]+>|→| - ) ?")
_TITLE_WORD = r"\b(?:orders?|turn|round|moves|заповеди|ход|рунд|приказы|раунд)\b"
_TITLE = re.compile(rf"{_TITLE_WORD}|:$", re.IGNORECASE)
_LABEL = re.compile(rf"^(?:my |мой |моят )?{_TITLE_WORD}(?: #?\d+)?: (?=\S)", re.IGNORECASE)
_SMALL_TALK = re.compile(r'^(?:I|we|я|аз) |"', re.IGNORECASE)
_STYLE = SheetStyle(rewrites=((_LABEL, ""), (_SMALL_TALK, ""), (_ARROW, " > ")), closing_marks=".;!")
_LONGEST_LINE = 2000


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

    def read(line: SheetLine) -> Line[O]:
        if line.may_be_title and _is_title(package, board, line.text):
            return line.read_as()
        return judged(line.parsed(lambda text: map(build, _trees(package, text))), judge)

    return tuple(map(read, sheet_lines(text, _STYLE)))


def judged(line: Line[O], judge: Callable[[O], None], *, go_on: bool = False) -> Line[O]:
    """Without the orders for which `judge` raises `Illegal`: nor the rest of the line, unless to `go_on`."""
    orders, problems = [], list(line.problems)
    for order in line.orders:
        try:
            judge(order)
            orders.append(order)
        except Illegal as illegal:
            problems.append(Problem(Severity.ILLEGAL, illegal.cause, illegal.clause))
            if not go_on:
                break
    return line.but(orders=tuple(orders), problems=tuple(problem for problem, _ in groupby(problems)))


def _is_title(package: str, board: Board | None, line: str) -> bool:
    """A line that starts like an order, or names a place, is a mistyped order whatever else it holds."""
    if len(line) > _LONGEST_LINE or _opens_with_keyword(package, line):
        return False
    if board is None:
        return bool(_TITLE.search(line))
    words = re.findall(r"[^\W\d]+", line)
    if any(is_name(board, "place", name) for name in (*words, *map(" ".join, pairwise(words)))):
        return False
    return bool(_TITLE.search(line) or board.faction_names.find(line))


def _opens_with_keyword(package: str, line: str) -> bool:
    try:
        return next(_parser(package).parse_interactive(line).iter_parse()).type != "WORD"
    except (UnexpectedInput, StopIteration):
        return False


def _trees(package: str, line: str) -> list[Tree[Any]]:
    """One for each order."""
    refuse_long_numbers(line)
    unreadable = misread("unreadable")
    if len(line) > _LONGEST_LINE:
        raise unreadable
    try:
        tree: Tree[Any] = _parser(package).parse(line)
    except UnexpectedInput as error:
        raise unreadable from error
    return tree.children if tree.data == "several" else [tree]
