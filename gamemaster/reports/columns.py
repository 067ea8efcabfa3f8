"""A table as it is shown: no blank column, and numbers spelt so that their digits line up."""

from decimal import Decimal

from babel.numbers import get_decimal_symbol
from django.utils.translation import get_language

from gamemaster.games.display import spell_number
from rules.core.document import Cell, Table


def without_blank_columns(table: Table) -> Table:
    kept = [
        i for i, column in enumerate(zip(*table.rows, strict=False)) if any(cell != "" for cell in column)
    ]
    if not kept or any(len(row) != len(table.columns) for row in table.rows):
        return table
    head, *rows = (tuple(row[i] for i in kept) for row in (table.columns, *table.rows))
    return table.but(columns=head, rows=tuple(rows))


def numeric_columns(table: Table) -> set[int]:
    """Those with a number in them, whatever dashes stand between."""
    return {i for row in table.rows for i, cell in enumerate(row) if isinstance(cell, int | Decimal)}


def spelt_rows(table: Table) -> list[tuple[Cell, ...]]:
    """Each number is in the reader's format, with as many decimals as any in its column."""
    point = get_decimal_symbol(get_language())
    numbers = {
        (y, x): spell_number(cell).partition(point)
        for y, row in enumerate(table.rows)
        for x, cell in enumerate(row)
        if isinstance(cell, int | Decimal)
    }
    decimals: dict[int, int] = {}
    for (_y, x), (_whole, _point, fraction) in numbers.items():
        decimals[x] = max(decimals.get(x, 0), len(fraction))
    spelt = {
        (y, x): f"{whole}{point}{fraction.ljust(decimals[x], '0')}" if decimals[x] else whole
        for (y, x), (whole, _point, fraction) in numbers.items()
    }
    return [tuple(spelt.get((y, x), cell) for x, cell in enumerate(row)) for y, row in enumerate(table.rows)]
