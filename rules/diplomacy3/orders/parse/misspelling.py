"""What an unknown word may have been meant to be."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, groupby
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from rules.core.latin import is_cyrillic
from rules.core.names import key
from rules.core.typos import Typos
from rules.diplomacy3.orders.parse.lexicon import NAMESAKES, Lexicon, Meanings
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.scan import Word
from rules.diplomacy3.orders.parse.situation import Situation

_RUSSIAN = re.compile(
    r"[ыэё]|\b(?:из|к|ко|со|у|под|через|для|против|только|кроме|все|штаб\w*|iz|cherez|tolko)\b"
    r"|(?:[уая]ю|[уая]ет|ют|ть|тся|ию|ии|ь|ую|ой|ое|цу|оту|uyu|ayu|uet|aet|tsya)\b",
    re.IGNORECASE,
)
_BULGARIAN = re.compile(r"\b(?:ми|се|си|ще|срещу|муниции)\b|ъ[^еёюя]", re.IGNORECASE)
_NAMES = {"PLACE": "misspelt_place", "NATION": "misspelt_faction"}
_NEVER_GUESSED = frozenset({"NUMBER", "ORDINAL", NAMESAKES})
_MOST_TRIED = 4  # spellings for one word
_LONGEST_NAME = 4  # in words


class Guess(NamedTuple):
    """A span of a line, and the known spelling that may have been meant there."""

    start: int
    end: int
    spelling: str


class _Index(NamedTuple):
    typos: Typos
    transliterated: Mapping[str, str]  # Cyrillic spellings by their keys
    typos_of_keys: Typos
    in_order: Sequence[str]
    by_initial: Mapping[str, Sequence[str]]
    name_parts: frozenset[str]  # the keys of the words in names of several


@lru_cache(maxsize=32)
def _index(lexicon: Lexicon) -> _Index:
    spellings = [word for word, meanings in lexicon.exact.items() if _NEVER_GUESSED.isdisjoint(meanings)]
    spellings = [word for word in spellings if len(word) > 2 and list(lexicon.exact[word]) != ["FILLER"]]
    keys = {key(word): word for word in reversed(spellings) if not word.isascii()}
    in_order = sorted(spellings)
    by_initial = {initial: list(alike) for initial, alike in groupby(in_order, itemgetter(0))}
    names = (
        re.findall(r"\w+", each) for each in spellings if not _NAMES.keys().isdisjoint(lexicon.exact[each])
    )
    parts = frozenset(key(part) for name in names if len(name) > 1 for part in name)
    return _Index(Typos(spellings), keys, Typos(keys), in_order, by_initial, parts)


def language_of(text: str, scanned: Sequence[Word], lexicon: Lexicon) -> str:
    """The one in which a fix is written."""
    if not is_cyrillic(text):
        typed = [
            text[word.start : word.end].lower()
            for word in scanned
            if word.meanings and "PLACE" not in word.meanings
        ]
        if all(each in lexicon.exact or not each.isalpha() for each in typed):
            return "en"
    return _russian_or_bulgarian(text)


def _russian_or_bulgarian(text: str) -> str:
    return "ru" if _RUSSIAN.search(text) and not _BULGARIAN.search(text) else "bg"


def respellings(
    text: str, scanned: Sequence[Word], index: int, lexicon: Lexicon, situation: Situation
) -> Iterator[Unreadable]:
    """A fault with its mend for each likely spelling of the word at the index, or of a name that it is in."""
    names = (word for word in scanned if word.may_be(*_NAMES))
    is_no_name = (
        text[scanned[index].start].islower()
        and text.isascii()
        and any(text[word.start].isupper() for word in names)
    )
    for guesses in _guesses(text, scanned, index, lexicon):
        if is_no_name:
            guesses = [
                g for g in guesses if " " in g.spelling or _NAMES.keys().isdisjoint(lexicon.exact[g.spelling])
            ]
        if len(guesses) > 1:
            guesses.sort(
                key=lambda guess: _unlikeliness(
                    guess.spelling, text[guess.start : guess.end], lexicon, situation
                )
            )
        yield from (_misspelt(guess, text, lexicon) for guess in guesses[:_MOST_TRIED])


def _guesses(text: str, scanned: Sequence[Word], index: int, lexicon: Lexicon) -> Iterator[list[Guess]]:
    """Those with one slip, those with two, then those with another ending."""
    word = scanned[index]
    for slips in (1, 2)[: 1 + (word.end - word.start > 6)]:  # the rest of a long name excuses no more
        for first, last in _spans(text, scanned, index, lexicon):
            start, end = scanned[first].start, scanned[last].end
            typed = text[start:end].casefold()
            near = _near(typed, slips, lexicon)
            if first != last:
                near = [each for each in near if not each.isalpha()]
            yield [Guess(start, end, spelling) for spelling in near]
    alike = _begun_alike(text[word.start : word.end].casefold(), lexicon)
    yield [Guess(word.start, word.end, spelling) for spelling in alike]


def _begun_alike(typed: str, lexicon: Lexicon) -> list[str]:
    """The names that it may be short for, or else the words that differ from it only in their ending."""
    spellings = _index(lexicon).in_order
    start = bisect_left(spellings, typed)
    longer = [each for each in spellings[start : start + 20] if each.startswith(typed) and len(typed) > 2]
    if names := [each for each in longer if not _NAMES.keys().isdisjoint(lexicon.exact[each])]:
        return sorted(names, key=len)
    shared = {each: Prefix.similarity(typed, each) for each in spellings[max(start - 3, 0) : start + 3]}
    alike = [each for each, length in shared.items() if length >= max(5, len(typed) - 4, len(each) - 2)]
    return sorted(
        (each for each in alike if "PLACE" not in lexicon.exact[each]), key=lambda each: -shared[each]
    )


def one_slip_from(typed: str, lexicon: Lexicon, *, in_short_line: bool) -> Meanings:
    """What a long word may mean if it has one slip. Short ones are too near to ordinary words."""
    near = _near(typed.casefold(), 1, lexicon) if len(typed) > (3 if in_short_line else 5) else []
    return lexicon.exact[near[0]] if near else {}


def _spans(text: str, scanned: Sequence[Word], index: int, lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    """The word alone, then with the words beside it that may belong to the same name."""
    yield index, index
    near = range(max(index - _LONGEST_NAME + 1, 0), min(index + _LONGEST_NAME, len(scanned)))
    keys = {at: lexicon.look_up(text[scanned[at].start : scanned[at].end])[0] for at in near}
    parts = {at for at in near if keys[at] in _index(lexicon).name_parts or not scanned[at].meanings}
    for first, last in combinations(near, 2):
        if first <= index <= last < first + _LONGEST_NAME and parts.issuperset(range(first, last + 1)):
            yield first, last


@lru_cache(maxsize=4096)
def _near(typed: str, slips: int, lexicon: Lexicon) -> Sequence[str]:
    if len(typed) < 3 or not typed[0].isalpha():
        return ()
    index = _index(lexicon)
    if slips > 1:
        # Few get the first letter wrong, and that spares the trial of every word.
        found = process.extract(
            typed, index.by_initial.get(typed[0], ()), scorer=OSA.distance, score_cutoff=slips
        )
        return [
            each
            for each, _, _ in found
            if len(typed) > 8 or not _NAMES.keys().isdisjoint(lexicon.exact[each])
        ]
    near = index.typos.one_slip(typed)
    if not near and len(typed) > 4 and typed.isascii():
        loose = key(typed.replace("q", "ya").replace("j", "zh"))
        near = [index.transliterated[each] for each in index.typos_of_keys.one_slip(loose)]
    # A short word is one slip from too many, so only two swapped letters count.
    return [each for each in near if len(typed) > 3 or sorted(each) == sorted(typed) or len(each) > 3]


def _unlikeliness(
    spelling: str, typed: str, lexicon: Lexicon, situation: Situation
) -> tuple[bool, int, bool]:
    """A capital suggests a name. Of several places, the nearest to the writer's units is likeliest."""
    meanings = lexicon.exact[spelling]
    distance = situation.steps_to(meanings["PLACE"]) if "PLACE" in meanings else 0
    is_name = not _NAMES.keys().isdisjoint(meanings)
    return (
        is_name != typed[0].isupper(),
        distance,
        sorted(spelling) != sorted(typed.casefold()),
    )


def _misspelt(guess: Guess, text: str, lexicon: Lexicon) -> Unreadable:
    start, end, spelling = guess
    typed = text[start:end]
    terminal, value = next(iter(lexicon.exact[spelling].items()))
    if terminal not in _NAMES:
        return Unreadable("misspelt_word", (start, end, spelling), name=typed, meant=spelling)
    names = (lexicon.board.places if terminal == "PLACE" else lexicon.board.factions)[value].names
    language = "en" if not is_cyrillic(typed) else _russian_or_bulgarian(text)
    name = names.get(language, "")
    is_plain = lexicon.exact.get(name.casefold(), {}).get(terminal) == value
    return Unreadable(_NAMES[terminal], (start, end, name if is_plain else spelling), name=typed, meant=value)
