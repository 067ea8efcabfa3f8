"""What each word and name can mean: the vocabulary, and the places and nations of a map."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, product
from pathlib import Path
from typing import NamedTuple

from rules.core.board import Board
from rules.core.names import key
from rules.diplomacy3.orders.parse.declension import declined

Meanings = Mapping[str, str]  # each terminal with its value, the likeliest first
NAMESAKES = "NAMESAKES"  # the terminal of a name that several places, or several nations, share
_PIECE = re.compile(r"[^\W\d_]+|\d+")


class Entry(NamedTuple):
    spelling: str
    terminal: str
    value: str


def _spellings(pattern: str) -> Iterator[str]:
    """`a(b|c)` gives ab and ac."""
    choices = (part.split("|") for part in re.split(r"[()]", pattern.strip()))
    return map("".join, product(*choices))


@cache
def _sections(file: str = "vocabulary.toml") -> Mapping[str, Mapping[str, str]]:
    return tomllib.loads(Path(__file__).with_name(file).read_text("utf-8"))


def verbs() -> Iterable[str]:
    """The terminals that make a sentence an order."""
    return _sections()["verbs"].keys()


@cache
def vocabulary() -> tuple[Entry, ...]:
    return tuple(
        Entry(spelling, *name.partition(".")[::2])
        for section in _sections().values()
        for name, patterns in section.items()
        for pattern in patterns.split(",")
        for spelling in _spellings(pattern)
    )


def _names(board: Board) -> Iterator[Entry]:
    for id_, banner in board.factions.items():
        for name in (*banner.names.values(), *banner.aliases, id_):
            yield Entry(name, "NATION", id_)
    for id_, place in board.places.items():
        for name in (*place.names.values(), id_):
            yield Entry(name, "PLACE", id_)


def _other_names(board: Board) -> list[Entry]:
    """Breslau for Wroclaw. A name that the map itself uses keeps its meaning."""
    return [
        Entry(name, "PLACE", id_)
        for script in _sections("other_names.toml").values()
        for id_, names in script.items()
        for name in names.split(", ")
        if id_ in board.places and not (board.place_names.find(name) or board.faction_names.find(name))
    ]


def _shared_endings(names: Sequence[Entry]) -> list[Entry]:
    """The Black Sea is no place, but either of two: a player is asked which."""
    long = [entry for entry in names if entry.spelling.count(" ") > 1]
    endings = [entry._replace(spelling=entry.spelling.partition(" ")[2]) for entry in long]
    counts = Counter(entry.spelling for entry in set(endings))
    taken = {entry.spelling for entry in names}
    return [entry for entry in endings if counts[entry.spelling] > 1 and entry.spelling not in taken]


def _declined(board: Board) -> Iterator[Entry]:
    for terminal, named in (("NATION", board.factions), ("PLACE", board.places)):
        for id_, thing in named.items():
            if name := thing.names.get("ru", "").strip():
                yield from (Entry(form, terminal, id_) for form in dict.fromkeys(declined(name)))
    for entry in _other_names(board):
        if "а" <= entry.spelling[-1] <= "я":
            yield from (entry._replace(spelling=form) for form in declined(entry.spelling))


class Lexicon:
    """A spelling is looked up as it stands, and failing that without its accents and script."""

    def __init__(self, board: Board) -> None:
        names = tuple(_names(board))
        self.names = (*names, *_shared_endings(names), *_other_names(board))
        self.exact: dict[str, Meanings] = {}
        self.loose: dict[str, Meanings] = {}
        self.keys: dict[str, str] = {}
        self.beginnings: set[str] = set()  # of spellings with several words
        for spelling, terminal, value in (*self.names, *vocabulary()):
            keys = [key(piece) for piece in _PIECE.findall(spelling)]
            self.keys[spelling] = "".join(keys)
            self.beginnings.update(accumulate(keys[:-1]))
            _add(self.exact, spelling.casefold(), terminal, value)
            _add(self.loose, self.keys[spelling], terminal, value)
        for spelling, terminal, value in _declined(board):
            self.exact.setdefault(spelling.casefold(), {terminal: value})
            if not spelling.isalpha():
                keys = [key(piece) for piece in _PIECE.findall(spelling)]
                self.beginnings.update(accumulate(keys[:-1]))
                self.loose.setdefault("".join(keys), {terminal: value})


def _add(table: dict[str, Meanings], spelling: str, terminal: str, value: str) -> None:
    known = table.get(spelling, {})
    if known.get(terminal, value) != value and terminal in ("PLACE", "NATION"):
        table[spelling] = {NAMESAKES: terminal}
    elif terminal not in known and NAMESAKES not in known:
        table[spelling] = {**known, terminal: value}


@lru_cache(maxsize=32)
def lexicon(board: Board) -> Lexicon:
    return Lexicon(board)
