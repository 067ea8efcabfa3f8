"""What each word and name can mean: the vocabulary, and the places and nations of a map."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate, product
from pathlib import Path
from typing import NamedTuple

from rules.core.board import Board
from rules.core.latin import Cyrillic, is_cyrillic
from rules.core.names import key
from rules.diplomacy3.model.figures import OwnNames
from rules.diplomacy3.orders.kind_names import inflected
from rules.diplomacy3.orders.parse.declension import declined, root, roots_of_adjective, with_article

Meanings = Mapping[str, str]  # each terminal with its value, the likeliest first
NAMESAKES = "NAMESAKES"  # the terminal of a name that several places, or several nations, share
LOCAL = "LOCAL"  # the terminal of a city's adjective, as in «берлинската пехота»
_PIECE = re.compile(r"[^\W\d_]+|\d+")
_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[-. ']{0,2}(?:[^\W\d_]+|\d+))*")
_WATERS = re.compile(r"(?i) (?:sea|море|залив)$")
_MOST_REMEMBERED = 20_000  # words of one map
_AS_TYPED = str.maketrans("чшь", "46'")


class Entry(NamedTuple):
    spelling: str
    terminal: str
    value: str


def _spellings(pattern: str) -> Iterator[str]:
    """`a(b|c)` gives ab and ac, and so does `a{x}` if the endings named x are `b|c`."""
    endings = _sections("synonyms.toml")["endings"]
    pattern = re.sub(r"\{(\w+)\}", lambda name: f"({endings[name[1]]})", pattern)
    choices = (part.split("|") for part in re.split(r"[()]", pattern.strip()))
    return map("".join, product(*choices))


@cache
def _sections(file: str = "vocabulary.toml") -> Mapping[str, Mapping[str, str]]:
    return tomllib.loads(Path(__file__).with_name(file).read_text("utf-8"))


@cache
def verbs() -> frozenset[str]:
    """The terminals that make a sentence an order."""
    return frozenset(_sections()["verbs"])


@cache
def vocabulary() -> tuple[Entry, ...]:
    return tuple(
        Entry(spelling, *name.partition(".")[::2])
        for file in ("vocabulary.toml", "synonyms.toml")
        for title, section in _sections(file).items()
        if title != "endings"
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


def _peoples(board: Board) -> Iterator[Entry]:
    """The Turks, or «австрийските»."""
    for id_, patterns in _sections("nations.toml")["nations"].items():
        for pattern in patterns.split(",") if id_ in board.factions else ():
            yield from (Entry(spelling, "NATION", id_) for spelling in _spellings(pattern))


def _short_seas(board: Board) -> Iterator[Entry]:
    """The Baltic, or «Егейско»."""
    for id_ in sorted(board.seas):
        for name in board.places[id_].names.values():
            short = _WATERS.sub("", name)
            if short != name and short != "North":
                yield Entry(short, "PLACE", id_)
                yield from (Entry(_WATERS.sub("", form), "PLACE", id_) for form in with_article(name))


def _declined(board: Board) -> Iterator[Entry]:
    for terminal, named in (("NATION", board.factions), ("PLACE", board.places)):
        for id_, thing in named.items():
            aliases = filter(is_cyrillic, getattr(thing, "aliases", ()))
            for name in filter(str.strip, (thing.names.get("ru", ""), *aliases)):
                yield from (Entry(form, terminal, id_) for form in dict.fromkeys(declined(name)))
            yield from (Entry(form, terminal, id_) for form in with_article(thing.names.get("bg", "")))
    for entry in _other_names(board):
        if "а" <= entry.spelling[-1] <= "я":
            yield from (entry._replace(spelling=form) for form in declined(entry.spelling))


def _inflected_kinds(own_names: OwnNames) -> Iterator[Entry]:
    return (Entry(form, "KIND", kind.value) for kind, names in own_names for form in inflected(*names))


class Lexicon:
    """A spelling is looked up as it stands, and failing that without its accents and script."""

    def __init__(self, board: Board, own_names: OwnNames = ()) -> None:
        names = tuple(_names(board))
        own_kinds = [Entry(name, "KIND", kind.value) for kind, spelt in own_names for name in spelt]
        self.board = board
        self._looked_up: dict[str, tuple[str, Meanings]] = {}
        self.names = (*names, *_shared_endings(names), *_other_names(board))
        self.exact: dict[str, Meanings] = {}
        self.loose: dict[str, Meanings] = {}
        self.phrases: dict[str, Meanings] = {}  # the loose spellings of several words
        self.keys: dict[str, str] = {}
        self.beginnings: set[str] = set()  # of spellings with several words
        for spelling, terminal, value in (*self.names, *vocabulary(), *own_kinds):
            keys = _piece_keys(spelling)
            self.keys[spelling] = "".join(keys)
            self.beginnings.update(accumulate(keys[:-1]))
            _add(self.exact, spelling.casefold(), terminal, value)
            _add(self.loose, self.keys[spelling], terminal, value)
            if len(keys) > 1:
                _add(self.phrases, self.keys[spelling], terminal, value)
        forms = (*_declined(board), *_peoples(board), *_short_seas(board), *_inflected_kinds(own_names))
        for spelling, terminal, value in forms:
            self.exact.setdefault(spelling.casefold(), {terminal: value})
            self.exact.setdefault(spelling.casefold().replace("ё", "е"), {terminal: value})
            if not spelling.isalpha():
                keys = _piece_keys(spelling)
                self.beginnings.update(accumulate(keys[:-1]))
                self.loose.setdefault("".join(keys), {terminal: value})
                self.phrases.setdefault("".join(keys), {terminal: value})
        odd = {name.spelling for name in names if not _PLAIN_NAME.fullmatch(name.spelling)}
        odd = {name for name in odd if _PIECE.search(name) and not name.isdigit()}
        either = "|".join(map(re.escape, sorted(odd, key=len, reverse=True)))
        # Names that cannot be told word by word, such as "7 Hills" or "Congo (East)".
        self.odd_names = re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.IGNORECASE) if odd else None
        self.numbered = any(name.spelling.isdigit() for name in names)

    def look_up(self, word: str) -> tuple[str, Meanings]:
        """One word's key, by which it may be a part of a longer name, and what it means alone."""
        if not (found := self._looked_up.get(word)):
            if len(self._looked_up) > _MOST_REMEMBERED:
                self._looked_up.clear()
            loose, meanings = self._look_up(word.casefold())
            if (
                len(meanings) > 1
                and word.islower()
                and "FILLER" not in meanings
                and word not in self.board.places
            ):
                # On a map with a place called From, "from" is first of all the word.
                meanings = dict(sorted(meanings.items(), key=lambda meaning: meaning[0] == "PLACE"))
            found = self._looked_up[word] = loose, meanings
        return found

    def _look_up(self, word: str) -> tuple[str, Meanings]:
        loose = key(word) if not (word.isascii() and word.isalpha()) else word
        if meanings := self.exact.get(word) or self.loose.get(loose):
            return loose, meanings
        if loose not in self._latin_pieces and (spelt := self.cyrillic.spelt(word.translate(_AS_TYPED))):
            likeliest = next((each for each in spelt if each in self.exact), spelt[0])
            return key(likeliest), self.exact.get(likeliest, {})
        local = (self._roots.get(stem, "") for stem in roots_of_adjective(word))
        return loose, {LOCAL: place} if (place := next(filter(None, local), "")) else {}

    @cached_property
    def _pieces(self) -> frozenset[str]:
        return frozenset(piece for spelling in self.exact for piece in _PIECE.findall(spelling))

    @cached_property
    def _latin_pieces(self) -> frozenset[str]:
        return frozenset(piece for piece in self._pieces if piece.isascii())

    @cached_property
    def cyrillic(self) -> Cyrillic:
        return Cyrillic(sorted(self._pieces))

    @cached_property
    def _roots(self) -> Mapping[str, str]:
        """Empty where two cities share one."""
        roots: dict[str, str] = {}
        for spelling, terminal, id_ in self.names:
            if terminal == "PLACE" and is_cyrillic(spelling):
                roots[root(spelling)] = id_ if roots.get(root(spelling), id_) == id_ else ""
        return roots


@lru_cache(maxsize=32_768)
def _piece_keys(spelling: str) -> tuple[str, ...]:
    """Kept, since every map shares the vocabulary."""
    return tuple(map(key, _PIECE.findall(spelling)))


def _add(table: dict[str, Meanings], spelling: str, terminal: str, value: str) -> None:
    known = table.get(spelling, {})
    if known.get(terminal, value) != value and terminal in ("PLACE", "NATION"):
        table[spelling] = {NAMESAKES: terminal}
    elif terminal not in known and NAMESAKES not in known:
        table[spelling] = {**known, terminal: value}


@lru_cache(maxsize=32)
def _lexicon(board: Board, own_names: OwnNames) -> Lexicon:
    return Lexicon(board, own_names)


def lexicon(board: Board, own_names: OwnNames = ()) -> Lexicon:
    return _lexicon(board, own_names)
