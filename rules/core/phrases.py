"""The faults of a file. They are found before any reader or map is known, and translated when shown."""

import gettext
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any


class Phrase(str):
    """English text that `in_language` can translate. Slicing or formatting it gives plain text."""

    word: Callable[[str], str]  # takes a language

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def phrased(word: Callable[[str], str]) -> Phrase:
    made = Phrase(word("en"))
    made.word = word
    return made


def say(message: str, /, **values: Any) -> Phrase:
    """Marks the message for extraction too. A value may be a phrase itself."""

    def word(language: str) -> str:
        translated = _catalogue(language).gettext(message)
        return translated.format(**{name: in_language(value, language) for name, value in values.items()})

    return phrased(word)


def joined(parts: Iterable[str], between: str = "") -> Phrase:
    kept = list(parts)
    return phrased(lambda language: between.join(in_language(part, language) for part in kept))


def at(*parts: str) -> Phrase:
    """Where a fault is, and then the fault."""
    return joined(parts, ": ")


def in_language(what: object, language: str | None) -> str:
    """Of a phrase, or of an error that was raised with one. Anything else is left as it is."""
    if isinstance(what, Exception) and len(what.args) == 1:
        what = what.args[0]
    return what.word(language or "en") if isinstance(what, Phrase) else str(what)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Of every game, since a phrase does not know which one made it."""
    every = gettext.NullTranslations()
    for folder in sorted(Path(__file__).parents[1].glob("*/locale")):
        every.add_fallback(gettext.translation("rules", folder, [language], fallback=True))
    return every
