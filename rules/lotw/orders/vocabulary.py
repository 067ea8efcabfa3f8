"""What each word of a sheet means: the words in `data/vocabulary.toml`, and the names of a map."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from anyascii import anyascii

from rules.core import numerals
from rules.core.board import Banner, Board, Place
from rules.core.latin import Cyrillic
from rules.core.names import stem
from rules.core.spelling import called
from rules.core.typos import Typos

Phrase = tuple[str, ...]
LONGEST_WORD = 40


class Meaning(NamedTuple):
    kind: str  # a table of the vocabulary, or "name", or "unknown"
    value: Fraction | None = None  # of a share or a slang number
    places: tuple[str, ...] = ()
    factions: tuple[str, ...] = ()  # «Карфаген» is a place and a faction


def _data(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parents[1] / "data" / f"{name}.toml").read_text("utf-8"))


_FILE = _data("vocabulary")
_ENDINGS = ["", *_FILE.pop("endings").split()]
ORDINAL_ENDINGS = frozenset(_FILE.pop("ordinal_endings").split())
ABBREVIATIONS = frozenset(_FILE.pop("abbreviations").split())
_CASE_ENDINGS = _FILE.pop("case_endings").split()
_ADJECTIVE = re.compile(r"(\w{3,}?)(?:ий|ан)?ск[а-я]{2,3}")  # «лигурийская армия»
_DRAWN_OUT = re.compile(r"([аеиоуыэюя])\1{2,}")  # «в атакууу»
_UNKNOWN = Meaning("unknown")


def _forms(word: str) -> list[str]:
    start, *endings = word.split("/")
    if word.endswith("*"):
        return [word[:-1] + ending for ending in _ENDINGS]
    return [start + ending for ending in endings] if start and endings else [word]


def _phrases(entries: str) -> Iterator[Phrase]:
    for entry in entries.split():
        yield from product(*map(_forms, entry.split("_")))


def _entries() -> Iterator[tuple[str, Meaning]]:
    for table, rows in _FILE.items():
        for name, entries in rows.items():
            if table in ("slang_numbers", "shares"):
                yield entries, Meaning("share" if table == "shares" else "slang", Fraction(name))
            else:
                yield entries, Meaning(name if table == "marks" else table)


# Of two tables that have a word, the earlier wins.
MEANINGS = {phrase: meaning for entries, meaning in [*_entries()][::-1] for phrase in _phrases(entries)}


def _words_of(language: str) -> set[str]:
    return {word for rows in _FILE.values() for phrase in _phrases(rows.get(language, "")) for word in phrase}


@lru_cache(maxsize=1)
def _telling_words() -> tuple[set[str], set[str]]:
    russian, bulgarian = _words_of("ru"), _words_of("bg")
    return russian - bulgarian, (bulgarian - russian) | {"от"}


def language_of(line: str) -> str:
    """For the words that a fix adds."""
    typed = set(numerals.pieces(line))
    russian, bulgarian = (len(typed & telling) for telling in _telling_words())
    return "en" if line.isascii() else "bg" if bulgarian > russian else "ru"


@lru_cache(maxsize=8192)
def _root(word: str) -> str:
    """Without its ending, accents and script."""
    return anyascii(stem(word)).replace("'", "").lower() if word.isalpha() else word


class Lexicon:
    """The vocabulary together with one map's names. Ask it about words in lower case, with е for ё."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._meanings = dict(MEANINGS)
        self._long_names: dict[Phrase, Meaning] = {}  # by roots, since each of their words is declined
        self._name_roots = set[str]()
        for phrase, name in _names(board).items():
            self._name_roots.update((_root("".join(phrase)), anyascii("".join(phrase)).lower()))
            if len(phrase) > 1:
                self._long_names[tuple(map(_root, phrase))] = name
            else:  # a map may call a place "March", and then the word is both
                self._meanings[phrase] = name._replace(kind=MEANINGS.get(phrase, name).kind)
        for phrase, name in _nicknames(board).items():
            known = self._meanings.get(phrase, name)
            self._meanings[phrase] = known._replace(
                places=known.places or name.places, factions=known.factions or name.factions
            )
        self._words = {word for phrase in self._meanings for word in phrase} | numerals.NUMBER_WORDS
        self._phrase_starts = _starts(self._meanings)
        self._name_starts = _starts(self._long_names)
        self.spelt = lru_cache(maxsize=8192)(self._spelt)
        self.word = lru_cache(maxsize=8192)(self._word)

    def _spelt(self, word: str) -> str:
        """The Cyrillic word that Latin letters stand for, or else the word itself."""
        if word in self._words or word[0].isdigit():
            return word
        word = _DRAWN_OUT.sub(r"\1", word)
        if word in self._words or not word.isascii():
            return word
        found = self._cyrillic.spelt(word)
        return next((known for known in found if (known,) in self._meanings), found[0] if found else word)

    def _word(self, word: str) -> Meaning:
        known = self._meanings.get((word,), _UNKNOWN)
        if known.kind != "unknown" or not word.isalpha() or len(word) > LONGEST_WORD:
            return known
        if _root(word) not in self._name_roots:  # spares a misspelt word the slow search
            adjective = _ADJECTIVE.fullmatch(word)
            return self.word(adjective[1]) if adjective and self.word(adjective[1]).places else known
        places, factions = called(self.board, "place", word), called(self.board, "faction", word)
        return Meaning("name", None, places, factions) if places or factions else known

    def at(self, words: Sequence[str], start: int) -> tuple[Meaning, int]:
        """The longest name, phrase or word that begins at `start`, and where it ends."""
        if (_root(words[start]),) in self._name_starts and (name := self.long_name_at(words, start)):
            return name
        found, end = (self.word(words[start]), start + 1), start + 1
        while end < len(words) and tuple(words[start:end]) in self._phrase_starts:
            end += 1
            if meaning := self._meanings.get(tuple(words[start:end])):
                found = meaning, end
        return found

    def long_name_at(self, words: Sequence[str], start: int) -> tuple[Meaning, int] | None:
        roots: Phrase = ()
        found = None
        for end in range(start, len(words)):
            if words[end].isalnum():  # the marks in "St. Kitts" or "tyrrhenian-sea" do not count
                roots += (_root(words[end]),)
                found = (self._long_names[roots], end + 1) if roots in self._long_names else found
            if roots not in self._name_starts:
                break
        return found

    def near(self, word: str) -> list[str]:
        """The known words that are one slip away, one for each meaning."""
        near = self._typos.one_slip(word) if len(word) > 3 else []
        near.sort(key=lambda known: (known[-1] == word[-1], len(known)))
        return list({self.word(known): known for known in near}.values())

    @cached_property
    def _declined(self) -> set[str]:
        named: list[Place | Banner] = [*self.board.places.values(), *self.board.factions.values()]
        russian = (its.names.get("ru", "") for its in named)
        return {stem(name) + ending for name in russian if name.isalpha() for ending in _CASE_ENDINGS}

    @cached_property
    def _cyrillic(self) -> Cyrillic:
        return Cyrillic(sorted(self._words | self._declined))

    @cached_property
    def _typos(self) -> Typos:
        single = {phrase[0] for phrase in self._meanings if len(phrase) == 1}
        return Typos(
            sorted(word for word in single | self._declined | numerals.NUMBER_WORDS if len(word) > 2)
        )


