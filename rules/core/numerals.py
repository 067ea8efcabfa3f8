"""Numbers as people write them: 1 000, 1,000.50, 0,5, 8k and «две тысячи». A bad one raises `Misread`."""

import re
import tomllib
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from pathlib import Path

from anyascii import anyascii

from rules.core.misread import misread
from rules.core.orders import MAX_DIGITS

_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"\d{1,3}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_PLAIN = re.compile(r"\d*\.?\d+")
_IN_THOUSANDS = re.compile(r"[0-9]+|[0-9]{1,3}(?:[ .,'][0-9]{3})+")
_LONG = re.compile(rf"\d{{{MAX_DIGITS + 1}}}")
_FIGURE = re.compile(rf"[0-9]{{1,{MAX_DIGITS}}}(?:[.,][0-9]{{1,3}})?")
_PIECE = re.compile(r"[0-9]+(?:[.,][0-9]+)*|[^\W\d_]+|\S")
_WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def _in_both_scripts(typed: Sequence[str]) -> frozenset[str]:
    """Latin letters as on a passport, and as people type them, with h for «х» and ya or q for «я»."""
    habits = [{}, *(str.maketrans({"х": "h", "щ": "sch", "ъ": "a", "я": ya}) for ya in ("ya", "ja", "q"))]
    latin = (anyascii(word.translate(habit)).replace("'", "") for word in typed for habit in habits)
    return frozenset((*typed, *latin))


_THOUSANDS = _in_both_scripts(_WORDS["thousands"].split())
_A_THOUSAND = _in_both_scripts(_WORDS["a_thousand"].split())
_HUNDREDS = _in_both_scripts(_WORDS["hundreds"].split())
_HALVES = [phrase.split() for phrase in _WORDS["and_a_half"]]
_CARDINALS = {
    word: Decimal(value)
    for value, typed in _WORDS["cardinals"].items()
    for word in _in_both_scripts(typed.split())
}
_ENDINGS = ["", *_WORDS["ordinals"].pop("endings").split()]
_ORDINALS = {
    word: int(value)
    for value, stems in _WORDS["ordinals"].items()
    for word in _in_both_scripts([stem + ending for stem in stems.split() for ending in _ENDINGS])
}
_SCALES = _THOUSANDS | _A_THOUSAND | _HUNDREDS
NUMBER_WORDS = frozenset({*_CARDINALS, *_SCALES, *(phrase[0] for phrase in _HALVES)})


def refuse_long_numbers(line: str) -> None:
    """For a grammar that takes any run of digits as a number."""
    if found := _LONG.search(line):
        _limit_digits(found[0])


def _limit_digits(text: str) -> None:
    if sum(map(str.isdigit, text)) > MAX_DIGITS:
        raise misread("number_too_long", limit=MAX_DIGITS)


def in_thousands(text: str) -> int:
    """For a game with no fractions, in which 1,500 and 1.500 are both 1500. The ruleset words `not_whole`."""
    _limit_digits(text)
    if not _IN_THOUSANDS.fullmatch(text):
        raise misread("not_whole", typed=text)
    return int(re.sub(r"\D", "", text))


def number(text: str) -> Decimal:
    """Not negative, and to at most two decimals."""
    _limit_digits(text)
    if text.isdigit():
        return Decimal(text)
    if text.startswith("-"):
        raise misread("number_negative", name=text)
    value = Decimal(_with_point(text))
    if value != round(value, 2):
        raise misread("number_too_fine", name=text)
    return value


def _with_point(text: str) -> str:
    digits = text.replace(" ", "").replace("'", "")
    if _AMBIGUOUS.fullmatch(text):
        small = Decimal(text.replace(",", ".")).normalize()
        raise misread("ambiguous_number", name=text, large=re.sub(r"\D", "", text), small=f"{small:f}")
    if not text.startswith("0") and (grouped := _GROUPED.fullmatch(text)):
        digits = digits.replace(grouped[1], "")
    digits = digits.replace(",", ".")
    if not _PLAIN.fullmatch(digits):
        raise misread("bad_number", name=text)
    return digits


def positive(text: str) -> Decimal:
    value = number(text)
    if not value:
        raise misread("number_not_positive", name=text)
    return value


def whole(text: str) -> int:
    value = number(text)
    if value != int(value):
        raise misread("number_not_whole", name=text)
    return int(value)


@lru_cache(maxsize=256)
def count(text: str) -> int:
    """A whole number from 1 up."""
    positive(text)
    return whole(text)


