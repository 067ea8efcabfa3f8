"""From the words of a line to its statements, by `grammar.lark`."""

from collections.abc import Container, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken

from rules.diplomacy3.written.problems import Unreadable
from rules.diplomacy3.written.scan import Word

Statement = Tree[Any]
_END = Token("$END", "")


class Stuck(Exception):
    """The grammar cannot take the word with this index; past the last word, the line ends too soon."""

    def __init__(self, index: int, expected: frozenset[str]) -> None:
        super().__init__(index, expected)
        self.index = index
        self.expected = expected


@cache
def _grammar() -> Lark:
    source = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    return Lark(source, parser="lalr", lexer="basic", maybe_placeholders=False)


def parse(text: str, words: Sequence[Word]) -> list[Statement]:
    parser = _grammar().parse_interactive()
    for index, word in enumerate((*words, Word(len(text), len(text), (_END,)))):
        expected = parser.choices()
        token = word.meanings[0] if len(word.meanings) == 1 else _fitting(text, word, expected)
        try:
            if token.type != "FILLER":
                tree = parser.feed_token(token)
        except UnexpectedToken as error:
            raise Stuck(index, frozenset(error.expected)) from None
    statements: list[Statement] = tree.children
    return statements


def _fitting(text: str, word: Word, expected: Container[str]) -> Token:
    """The first of a word's meanings that can come next."""
    for meaning in word.meanings:
        if meaning.type in expected or meaning.type == "FILLER":
            _check_one_name(text, word, meaning)
            return meaning
    return Token("UNKNOWN", "")


def _check_one_name(text: str, word: Word, meaning: Token) -> None:
    if code := {"PLACE": "ambiguous_place", "NATION": "ambiguous_faction"}.get(meaning.type):
        namesakes = [other.value for other in word.meanings if other.type == meaning.type]
        if len(namesakes) > 1:
            raise Unreadable(code, name=text[word.start : word.end], meant=namesakes)
