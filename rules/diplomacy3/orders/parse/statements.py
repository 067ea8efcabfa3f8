"""From the words of a line to its statements, by `grammar.lark`.

The grammar sees only a line's shape: the terminals that its words can be. Most lines of a game share a few
dozen shapes, so each shape is parsed once.
"""

from collections.abc import Container, Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken

from rules.core.records import Record
from rules.diplomacy3.orders.parse.lexicon import Meanings, verbs
from rules.diplomacy3.orders.parse.scan import Word

Shape = tuple[tuple[str, ...], ...]
Blank = tuple[int, str]  # the index of a word, and the terminal that it was taken for
_UNITS = frozenset({"_ARMY", "_NAVY", "_FLEET"})
_OPENERS = _UNITS.union(verbs(), ("_GARRISON", "FLEET_NAME", "ORDINAL", "KIND"))
_ROMAN_ONE = ("ORDINAL", "FILLER")  # or the pronoun "I", or a transliterated "и"


class Statement(Record, frozen=True):
    """A rule of the grammar, with its phrases, or the values of its words."""

    rule: str
    parts: list[Any]


class Stuck(Exception):
    """The grammar cannot take the word with this index; past the last word, the line ends too soon."""

    def __init__(self, index: int, expected: frozenset[str]) -> None:
        super().__init__(index, expected)
        self.index = index
        self.expected = expected


def parse(
    scanned: Sequence[Word], pauses: frozenset[int] = frozenset(), shape: Shape | None = None
) -> list[Statement]:
    """A word that cannot go on with its sentence begins another, if its index is among the `pauses`."""
    meanings = [word.meanings for word in scanned]
    blanks = _outcome(shape or tuple(map(tuple, meanings)), pauses)
    if isinstance(blanks, tuple):
        raise Stuck(*blanks)
    return _filled(blanks, meanings)


def _filled(blanks: Iterable[Statement | Blank], meanings: Sequence[Meanings]) -> list[Any]:
    parts: list[Any] = []
    for part in blanks:
        if isinstance(part, tuple):
            index, terminal = part
            parts.append(meanings[index][terminal])
        else:
            parts.append(Statement(part.rule, _filled(part.parts, meanings)))
    return parts


def _blanks(tree: Tree[Token]) -> list[Statement | Blank]:
    return [
        Statement(str(part.data), _blanks(part)) if isinstance(part, Tree) else (part.value, part.type)
        for part in tree.children
    ]


@cache
def _grammar() -> Lark:
    source = (Path(__file__).parents[1] / "grammar.lark").read_text("utf-8")
    return Lark(source, parser="lalr", lexer="basic", maybe_placeholders=False)


@lru_cache(maxsize=2048)
def _outcome(shape: Shape, pauses: frozenset[int]) -> list[Statement | Blank] | tuple[int, frozenset[str]]:
    """A shape that does not fit is remembered too, by where it got stuck."""
    try:
        return _parse_shape(shape, pauses)
    except Stuck as stuck:
        return stuck.index, stuck.expected


def _parse_shape(shape: Shape, pauses: frozenset[int]) -> list[Statement | Blank]:
    """The statements, with blanks for the values of their words."""
    parser = _grammar().parse_interactive()

    def feed(index: int, terminals: Sequence[str]) -> Any:
        terminal = _fitting(terminals, parser.choices())  # type: ignore[no-untyped-call]
        try:
            return None if terminal == "FILLER" else parser.feed_token(Token(terminal, index))
        except UnexpectedToken as error:
            raise Stuck(index, frozenset(error.expected)) from None

    for index, terminals in enumerate(shape):
        try:
            if terminals != _ROMAN_ONE or _beside_unit(shape, index):
                feed(index, terminals)
        except Stuck as stuck:
            if index not in pauses or "_STOP" not in stuck.expected or _OPENERS.isdisjoint(terminals):
                raise
            feed(index, ("_STOP",))
            feed(index, terminals)
    return _blanks(feed(len(shape), ("$END",)))


def _beside_unit(shape: Shape, index: int) -> bool:
    return any(_UNITS.intersection(terminals) for terminals in shape[max(index - 1, 0) : index + 2])


def _fitting(terminals: Sequence[str], expected: Container[str]) -> str:
    """The first of a word's meanings that can come next."""
    return next(
        (terminal for terminal in terminals if terminal in expected or terminal == "FILLER"), "UNKNOWN"
    )
