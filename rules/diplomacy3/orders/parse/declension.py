"""Names in the forms that sentences ask for: Russian cases, Bulgarian articles, and adjectives."""

import re
from collections.abc import Iterator

# By ending, the longest first: genitive (in its two spellings), dative, accusative, locative.
_CASES = {
    "ое": ("ого", "ого", "ому", "ое", "ом"),
    "ый": ("ого", "ого", "ому", "ый", "ом"),
    "кий": ("кого", "кого", "кому", "кий", "ком"),
    "хий": ("хого", "хого", "хому", "хий", "хом"),
    "ая": ("ой", "ой", "ой", "ую", "ой"),
    "ия": ("ии", "ии", "ии", "ию", "ии"),
    "а": ("ы", "и", "е", "у", "е"),
    "я": ("и", "и", "е", "ю", "е"),
    "е": ("я", "я", "ю", "е", "е"),
    "ь": ("я", "и", "ю", "ь", "е"),
    "й": ("я", "я", "ю", "й", "е"),
    "": ("а", "а", "у", "", "е"),
}
_ARTICLES = {"ен": ("ния", "ният"), "и": ("ия", "ият"), "о": ("ото",), "а": ("ата",)}
_ADJECTIVE = re.compile(
    r"(.{3,}?)(?:ий|ян|ан|ен|ин|ов)?(?:ск|шк|жк|ки)(?:и|ия|ият|ите|а|ата|ая|ой|ую|ие|ий|их)"
)
_LAST_SOUNDS = re.compile(r"(?:[гжкхшщ]|[аеиоуяьй]+|[гжкхшщ][аеиоуяьй]+)$")


def declined(name: str) -> Iterator[str]:
    """Every word changes in «Чёрное море», but only the first in «Море Альборан»: both kinds are given."""
    first, *rest = name.split()
    for forms in zip(*map(_forms, (first, *rest)), strict=True):
        yield " ".join(forms)
        yield " ".join([forms[0], *rest])
    if not rest:
        yield (
            name[:-1] + "ой"
            if name.endswith("а")
            else name[:-1] + "ей"
            if name.endswith("я")
            else name + "ом"
        )


def with_article(name: str) -> Iterator[str]:
    """«Бискайския залив» and «Северното море»."""
    first, _, rest = name.partition(" ")
    for ending, articles in _ARTICLES.items():
        if rest and first.endswith(ending):
            yield from (f"{first.removesuffix(ending)}{article} {rest}" for article in articles)


def root(name: str) -> str:
    """What a city's name shares with its adjective: «праж» and «Прага» both give «пра»."""
    return _LAST_SOUNDS.sub("", name.lower())


def roots_of_adjective(word: str) -> tuple[str, ...]:
    """«берлинската» gives the root of Берлин, among others."""
    found = _ADJECTIVE.fullmatch(word)
    ends = range(word.rindex("к"), found.end(1) - 1, -1) if found else ()
    return tuple(root(word[:end]) for end in ends)


def _forms(word: str) -> list[str]:
    ending = next(ending for ending in _CASES if word.endswith(ending))
    return [word.removesuffix(ending) + case for case in _CASES[ending]]
