"""Reading sheets that hold one order a line, each judged after those above it."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, Tree, UnexpectedInput

from rules.core import terms
from rules.core.board import Board
from rules.core.clues import Clue, Grammar
from rules.core.misread import Misread as Misread
from rules.core.misread import misread
from rules.core.numerals import refuse_long_numbers
from rules.core.orders import Line, O, Problem, Severity
from rules.core.phrasebook import phrasebook
from rules.core.sheet_lines import SheetLine, SheetStyle, sheet_lines
from rules.core.spelling import Kind as Kind
from rules.core.spelling import identify as identify
from rules.core.spelling import is_name, sealings, unsealed
from rules.core.turns import Illegal

_ARROW = re.compile(r" ?(?:[-=]+>|→| - ) ?")
_TITLE_WORD = r"\b(?:orders?|turn|round|moves|заповеди|ход|рунд|приказы|раунд)\b"
_TITLE = re.compile(rf"{_TITLE_WORD}|:$", re.IGNORECASE)
_LABEL = re.compile(rf"^(?:my |мой |моят )?{_TITLE_WORD}(?: #?\d+)?: (?=\S)", re.IGNORECASE)
_SMALL_TALK = re.compile(r'^(?:I|we|я|аз) |"', re.IGNORECASE)
_STYLE = SheetStyle(rewrites=((_LABEL, ""), (_SMALL_TALK, ""), (_ARROW, " > ")), closing_marks=".;!")
_LONGEST_LINE = 2000
_MOST_MENDS = 3  # of one line


class FreeWording(NamedTuple):
    """How a game reads a line that its grammar does not take."""

    vocabulary: Path
    trees: Callable[[Sequence[terms.Term]], list[Tree[Any]]]  # as the grammar would give them
    verify: Callable[[Tree[Any]], object]  # raises `Misread` where `build` would; neither changes the tree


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
    wording: FreeWording | None = None,
) -> tuple[Line[O], ...]:
    """The package's `grammar.lark` parses a line, `build` makes each order, and `judge` may raise `Illegal`.

    A rule named `several` holds several orders. With the `board`, titles are told from orders by their names.
    The ruleset words the cause `unreadable`.
    """
    if not text:
        return ()
    if board and wording:
        trees = partial(_worded_trees, package, board, wording)
        clues = partial(terms.clues, board, phrasebook(wording.vocabulary))
        grammar = Grammar(clues, lambda line: _is_understood(trees, line))
    else:
        trees = partial(_trees, package)
        grammar = Grammar(partial(_clues, package), lambda line: _has_keywords_only(package, line))

    def read(line: SheetLine) -> Line[O]:
        if (
            line.may_be_title
            and _is_title(package, board, line.text)
            and not (wording and grammar.reads(line.text))
        ):
            return line.read_as()
        return judged(line.parsed(lambda text: map(build, trees(text))), judge)

    return tuple(map(read, sheet_lines(text, _STYLE, grammar)))


def _is_understood(trees: Callable[[str], object], line: str) -> bool:
    try:
        trees(line)
    except Misread as fault:
        return fault.cause.code in (
            "ambiguous_source",
            "source_missing",
        )  # the position is no matter of words
    return True


def _clues(package: str, line: str) -> Clue:
    """All that a grammar without a vocabulary can tell."""
    figure = Clue.FIGURE if any(map(str.isdigit, line)) else Clue.NONE
    return figure | (
        Clue.VERB if any(_opens_with_keyword(package, word) for word in line.split()) else Clue.NONE
    )


def _has_keywords_only(package: str, line: str) -> bool:
    """A grammar takes any words for a name, "Paris if he agrees" too, so only single ones are trusted."""
    try:
        return all(" " not in value for tree in _trees(package, line) for value in tree.scan_values(_is_text))
    except Misread:
        return False


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _worded_trees(
    package: str, board: Board, wording: FreeWording, line: str, mends: int = 0
) -> list[Tree[Any]]:
    """A mend is offered only if the line then reads, and several misspellings are mended at once."""
    try:
        return _by_grammar_or_freely(package, board, wording, line)
    except Misread as fault:
        if not fault.mend or mends == _MOST_MENDS or (mended := fault.mended(line)) == line:
            raise Misread(fault.problem) from None
        try:
            _worded_trees(package, board, wording, mended, mends + 1)
        except Misread as further:
            mended = further.mended(mended)
        raise Misread(fault.problem, (line, mended) if mended else None) from None


def _by_grammar_or_freely(package: str, board: Board, wording: FreeWording, line: str) -> list[Tree[Any]]:
    refuse_long_numbers(line)
    if len(line) > _LONGEST_LINE:
        raise misread("unreadable")
    first = _verified(package, wording, line)
    if not isinstance(first, Misread):
        return first
    book = phrasebook(wording.vocabulary)
    if first.mend and _is_about_a_name(first) and not book.find(first.mend[0]):
        raise first
    for sealed in sealings(board, line):
        if not isinstance(trees := _verified(package, wording, sealed), Misread):
            return trees
    row = terms.terms(board, book, unsealed(line))
    if not any(term.meanings and not term.is_a("filler", "and") for term in row):
        raise misread("unreadable")
    if not all(term.meanings for term in row) and not first.mend and _is_about_a_name(first):
        raise first
    terms.refuse_unknown(board, book, row)
    trees = wording.trees(row)
    for tree in trees:
        wording.verify(tree)
    return trees


def _verified(package: str, wording: FreeWording, line: str) -> list[Tree[Any]] | Misread:
    try:
        trees = list(_kept_trees(package, line))
        for tree in trees:
            wording.verify(tree)
    except Misread as fault:
        return fault
    return trees


def _is_about_a_name(fault: Misread) -> bool:
    """Not if the grammar took other words for a part of the name: mending that would drop them."""
    words = len(str(fault.cause.values.get("name", "")).split())
    return words == len(fault.mend[1].split()) if fault.mend else words == 1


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


@lru_cache(maxsize=2048)
def _kept_trees(package: str, line: str) -> Sequence[Tree[Any]]:
    """The front end and the reader both ask for a line, and so does every later check of its sheet."""
    return _trees(package, line)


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
