"""A cell of a position's tables as people type it, and as it is shown to them."""

import re
from decimal import Decimal

from rules.core import numerals
from rules.core.board import Board
from rules.core.misread import misread
from rules.core.names import key, tidy
from rules.core.records import Cause
from rules.core.spelling import identify
from rules.core.tables import YES, Column, cell, ids
from rules.core.words import Words

LONGEST_NAME = 200
_YES = frozenset(map(key, ("yes", "y", "true", "1", "x", "да", "д", "х", "истина", "вярно")))
_NO = frozenset(map(key, ("no", "n", "false", "0", "не", "нет", "ложь", "невярно")))
_TICKS = ("+", "*", "✓", "✔", "★")
_NOBODY = (
    *("-", "n/a", "nobody", "none", "neutral", "unowned", "rebel", "rebels"),
    *("никой", "няма", "ничия", "неутрална", "никто", "нет", "ничья", "нейтральная"),
)
_NUMBERED = re.compile(r"(\d+)\W+(\D.*)")


def read_cell(board: Board, column: Column, typed: str) -> str:
    """In the tables' own spelling. Raises `Misread`."""
    text = tidy(typed)
    if column.type == "flag":
        return _flag(text)
    if text in ("", "-"):
        if not (column.optional or column.default):
            raise misread("cell_blank")
        return column.default
    if column.type == "place":
        return _place(board, text[:LONGEST_NAME])
    if column.type in ("integer", "decimal"):
        return _number(column, text)
    if column.optional and text.casefold() in _NOBODY and not board.faction_names.find(text):
        return ""
    names = listed(text) if column.type == "factions" else [text]
    return cell(tuple({identify(board, "faction", name[:LONGEST_NAME]) for name in names}))


def listed(text: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,;\n]", text) if name.strip()]


def is_flag(typed: str) -> bool:
    return typed in _TICKS or typed == "-" or key(typed) in _YES | _NO


def _flag(text: str) -> str:
    if text and not is_flag(text):
        raise misread("cell_flag", name=text[:LONGEST_NAME])
    return YES if text in _TICKS or key(text) in _YES else ""


def _place(board: Board, text: str) -> str:
    """Where provinces are numbered they are shown as `5 Latium`, and both halves must agree."""
    both = _NUMBERED.fullmatch(text)
    if both and both[1] in board.places and both[1] in board.place_names.find(both[2]):
        return both[1]
    return identify(board, "place", text, by_id=text.isdigit())


def _number(column: Column, text: str) -> str:
    digits = text.removeprefix("-").removeprefix("+").removesuffix("%").strip()[:LONGEST_NAME]
    if column.type == "decimal":
        value = numerals.number(digits)
    else:
        grouped = re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits)  # of whole things, 1,500 is not 1.5
        value = Decimal(numerals.whole(re.sub(r"\D", "", digits) if grouped else digits))
    value = -value if text.startswith("-") else value
    if not column.low <= value <= column.high:
        raise misread("cell_range", name=text, low=str(column.low), high=str(column.high))
    return cell(value)


def spell_cell(column: Column, text: str, words: Words) -> str:
    if column.type == "flag":
        return words.explain(Cause("yes" if text else "no"))
    if not text:
        return ""
    if column.type == "place":
        return words.place(text)
    if column.type in ("faction", "factions"):
        return ", ".join(map(words.faction, ids(text)))
    return words.number(text)
