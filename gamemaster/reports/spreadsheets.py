"""A document's tables as CSV."""

import csv
from collections.abc import Iterator

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from rules.core.document import Cell, Document, Fold, Mention, Table

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def download(blocks: Document, table_id: str, name: str) -> HttpResponse:
    table = next((table for table in _tables(blocks) if table.id == table_id), None)
    if table is None:
        raise Http404("There is no such table.")
    filename = slugify(f"{name} {table.id}", allow_unicode=True)
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")  # or Excel garbles Cyrillic
    response["Content-Disposition"] = content_disposition_header(True, f"{filename}.csv") or ""
    csv.writer(response, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_value, row) for row in (table.columns, *table.rows)
    )
    return response


def _tables(blocks: Document) -> Iterator[Table]:
    for block in blocks:
        if isinstance(block, Table):
            yield block
        elif isinstance(block, Fold):
            yield from _tables(block.blocks)


def _value(cell: Cell) -> object:
    value = cell.text if isinstance(cell, Mention) else cell
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS) else value
