"""Numbers as people write them: 1 000, 1,000.50, 1.000,50 and 0,5."""

import re
from decimal import Decimal
from functools import lru_cache

from rules.core.orders import MAX_DIGITS
from rules.diplomacy3.orders.parse.problems import Unreadable

_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"\d{1,3}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_PLAIN = re.compile(r"\d*\.?\d+")


def number(text: str) -> Decimal:
    """Not negative, and to at most two decimals."""
    if sum(map(str.isdigit, text)) > MAX_DIGITS:
        raise Unreadable("number_too_long", limit=MAX_DIGITS)
    if text.isdigit():
        return Decimal(text)
    if text.startswith("-"):
        raise Unreadable("number_negative", name=text)
    value = Decimal(_with_point(text))
    if value != round(value, 2):
        raise Unreadable("number_too_fine", name=text)
    return value


def _with_point(text: str) -> str:
    digits = text.replace(" ", "").replace("'", "")
    if _AMBIGUOUS.fullmatch(text):
        small = Decimal(text.replace(",", ".")).normalize()
        raise Unreadable("ambiguous_number", name=text, large=re.sub(r"\D", "", text), small=f"{small:f}")
    if not text.startswith("0") and (grouped := _GROUPED.fullmatch(text)):
        digits = digits.replace(grouped[1], "")
    digits = digits.replace(",", ".")
    if not _PLAIN.fullmatch(digits):
        raise Unreadable("bad_number", name=text)
    return digits


def positive(text: str) -> Decimal:
    value = number(text)
    if not value:
        raise Unreadable("number_not_positive", name=text)
    return value


def whole(text: str) -> int:
    value = number(text)
    if value != int(value):
        raise Unreadable("number_not_whole", name=text)
    return int(value)


@lru_cache(maxsize=256)
def count(text: str) -> int:
    """A whole number from 1 up."""
    positive(text)
    return whole(text)


def rounds(text: str) -> int:
    """Ammunition comes in whole rounds, so 1,500 is not one and a half."""
    return count(re.sub(r"\D", "", text) if _AMBIGUOUS.fullmatch(text) else text)
