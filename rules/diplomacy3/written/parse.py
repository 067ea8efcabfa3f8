"""From the words of a line to its statements, by `grammar.lark`.

The grammar sees only a line's shape: the terminals that its words can be. Most lines of a game share a few
dozen shapes, so each shape is parsed once.
"""

from collections.abc import Container, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedToken

from rules.diplomacy3.written.scan import Word

Shape = tuple[tuple[str, ...], ...]


class Statement(NamedTuple):
    """A rule of the grammar, with its phrases, or the values of its words."""

    rule: str
    parts: list[Any]


class Stuck(Exception):
    """The grammar cannot take the word with this index; past the last word, the line ends too soon."""

    def __init__(self, index: int, expected: frozenset[str]) -> None:
        super().__init__(index, expected)
        self.index = index
        self.expected = expected


def parse(scanned: Sequence[Word]) -> list[Statement]:
    tree = _parse_shape(tuple([tuple(word.meanings) for word in scanned]))
    return _filled(tree, scanned).parts


def _filled(tree: Tree[Token], scanned: Sequence[Word]) -> Statement:
    parts = [
        _filled(part, scanned) if isinstance(part, Tree) else scanned[part.value].meanings[part.type]
        for part in tree.children
    ]
    return Statement(str(tree.data), parts)


@cache
def _grammar() -> Lark:
    source = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    return Lark(source, parser="lalr", lexer="basic", maybe_placeholders=False)


@lru_cache(maxsize=1024)
def _parse_shape(shape: Shape) -> Tree[Token]:
    """Each token's value is the index of its word."""
    parser = _grammar().parse_interactive()
    for index, terminals in enumerate((*shape, ("$END",))):
        terminal = _fitting(terminals, parser.choices())  # type: ignore[no-untyped-call]
        try:
            if terminal != "FILLER":
                tree: Tree[Token] = parser.feed_token(Token(terminal, index))
        except UnexpectedToken as error:
            raise Stuck(index, frozenset(error.expected)) from None
    return tree


def _fitting(terminals: Sequence[str], expected: Container[str]) -> str:
    """The first of a word's meanings that can come next."""
    return next(
        (terminal for terminal in terminals if terminal in expected or terminal == "FILLER"), "UNKNOWN"
    )
