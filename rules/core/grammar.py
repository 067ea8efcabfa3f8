"""Names inside a sentence: their number, their article and, in Russian, their case.

Grammar goes by the name and not by the id, so a GM's own map gains from what is known. A name whose grammar
is not certain stays as it is, behind a common noun that takes the case and the verb in its place.
"""

import re
from functools import lru_cache
from typing import NamedTuple

CASES = ("nom", "gen", "dat", "acc", "ins")


class Noun(NamedTuple):
    forms: tuple[str, ...]  # in the order of `CASES`
    plural: bool = False


_ENGLISH_PEOPLES = frozenset({"Julii", "Brutii", "Scipii", "Seleucids", "Greek Cities"})
_ENGLISH_BODIES = re.compile(r"(?!The )(.* )?(Senate|Empire|Kingdom|Republic|Union|League)")
_ENGLISH_PLURAL = re.compile(r"(?!.* of ).*[^aisu]s")

# The subject's form, and the form in any other place.
_BULGARIAN = {
    "Османска империя": ("Османската империя", "Османската империя", False),
    "Сенат": ("Сенатът", "Сената", False),
    "Гръцки полиси": ("Гръцките полиси", "Гръцките полиси", True),
    **{name: (f"{name}те", f"{name}те", True) for name in ("Юлии", "Брути", "Сципиони", "Селевкиди")},
}

# The endings of the cases, whether they are plural, and the stems that take them.
_RUSSIAN_PARADIGMS = (
    (("", "а", "у", "", "ом"), False, "Сиам Алжир Ирак Пакистан Тунис Сенат Карфаген Понт Рим Иран"),
    (("й", "я", "ю", "й", "ем"), False, "Кита"),
    (("ет", "та", "ту", "ет", "том"), False, "Егип"),
    (("а", "ы", "е", "у", "ой"), False, "Аргентин Венесуэл Куб Канад Украин Литв Спарт"),
    (("а", "и", "е", "у", "ей"), False, "Польш"),
    (("я", "и", "е", "ю", "ей"), False, "Коре"),
    (("", "", "", "", ""), False, "Марокко Перу Чили"),
    (("ы", "ов", "ам", "ов", "ами"), True, "Брут Сципион Селевкид"),
    (("и", "ев", "ям", "ев", "ями"), True, "Юли"),
)
_RUSSIAN = {
    stem + endings[0]: Noun(tuple(stem + ending for ending in endings), plural)
    for endings, plural, stems in _RUSSIAN_PARADIGMS
    for stem in stems.split()
}
_RUSSIAN["Греческие полисы"] = Noun(
    ("Греческие полисы", "Греческих полисов", "Греческим полисам", "Греческие полисы", "Греческими полисами"),
    plural=True,
)
_RUSSIAN_IN_IYA = re.compile(r"(?:([А-ЯЁ][а-яё]+[кн])ая )?([А-ЯЁа-яё-]+и)я")
_RUSSIAN_FEMININE = re.compile(r"([А-ЯЁа-яё-]+[ая]я )*[А-ЯЁа-яё-]+([^аеиоуыэюя ]а|я)")
_WITH_ARTICLE = {"ки": "кия ", "ен": "ния ", "ко": "кото ", "ка": "ката ", "на": "ната "}  # Bulgarian
_PROVINCE = {"en": "province", "bg": "провинция", "ru": "провинцию"}


@lru_cache(maxsize=1024)
def faction(name: str, language: str) -> Noun:
    return {"bg": _bulgarian, "ru": _russian}.get(language, _english)(name)


def _english(name: str) -> Noun:
    with_article = name in _ENGLISH_PEOPLES or _ENGLISH_BODIES.fullmatch(name)
    plural = name in _ENGLISH_PEOPLES or bool(_ENGLISH_PLURAL.fullmatch(name))
    return Noun((f"the {name}" if with_article else name,) * len(CASES), plural)


def _bulgarian(name: str) -> Noun:
    if name in _BULGARIAN:
        subject, other, plural = _BULGARIAN[name]
    elif re.fullmatch(r"[А-Я][а-я]+([^ие\W]|ите)", name):
        subject, other, plural = name, name, name.endswith("ите")
    else:
        subject, other, plural = f"държавата „{name}“", f"„{name}“", False
    return Noun((subject, *[other] * (len(CASES) - 1)), plural)


def _russian(name: str) -> Noun:
    if name in _RUSSIAN:
        return _RUSSIAN[name]
    if found := _RUSSIAN_IN_IYA.fullmatch(name):
        adjective, stem = found.groups()
        endings = zip(("ая", "ой", "ой", "ую", "ой"), ("я", "и", "и", "ю", "ей"), strict=True)
        return Noun(tuple((f"{adjective}{a} " if adjective else "") + stem + b for a, b in endings))
    return Noun(tuple(f"держав{ending} «{name}»" for ending in ("а", "ы", "е", "у", "ой")))


def as_province(name: str, language: str) -> str:
    """As an object, for a name that would not be taken for a place's: a number, or a faction's."""
    return f"{_PROVINCE[language]} {name}"


def place_as_object(name: str, language: str, *, sea: bool) -> str:
    """After a verb such as "takes", or a preposition that has the same case."""
    if language == "bg" and sea and not name.endswith(" море"):
        return re.sub(r"^(\w+?)(ки|ен|ко|ка|на) ", lambda found: found[1] + _WITH_ARTICLE[found[2]], name)
    if language == "en":
        return f"the {name}" if sea and not name.startswith("The ") else name
    if language != "ru" or not re.search(r"([^аеиоуыэюя]а|я)( |$)", name):
        return name
    if _RUSSIAN_FEMININE.fullmatch(name):
        endings = {"ая ": "ую ", "яя ": "юю ", "а": "у", "я": "ю"}
        return re.sub(r"[ая]я |[ая]$", lambda found: endings[found[0]], name)
    return f"{'зону' if sea else _PROVINCE[language]} «{name}»"
