"""Russian names in the cases that verbs and prepositions ask for."""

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


def declined(name: str) -> Iterator[str]:
    """Every word changes in «Чёрное море», but only the first in «Море Альборан»: both kinds are given."""
    first, *rest = name.split()
    for forms in zip(*map(_forms, (first, *rest)), strict=True):
        yield " ".join(forms)
        yield " ".join([forms[0], *rest])


def _forms(word: str) -> list[str]:
    ending = next(ending for ending in _CASES if word.endswith(ending))
    return [word.removesuffix(ending) + case for case in _CASES[ending]]
