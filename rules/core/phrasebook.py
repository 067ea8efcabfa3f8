"""Finding the phrases of a vocabulary file in a text, in Cyrillic or Latin letters.

A file lists phrases by kind, with commas between them. `a(b|c|)` stands for ab, ac and a, and `ab*` for any
word that begins with ab. Letter case and the marks inside a word do not count.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rules.core.latin import Cyrillic

WORD = re.compile(
    r"(?<![\w.,])[46]{1,2}[a-z]{2}[a-z46']*|[a-z][a-z']*(?:[46]+[a-z']+)+|[^\W\d_]+(?:'[a-z]+)?|\d+"
)
_CHOICE = re.compile(r"\(([^()]*)\)")
_PAUSE = re.compile(r"[,;:!?()]| - ")  # no phrase runs across one
_KINDS = ""  # the key under which a node of the tree holds the kinds of the phrase that ends there
_STEM_LENGTHS = range(3, 13)


class Found(NamedTuple):
    kinds: frozenset[str]
    start: int
    end: int


def _spelt_out(phrase: str) -> Iterator[str]:
    if choice := _CHOICE.search(phrase):
        for option in choice[1].split("|"):
            yield from _spelt_out(phrase[: choice.start()] + option + phrase[choice.end() :])
    elif phrase.strip():
        yield phrase


def _plain(word: str) -> str:
    return word.replace("'", "").replace("ё", "е")


def lowered(text: str) -> str:
    """Of the same length, so that places in it are places in the text."""
    return text.replace("İ", "i").lower()


class Phrasebook:
    def __init__(self, phrases: Mapping[str, str]) -> None:
        self._tree: dict[str, Any] = {}
        self.words: set[str] = set()
        for kind, listed in phrases.items():
            for phrase in (each for entry in listed.split(",") for each in _spelt_out(entry)):
                node = self._tree
                for word in _plain(phrase.lower()).split():
                    self.words.add(word)
                    node = node.setdefault(word, {})
                node[_KINDS] = node.get(_KINDS, frozenset()) | {kind}
        self._whole = Cyrillic(word for word in self.words if not word.endswith("*"))
        self._stems = Cyrillic(word[:-1] for word in self.words if word.endswith("*"))
        self._entries = lru_cache(maxsize=8192)(self._entries_for)

    def _entries_for(self, typed: str) -> tuple[str, ...]:
        """The words of the file that a typed word may be."""
        word = _plain(typed)
        if word.isdigit():
            return (word,) if word in self.words else ()
        beginnings = (*(word[:length] for length in _STEM_LENGTHS), *self._stems.beginning(word))
        return tuple(
            self.words.intersection((word, *self._whole.spelt(word), *(f"{b}*" for b in beginnings)))
        )

    def find(self, text: str) -> list[Found]:
        """From left to right, the longest phrase at each word. They never overlap."""
        words = list(WORD.finditer(lowered(text)))
        found, reached = [], 0
        for first, word in enumerate(words):
            if word.start() >= reached:
                nodes = [self._tree[entry] for entry in self._entries(word[0]) if entry in self._tree]
                if nodes and (phrase := self._longest(text, words, first, nodes)):
                    found.append(phrase)
                    reached = phrase.end
        return found

    def _longest(self, text: str, words: list[re.Match[str]], first: int, nodes: list[Any]) -> Found | None:
        longest, last = None, first
        while nodes:
            if kinds := [node[_KINDS] for node in nodes if _KINDS in node]:
                longest = Found(frozenset().union(*kinds), words[first].start(), words[last].end())
            last += 1
            if last == len(words):
                break
            nodes = [
                node[entry] for node in nodes for entry in self._entries(words[last][0]) if entry in node
            ]
            if nodes and _PAUSE.search(text, words[last - 1].end(), words[last].start()):
                break
        return longest


@cache
def phrasebook(path: Path) -> Phrasebook:
    return Phrasebook(tomllib.loads(path.read_text("utf-8")))