@lru_cache(maxsize=8)
def lexicon_of(board: Board) -> Lexicon:
    return Lexicon(board)


def _starts(phrases: Iterable[Phrase]) -> set[Phrase]:
    return {phrase[:length] for phrase in phrases for length in range(1, len(phrase))}


def _names(board: Board) -> dict[Phrase, Meaning]:
    def spelt(names: Iterable[str]) -> list[Phrase]:
        phrases = (tuple(filter(str.isalnum, numerals.pieces(name))) for name in names if not name.isdigit())
        return list(filter(None, phrases))

    return _named(
        {id_: spelt((id_, *place.names.values())) for id_, place in board.places.items()},
        {id_: spelt((id_, *its.names.values(), *its.aliases)) for id_, its in board.factions.items()},
    )


def _nicknames(board: Board) -> dict[Phrase, Meaning]:
    file = _data("nicknames")
    places, factions = (
        {id_: list(_phrases(entries)) for name, entries in file[table].items() for id_ in names.find(name)}
        for table, names in (("places", board.place_names), ("factions", board.faction_names))
    )
    return _named(places, factions)


def _named(places: dict[str, list[Phrase]], factions: dict[str, list[Phrase]]) -> dict[Phrase, Meaning]:
    ids: defaultdict[Phrase, tuple[set[str], set[str]]] = defaultdict(lambda: (set(), set()))
    for side, table in enumerate((places, factions)):
        for id_, phrases in table.items():
            for phrase in phrases:
                ids[phrase][side].add(id_)
    return {phrase: Meaning("name", None, (*sorted(a),), (*sorted(b),)) for phrase, (a, b) in ids.items()}
