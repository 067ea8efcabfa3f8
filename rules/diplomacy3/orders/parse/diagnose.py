"""What is wrong where the grammar got stuck, and what was probably meant."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.core.names import key
from rules.diplomacy3.orders.parse.lexicon import NAMESAKES, Entry, Lexicon, verbs, vocabulary
from rules.diplomacy3.orders.parse.problems import Unreadable, form_of
from rules.diplomacy3.orders.parse.scan import Word
from rules.diplomacy3.orders.parse.statements import Stuck

_LEAST_FOR_NAME, _LEAST_FOR_WORD = 0.65, 0.75  # of likeness
_CYRILLIC = re.compile("[а-я]", re.IGNORECASE)
_NAMES = ("PLACE", "NATION")
_LONGEST_NAME = 4  # in words
_LONGEST_QUOTE = 40  # in characters
_PARTS = {"PLACE": "part_place", "NATION": "part_nation", "KIND": "part_kind", "NUMBER": "part_number"} | {
    "_ARMY": "part_army",
    "_NAVY": "part_navy",
}


class Guess(NamedTuple):
    likeness: float
    start: int
    end: int
    entry: Entry


def diagnose(text: str, scanned: Sequence[Word], stuck: Stuck, lexicon: Lexicon) -> Unreadable:
    verb = _last_verb(scanned[: stuck.index])
    form = form_of(verb)
    complete = "$END" in stuck.expected
    part = None if complete or not verb else next((_PARTS[t] for t in _PARTS if t in stuck.expected), None)
    if stuck.index == len(scanned) or scanned[stuck.index].may_be("_STOP"):
        return (
            Unreadable("expected_more", expected=part, form=form)
            if part
            else Unreadable("ends_too_soon", form=form)
        )
    word = scanned[stuck.index]
    name = text[word.start : word.end][:_LONGEST_QUOTE]
    if NAMESAKES in word.meanings:
        return _ambiguous(name, word.meanings[NAMESAKES], lexicon)
    if guess := _best_guess(text, scanned, stuck, lexicon):
        return _misspelt(text, guess, lexicon)
    if not word.meanings:
        return _unknown(name, stuck, part, form)
    if count := _count_of_fighters(scanned, stuck.index):
        return Unreadable("corps_not_counted", (*count, ""))
    if verb and word.may_be("_ARMY", "_GARRISON", *verbs()) and _last_verb(scanned[stuck.index :]):
        return Unreadable("another_order", name=name)
    if part:
        return Unreadable("expected_other", expected=part, name=name, form=form)
    return Unreadable("misplaced_word", name=name, form=form_of(verb or _last_verb(scanned)))


def _last_verb(scanned: Sequence[Word]) -> str:
    terminals = (terminal for word in reversed(scanned) for terminal in word.meanings)
    return next((terminal[1:].lower() for terminal in terminals if terminal in verbs()), "")


def _count_of_fighters(scanned: Sequence[Word], index: int) -> tuple[int, int] | None:
    """The span of the number in "attack with 4 infantry" or "4 infantry from Lille attack"."""
    if _last_verb(scanned) in ("attack", "defend", "support", "land"):
        for number, kind in pairwise(scanned[max(index - 2, 0) : index + 2]):
            if number.may_be("NUMBER") and kind.may_be("KIND"):
                return number.start, kind.start
    return None


def _ambiguous(name: str, terminal: str, lexicon: Lexicon) -> Unreadable:
    loose = key(name)
    ids = {e.value for e in lexicon.names if e.terminal == terminal and lexicon.keys[e.spelling] == loose}
    code = "ambiguous_place" if terminal == "PLACE" else "ambiguous_faction"
    return Unreadable(code, name=name, meant=sorted(ids))


def _unknown(name: str, stuck: Stuck, part: str | None, form: str) -> Unreadable:
    if name.isalpha() and form != form_of(""):
        if "PLACE" in stuck.expected and form not in (form_of("allow"), form_of("forbid")):
            return Unreadable("unknown_place", name=name)
        if "NATION" in stuck.expected:
            return Unreadable("unknown_faction", name=name)
    if part:
        return Unreadable("expected_other", expected=part, name=name, form=form)
    return Unreadable("unknown_word", name=name, form=form)


def _misspelt(text: str, guess: Guess, lexicon: Lexicon) -> Unreadable:
    spelling, terminal, value = guess.entry
    name = text[guess.start : guess.end]
    if is_cyrillic(spelling) != is_cyrillic(name):
        others = (
            entry.spelling for entry in lexicon.names if (entry.terminal, entry.value) == (terminal, value)
        )
        spelling = next((other for other in others if is_cyrillic(other) == is_cyrillic(name)), spelling)
    mend = guess.start, guess.end, spelling
    match terminal:
        case "PLACE":
            return Unreadable("misspelt_place", mend, name=name, meant=value)
        case "NATION":
            return Unreadable("misspelt_faction", mend, name=name, meant=value)
    return Unreadable("misspelt_word", mend, name=name, meant=spelling)


def _best_guess(text: str, scanned: Sequence[Word], stuck: Stuck, lexicon: Lexicon) -> Guess | None:
    """The likeliest of the words that could stand here, or of the names that could have begun just before."""
    guesses = []
    for first, last in _spans(scanned, stuck.index):
        start, end = scanned[first].start, scanned[last].end
        typed = text[start:end][: 2 * _LONGEST_QUOTE]
        expected = stuck.expected if first == stuck.index else frozenset({"PLACE"})
        entries, keys = _candidates(lexicon, expected, is_cyrillic(typed), first != last)
        found = process.extractOne(key(typed), keys, scorer=OSA.normalized_similarity)
        if found and found[1] >= _least_likeness(entries[found[2]]):
            guesses.append(Guess(found[1], start, end, entries[found[2]]))
    return max(guesses, key=lambda guess: guess.likeness, default=None)


def _least_likeness(entry: Entry) -> float:
    return _LEAST_FOR_NAME if entry.terminal in _NAMES else _LEAST_FOR_WORD


def is_cyrillic(text: str) -> bool:
    return bool(_CYRILLIC.search(text))


def _spans(scanned: Sequence[Word], index: int) -> Iterator[tuple[int, int]]:
    if scanned[index].meanings:
        return
    for last in range(index, min(index + _LONGEST_NAME, len(scanned))):
        yield index, last
    if index:
        yield index - 1, index


@lru_cache(maxsize=256)
def _candidates(
    lexicon: Lexicon, expected: frozenset[str], cyrillic: bool, several_words: bool
) -> tuple[list[Entry], list[str]]:
    """Spellings in the writer's script come first, so that they win a tie."""
    entries = [
        entry
        for entry in (*lexicon.names, *vocabulary())
        if (entry.terminal in expected or entry.terminal == "FILLER")
        and entry.terminal not in ("NUMBER", "ORDINAL")
        and not (several_words and entry.spelling.isalpha())
        and (entry.terminal in _NAMES or is_cyrillic(entry.spelling) == cyrillic)
    ]
    entries.sort(key=lambda entry: is_cyrillic(entry.spelling) != cyrillic)
    return entries, [lexicon.keys[entry.spelling] for entry in entries]