def rounds(text: str) -> int:
    """A count of what comes only whole, such as ammunition, so 1,500 is not one and a half."""
    return count(re.sub(r"\D", "", text) if _AMBIGUOUS.fullmatch(text) else text)


def ordinal(word: str) -> int | None:
    """2 for "second", «вторую» or «втора»."""
    word = word.lower().replace("ё", "е")
    return None if word in _CARDINALS else _ORDINALS.get(word)


def number_at(typed: Sequence[str], start: int) -> tuple[Decimal, int] | None:
    """The number in words, or with a word for thousands, that begins at `start`; and where it ends.

    The words are in lower case, with е for ё, and a figure stands apart from its letters: "8,5", "тыс".
    A bare figure is left to the game, which knows what 1,500 means.
    """
    value, end = _below_a_thousand(typed, start)
    scale = typed[end] if end < len(typed) else ""
    multiplies = scale in _THOUSANDS and value and not _is_preposition(typed, end)
    if multiplies or (scale in _A_THOUSAND and value % 10 == 1) or (scale in _A_THOUSAND and end == start):
        rest, end = _after_thousands(typed, end + 1)
        return (value or Decimal(1)) * 1000 + rest, end
    return (value, end) if end > start + typed[start][0].isdigit() else None


def _below_a_thousand(typed: Sequence[str], start: int) -> tuple[Decimal, int]:
    value, end = Decimal(0), start
    if _FIGURE.fullmatch(typed[start]):
        value, end = Decimal(typed[start].replace(",", ".")), start + 1
    while end < len(typed):
        word = typed[end]
        joined = word in ("и", "and") and value > 0 and end + 1 < len(typed)
        part = _CARDINALS.get(typed[end + joined])
        if part and not typed[start][0].isdigit() and part < _room(value):
            value, end = value + part, end + joined + 1
        elif word in _HUNDREDS and 0 < value < 100:
            value, end = value * 100, end + 1
        else:
            break
    for half in _HALVES:
        if value and list(typed[end : end + len(half)]) == half:
            return value + Decimal("0.5"), end + len(half)
    return value, end


def _room(value: Decimal) -> int:
    """What may still be added: "twenty three" is one number, and "four three" is two."""
    if value % 100 == 0:
        return 100 if value else 1000
    return 10 if value % 10 == 0 and value % 100 >= 20 else 0


def _is_preposition(typed: Sequence[str], at: int) -> bool:
    """«из 8 к 7», unlike «8 к из 7» and «8 к» at a line's end. A Latin k is always a thousand."""
    after = typed[at + 1] if at + 1 < len(typed) else ""
    return typed[at] == "к" and after.isalnum() and (after.isdigit() or len(after) > 2)


def _after_thousands(typed: Sequence[str], start: int) -> tuple[Decimal, int]:
    """The hundreds of «семь тысяч пятьсот» and «две хиляди и петстотин», unless they begin another number."""
    first = start + (start + 1 < len(typed) and typed[start] in ("и", "and"))
    if first < len(typed):
        value, end = _below_a_thousand(typed, first)
        in_words = not typed[first][0].isdigit() or (value % 100 == 0 and first == start)
        if in_words and 100 <= value < 1000 and _SCALES.isdisjoint(typed[end : end + 1]):
            return value, end
    return Decimal(0), start


def pieces(line: str) -> list[str]:
    """A line's figures, words and marks, as `number_at` takes them. The «к» of «8к» becomes a Latin k."""
    return _PIECE.findall(re.sub(r"(?<=[0-9])к(?![^\W\d])", "k", line.lower().replace("ё", "е")))


def in_digits(line: str) -> str:
    """The line with «8,5 тыс», "8k", "9 000" and "twenty five" as plain figures. Ordinals stay."""
    typed = pieces(line)
    if not NUMBER_WORDS.isdisjoint(typed) and len(spans := list(_PIECE.finditer(line))) == len(typed):
        parts, done, at = [], 0, 0
        while at < len(typed):
            value, end = number_at(typed, at) or (None, at + 1)
            if value is not None:
                parts += [line[done : spans[at].start()], f"{value.normalize():f}"]
                done = spans[end - 1].end()
            at = end
        line = "".join(parts) + line[done:]
    # Only "000" is surely the end of a number: "7 500" may be a place and an amount.
    return re.sub(r"(?<=[0-9]) (?=000(?![0-9]))", "", line)
