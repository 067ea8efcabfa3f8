"""Numbers as people write them: 1 000, 1,000.50, 1.000,50 and 0,5. A bad one raises `Misread`."""

import re
from decimal import Decimal
from functools import lru_cache

from rules.core.misread import misread
from rules.core.orders import MAX_DIGITS

_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"\d{1,3}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_PLAIN = re.compile(r"\d*\.?\d+")
_IN_THOUSANDS = re.compile(r"[0-9]+|[0-9]{1,3}(?:[ .,'][0-9]{3})+")
_LONG = re.compile(rf"\d{{{MAX_DIGITS + 1}}}")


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
