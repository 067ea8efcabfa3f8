"""A line as a row of terms: names, figures and a game's own phrases, for reading them in any order."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from rules.core.board import Board
from rules.core.clues import Clue
from rules.core.misread import Misread, misread
from rules.core.names import stem
from rules.core.numerals import in_digits
from rules.core.orders import Problem, Severity
from rules.core.phrasebook import WORD, Phrasebook, lowered
from rules.core.records import cause
from rules.core.spelling import Kind, called, identify, name_spans
from rules.core.typos import Typos

_PIECE = re.compile(rf"{WORD.pattern}|[>,;.+=%/?]")
_MARKS = {">": "to", ",": "and", ";": "and", ".": "and", "+": "filler", "=": "filler"}
_KINDS: tuple[Kind, ...] = ("place", "faction", "region")
_LONGEST_NAME = 3  # in words, unless it is typed as the map has it
_CLUES = {
    "place": Clue.PLACE,
    "region": Clue.PLACE,
    "faction": Clue.FACTION,
    "number": Clue.FIGURE,
    "verb": Clue.VERB,
    "thing": Clue.UNIT,
}


class Term(NamedTuple):
    """A vocabulary's kind `verb:attack` is the meaning {"verb": "attack"}. An unknown word has none."""

    typed: str
    meanings: Mapping[str, Any]

    def is_a(self, *kinds: str) -> bool:
        return any(kind in self.meanings for kind in kinds)


@lru_cache(maxsize=4096)
def _named(board: Board, typed: str) -> Mapping[str, str]:
    return {kind: found[0] for kind in _KINDS if len(found := called(board, kind, typed)) == 1}


def _meanings(board: Board, kinds: Iterable[str]) -> dict[str, Any]:
    """A vocabulary may know the adjectives of factions that this map does not have."""
    pairs = (kind.partition(":")[::2] for kind in sorted(kinds))
    return {k: int(v) if v.isdigit() else v for k, v in pairs if k != "faction" or v in board.factions}


@lru_cache(maxsize=512)
def terms(board: Board, book: Phrasebook, line: str) -> tuple[Term, ...]:
    """Where a name and a phrase begin at one word, the longer wins."""
    text = in_digits(line)
    pieces = list(_PIECE.finditer(lowered(text)))
    phrases, whole_names = {found.start: found for found in book.find(text)}, dict(name_spans(board, text))
    found, reached = [], 0
    for index, piece in enumerate(pieces):
        start = piece.start()
        if start < reached:
            continue
        meanings: Mapping[str, Any] = {_MARKS[piece[0]]: ""} if piece[0] in _MARKS else {}
        reached = piece.end()
        if piece[0].isdigit():
            meanings = {"number": int(piece[0][:20])}
        elif start in phrases:
            meanings, reached = _meanings(board, phrases[start].kinds), phrases[start].end
        words = takewhile(
            lambda p: p[0][0].isalpha() and p.start() not in phrases, pieces[index : index + _LONGEST_NAME]
        )
        for end in sorted({whole_names.get(start, 0), *(word.end() for word in words)}, reverse=True):
            longer = end > reached or (end == reached and not meanings)
            if longer and (names := _named(board, text[start:end])):
                meanings, reached = names, end
                break
        found.append(Term(text[start:reached], meanings))
    return tuple(found)


def clues(board: Board, book: Phrasebook, line: str) -> Clue:
    found = Clue.NONE
    for term in terms(board, book, line):
        for kind in term.meanings or _slip_of(board, book, term.typed):
            found |= _CLUES.get(kind, Clue.NONE)
    return found


@lru_cache(maxsize=4096)
def _slip_of(board: Board, book: Phrasebook, typed: str) -> Iterable[str]:
    """The kinds of the word that this is one letter away from."""
    if len(typed) < 5:
        return ()
    if _places(board).one_slip(stem(typed)):
        return ("place",)
    return [kind for word in near_words(book, typed) for t in terms(board, book, word) for kind in t.meanings]


@lru_cache(maxsize=64)
def _places(board: Board) -> Typos:
    return Typos(stem(name) for place in board.places.values() for name in place.names.values())


@cache
def _typos(book: Phrasebook) -> Typos:
    return Typos(sorted(word for word in book.words if word.isalpha()))


def near_words(book: Phrasebook, typed: str) -> list[str]:
    return _typos(book).one_slip(typed.lower()) if len(typed) > 3 else []


def refuse_unknown(board: Board, book: Phrasebook, row: Sequence[Term]) -> None:
    """Raises `Misread` for the first word that means nothing, with what it may have been meant for."""
    if typed := next((term.typed for term in row if not term.meanings), None):
        raise next(_misspellings(board, book, typed), misread("word_not_understood", word=typed[:40]))


def _misspellings(board: Board, book: Phrasebook, typed: str) -> Iterator[Misread]:
    words = [
        Misread(Problem(Severity.AMBIGUOUS, cause("misspelt_keyword", word=typed, meant=word)), (typed, word))
        for word in near_words(book, typed)
    ]
    yield from words
    for kind in _KINDS:
        try:
            identify(board, kind, typed)
        except Misread as fault:
            if not fault.cause.code.startswith("unknown") and len(typed) > 3:
                yield fault


def values(row: Iterable[Term], kind: str) -> list[Any]:
    return [term.meanings[kind] for term in row if kind in term.meanings]


def has(row: Iterable[Term], kind: str, value: str | None = None) -> bool:
    return any(value in (None, found) for found in values(row, kind))


def only(row: Iterable[Term], *allowed: str) -> None:
    """Refuses a term that the order has no use for: passing it over might change what was meant."""
    for term in row:
        named = {*term.meanings, *(f"{kind}:{value}" for kind, value in term.meanings.items())}
        if named.isdisjoint((*allowed, "filler", "and")):
            raise misread("word_out_of_place", word=term.typed)


def way(row: Sequence[Term]) -> tuple[str | None, str | None]:
    """From where and to where, by the word before each place. Two bare places need a verb between."""
    places: dict[str, list[str]] = {"from": [], "to": [], "": []}
    role, verb_between = "", False
    for term in row:
        if term.is_a("place"):
            places[role].append(term.meanings["place"])
        verb_between |= term.is_a("verb") and len(places[""]) == 1
        if not term.is_a("filler") or term.is_a("from", "to"):
            role = "from" if term.is_a("from") else "to" if term.is_a("to") else ""
    sources, targets, bare = places.values()
    if len(bare) == 2 and verb_between and not (sources or targets):
        return bare[0], bare[1]
    if len(sources) > 1 or len(targets) > 1 or len(bare) > 1 or (sources and targets and bare):
        raise misread("which_way")
    sources, targets = (bare, targets) if bare and targets else (sources, targets or bare)
    return next(iter(sources), None), next(iter(targets), None)


def the_source(target: str, sources: Sequence[str]) -> str:
    """An origin that was left out, where only one fits."""
    if len(sources) == 1:
        return sources[0]
    raise misread("ambiguous_source" if sources else "source_missing", target=target, sources=sorted(sources))
