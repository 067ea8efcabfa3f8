"""The known words that a misspelt one is nearest to."""

from collections.abc import Iterable
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA


def _shortened(word: str) -> list[str]:
    return [word, *(word[:index] + word[index + 1 :] for index in range(len(word)))]


class Typos:
    """Give it words, and ask about words, in one letter case."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = list(dict.fromkeys(words))
        self._longest = max(map(len, self._words), default=0)

    @cached_property
    def _by_shortened(self) -> dict[str, tuple[str, ...]]:
        """Two words that are one slip apart are equal once each has lost at most a letter."""
        index: dict[str, tuple[str, ...]] = {}
        for word in self._words:
            for short in _shortened(word):
                index[short] = (*index.get(short, ()), word)
        return index

    def one_slip(self, typed: str) -> list[str]:
        """Those with one letter more, fewer, changed or swapped. It takes only a few look-ups."""
        if len(typed) > self._longest + 1:
            return []
        index = self._by_shortened
        near = dict.fromkeys(word for short in _shortened(typed) for word in index.get(short, ()))
        return [word for word in near if OSA.distance(typed, word) <= 1]

    def nearest(self, typed: str, slips: int | None = None) -> list[str]:
        """All equally near. By default a word of 4 letters may have one slip, of 7 two, of 11 three."""
        slips = sum(len(typed) >= length for length in (4, 7, 11)) if slips is None else slips
        near = self.one_slip(typed) if slips else []
        if near or slips < 2 or len(typed) > self._longest + slips:
            return near
        found = process.extract(typed, self._words, scorer=OSA.distance, score_cutoff=slips, limit=8)
        return [word for word, distance, _ in found if distance == found[0][1]]
