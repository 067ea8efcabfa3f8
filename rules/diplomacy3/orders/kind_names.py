"""The forms that a GM's name for a kind of unit takes in an order (D3.9)."""

import re
from collections.abc import Iterator

ACCUSATIVE, INSTRUMENTAL = 2, 3
# By ending, the longest first: genitive, dative, accusative, instrumental, locative, then other spellings.
_RUSSIAN = {
    "ая": ("ой", "ой", "ую", "ой", "ой", "ой", "ей"),
    "яя": ("ей", "ей", "юю", "ей", "ей", "ей", "ей"),
    "ые": ("ых", "ым", "ые", "ыми", "ых", "ых", "ых"),
    "ие": ("их", "им", "ие", "ими", "их", "их", "их"),
    "ый": ("ого", "ому", "ый", "ым", "ом", "ого", "ых"),
    "ий": ("ого", "ому", "ий", "им", "ом", "его", "их"),
    "ое": ("ого", "ому", "ое", "ым", "ом", "ого", "ых"),
    "ние": ("ния", "нию", "ние", "нием", "нии", "ния", "ний"),
    "ия": ("ии", "ии", "ию", "ией", "ии", "ии", "ий"),
    "ца": ("цы", "це", "цу", "цей", "це", "цы", "ц"),
    "ка": ("ки", "ке", "ку", "кой", "ке", "ек", "ок"),
    "ки": ("ков", "кам", "ки", "ками", "ках", "ек", "ок"),
    "ри": ("рей", "рям", "ри", "рями", "рях", "рей", "рь"),
    "ли": ("лей", "лям", "ли", "лями", "лях", "лей", "ль"),
    "а": ("ы", "е", "у", "ой", "е", "и", ""),
    "я": ("и", "е", "ю", "ей", "е", "и", "ей"),
    "ы": ("ов", "ам", "ы", "ами", "ах", "ев", ""),
    "и": ("ов", "ам", "и", "ами", "ах", "ей", ""),
    "ь": ("я", "ю", "ь", "ем", "е", "и", "ей"),
    "": ("а", "у", "", "ом", "е", "ов", "ы"),
}
_ARTICLES = {"а": ("та",), "я": ("та",), "и": ("те", "я", "ят"), "е": ("те", "то"), "о": ("то",)}
_CYRILLIC = re.compile(r"[а-яё]$", re.IGNORECASE)


def russian_cases(name: str) -> list[str]:
    """Each word changes, as in «тяжёлую артиллерию». A name in Latin letters does not."""
    return [" ".join(words) for words in zip(*map(_cases, name.split()), strict=True)]


def _cases(word: str) -> list[str]:
    if not _CYRILLIC.search(word) or word.isupper():
        return [word] * len(_RUSSIAN[""])
    ending = max((ending for ending in _RUSSIAN if word.endswith(ending)), key=len)
    return [word.removesuffix(ending) + case for case in _RUSSIAN[ending]]


def inflected(english: str, bulgarian: str, russian: str) -> Iterator[str]:
    """More forms than the languages have, since one that nobody types does no harm."""
    yield english.removesuffix("s") if english.endswith("s") else f"{english}s"
    yield from russian_cases(russian)
    if russian.endswith(("ки", "ы")):
        yield from (russian[:-1], f"{russian[:-1]}а")  # «1 танк», «2 танка»
    first, space, rest = bulgarian.partition(" ")
    yield from (f"{first}{article}{space}{rest}" for article in _ARTICLES.get(first[-1], ("а", "ът")))
    if (single := re.sub(r"(ове|и)$", "", bulgarian)) != bulgarian:
        yield from (single, f"{single}а")
