"""Bulgarian and Russian typed in Latin letters, by any of the usual habits: armiq, armiya, 4etiri, vuv."""

import re
from bisect import bisect_left
from collections.abc import Iterable

# What Latin letters may stand for, the likeliest first. The known words decide.
_HABITS = {
    "a": "а ъ я", "b": "б", "c": "ц к с ч", "d": "д", "e": "е э", "f": "ф", "g": "г ж", "h": "х",
    "i": "и й ы ь", "j": "ж й ь дж", "k": "к", "l": "л", "m": "м", "n": "н", "o": "о", "p": "п", "q": "я",
    "r": "р", "s": "с", "t": "т", "u": "у ъ ю", "v": "в", "w": "в ш щ", "x": "х кс ь",
    "y": "й ы ъ у и ь ий ый", "z": "з ж", "4": "ч", "6": "ш щ", "'": "ь ъ",
    "zh": "ж", "ch": "ч", "tch": "ч", "sh": "ш щ", "sht": "щ", "6t": "щ", "wt": "щ", "sch": "щ", "shch": "щ",
    "ts": "ц", "tz": "ц", "kh": "х", "ou": "у", "ye": "е", "je": "е", "yo": "е", "jo": "е",
    "ya": "я", "ia": "я ия", "ja": "я", "yu": "ю", "iu": "ю", "ju": "ю",
}  # fmt: skip
_LETTERS = {latin: cyrillic.split() for latin, cyrillic in _HABITS.items()}
_BY_INITIAL = {
    initial: sorted((latin for latin in _LETTERS if latin[0] == initial), key=len, reverse=True)
    for initial in {latin[0] for latin in _LETTERS}
}
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_LONGEST = 60  # letters of a word or name

# A word in which 4 and 6 may be letters. "4PK" fits too, so what it does not spell must still be read apart.
LATIN_WORD = re.compile(r"(?<![\w.,])[46]{0,2}[a-z][a-z46']*(?![\w'])", re.IGNORECASE)


def is_cyrillic(text: str) -> bool:
    return not text.isascii() and bool(_CYRILLIC.search(text))


class Cyrillic:
    """Finds which of some Cyrillic words a Latin spelling stands for. It ignores Latin words."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words: dict[str, list[str]] = {}
        for word in filter(is_cyrillic, words):
            self._words.setdefault(word.lower().replace("ё", "е"), []).append(word)
        self._sorted = [*sorted(self._words), "\uffff"]

    def spelt(self, typed: str) -> tuple[str, ...]:
        """The likeliest first. Spaces and dashes must stand as they do in the word."""
        if not typed.isascii() or len(typed) > _LONGEST:
            return ()
        found: dict[str, None] = {}
        self._follow(typed.lower(), "", found, set())
        return tuple(found)

    def beginning(self, typed: str) -> set[str]:
        """Those that it begins with."""
        seen: set[tuple[str, str]] = set()
        if typed.isascii():
            self._follow(typed[:_LONGEST].lower(), "", {}, seen)
        return {word for _, begun in seen for word in self._words.get(begun, ())}

    def _follow(self, rest: str, begun: str, found: dict[str, None], seen: set[tuple[str, str]]) -> None:
        if (rest, begun) in seen or not self._sorted[bisect_left(self._sorted, begun)].startswith(begun):
            return
        seen.add((rest, begun))
        if not rest:
            found.update(dict.fromkeys(self._words.get(begun, ())))
        for latin in _BY_INITIAL.get(rest[0], rest[0]) if rest else ():
            if rest.startswith(latin):
                for letters in _LETTERS.get(latin, (latin,)):
                    self._follow(rest[len(latin) :], begun + letters, found, seen)
        if begun and begun[-1] not in "аеиоуыэюяьъ -":
            self._follow(rest, begun + "ь", found, seen)  # the soft sign is mostly left out
