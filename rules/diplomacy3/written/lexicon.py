"""What each word and name can mean: the vocabulary, and the places and nations of a map."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import accumulate, product
from pathlib import Path
from typing import NamedTuple

from lark import Token

from rules.core.board import Board
from rules.core.names import key

Meanings = tuple[Token, ...]  # the likeliest first
PIECE = re.compile(r"[^\W\d_]+|\d+")


class Entry(NamedTuple):
    spelling: str
    meaning: Token


def _spellings(pattern: str) -> Iterator[str]:
    """`a(b|c)` gives ab and ac."""
    choices = (part.split("|") for part in re.split(r"[()]", pattern.strip()))
    return map("".join, product(*choices))


@cache
def _sections() -> Mapping[str, Mapping[str, str]]:
    return tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text("utf-8"))


def verbs() -> Iterable[str]:
    """The terminals that make a sentence an order."""
    return _sections()["verbs"].keys()


@cache
def vocabulary() -> tuple[Entry, ...]:
    return tuple(
        Entry(spelling, Token(*name.partition(".")[::2]))
        for section in _sections().values()
        for name, patterns in section.items()
        for pattern in patterns.split(",")
        for spelling in _spellings(pattern)
    )


def _names(board: Board) -> Iterator[Entry]:
    for id_, banner in board.factions.items():
        for name in (*banner.names.values(), *banner.aliases, id_):
            yield Entry(name, Token("NATION", id_))
    for id_, place in board.places.items():
        for name in (*place.names.values(), id_):
            yield Entry(name, Token("PLACE", id_))


class Lexicon:
    """A spelling is looked up as it stands, and failing that without its accents and script."""

    def __init__(self, board: Board) -> None:
        self.names = tuple(_names(board))
        self.exact: dict[str, Meanings] = {}
        self.loose: dict[str, Meanings] = {}
        self.keys: dict[str, str] = {}
        self.beginnings: set[str] = set()  # of spellings with several words
        for spelling, meaning in (*self.names, *vocabulary()):
            keys = [key(piece) for piece in PIECE.findall(spelling)]
            self.keys[spelling] = "".join(keys)
            self.beginnings.update(accumulate(keys[:-1]))
            _add(self.exact, spelling.casefold(), meaning)
            _add(self.loose, self.keys[spelling], meaning)


def _add(table: dict[str, Meanings], spelling: str, meaning: Token) -> None:
    known = table.get(spelling, ())
    if meaning not in known:
        table[spelling] = (*known, meaning)


@lru_cache(maxsize=32)
def lexicon(board: Board) -> Lexicon:
    return Lexicon(board)
