"""Text as people type it, and names across scripts."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property

from anyascii import anyascii
from rapidfuzz import fuzz, process

from rules.core.latin import Cyrillic
from rules.core.typos import Typos

_LATIN, _CYRILLIC = "ABCEHKMOPTXYacekopxy", "АВСЕНКМОРТХУасекорху"
_TO_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)
_TO_LATIN = str.maketrans(_CYRILLIC, _LATIN)
_MARKS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’‚‛`´", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad", "")
    | {"№": "#"}
)
_ENDING = re.compile(r"(?<=[а-яё]{2})(?:[ая]ми|[ое](?:го|му)|[аяоеиы]м|[ое]в|[аяиы]х|[аяеиоуыюйь]+)\b")
_LATIN_ENDING = re.compile(r"(?<=[a-z46]{2})(?:y?ami|[oe](?:go|mu)|[aoeiy]m|[oe]v|[aiy]k?h|[aeijoquy']+)\b")
_WORD = re.compile(r"[^\W\d_]+")


def tidy(line: str) -> str:
    """One kind of dash, quote and space, `#` for `№`, nothing invisible, and each word in one script."""
    if not line.isascii():
        line = _WORD.sub(_one_script, unicodedata.normalize("NFKC", line.translate(_MARKS)))
    return " ".join(line.split())


def _one_script(match: re.Match[str]) -> str:
    word = match[0]
    latin = {letter for letter in word if letter.isascii()}
    cyrillic = {letter for letter in word if "а" <= letter.lower() <= "я"}
    if not (latin and cyrillic):
        return word
    if cyrillic <= set(_CYRILLIC) and not latin <= set(_LATIN):
        return word.translate(_TO_LATIN)
    return word.translate(_TO_CYRILLIC)


def key(name: str) -> str:
    """What is left of a name without case, accents, script, spaces and punctuation."""
    return "".join(filter(str.isalnum, anyascii(tidy(name)).lower()))


def stem(name: str) -> str:
    """A name without Russian case endings or an English article, so that «из Бразилии» is understood."""
    return _ENDING.sub("", name.lower()).removeprefix("the ")


def latin_stems(name: str) -> tuple[str, ...]:
    """The same for Russian in Latin letters, where j is a part of the ending in Gallija but not in Parije."""
    return _LATIN_ENDING.sub("", name.lower()), _LATIN_ENDING.sub("", name.lower().replace("j", "zh"))


class Names:
    """Finds an id by any of its names."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        self._exact: dict[str, set[str]] = {}
        self._keys: dict[str, set[str]] = {}
        for id_, spellings in names.items():
            for name in (id_, *spellings):
                self._exact.setdefault(name.casefold(), set()).add(id_)
                self._keys.setdefault(key(name), set()).add(id_)

    def find(self, name: str) -> tuple[str, ...]:
        """Every id of that name: none if it is unknown, several if it is ambiguous."""
        return tuple(sorted(self._exact.get(name.casefold()) or self._keys.get(key(name)) or set()))

    def find_in_latin(self, name: str) -> tuple[str, ...]:
        """Every id whose Cyrillic name this may be in Latin letters, such as "Sofiq"."""
        return tuple(sorted({id_ for known in self._cyrillic.spelt(name) for id_ in self._exact[known]}))

    @cached_property
    def _cyrillic(self) -> Cyrillic:
        return Cyrillic(self._exact)

    @cached_property
    def _typos(self) -> Typos:
        return Typos(self._keys)

    def suggest(self, name: str) -> str | None:
        """The id that an unknown name most likely means."""
        if len(name) > 3 and len(near := self._typos.one_slip(key(name))) == 1:
            return min(self._keys[near[0]])
        best = process.extractOne(key(name), self._keys.keys(), scorer=fuzz.ratio, score_cutoff=70)
        return min(self._keys[best[0]]) if best else None
