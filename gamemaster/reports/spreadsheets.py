"""A document's tables as CSV, and as Excel's own files, which open whatever the reader's list separator."""

import csv
from collections.abc import Iterable, Iterator, Mapping

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from gamemaster.reports.cell_text import looks_like_formula
from rules.core.document import Cell, Document, Fold, Mention, Table
from rules.core.records import Number

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def asked_for(query: Mapping[str, object], blocks: Document, name: str) -> HttpResponse | None:
    """The table that `?csv=ID` or `?xlsx=ID` names, if either does."""
    kind = next((kind for kind in _WRITERS if query.get(kind)), None)
    return download(blocks, str(query[kind]), name, kind) if kind else None


def download(blocks: Document, table_id: str, name: str, kind: str = "csv") -> HttpResponse:
    table = next((table for table in _tables(blocks) if table.id == table_id), None)
    if table is None:
        raise Http404("There is no such table.")
    return _named(_WRITERS[kind](table), f"{name} {table.id}", kind)


def workbook(tables: Iterable[Table], name: str) -> HttpResponse:
    """With a tab for each table, named by its caption."""
    return _named(_excel((table.caption, table) for table in tables), name, "xlsx")


def _named(response: HttpResponse, name: str, kind: str) -> HttpResponse:
    filename = slugify(name, allow_unicode=True) or "tables"
    response["Content-Disposition"] = content_disposition_header(True, f"{filename}.{kind}") or ""
    return response


def _tables(blocks: Document) -> Iterator[Table]:
    for block in blocks:
        if isinstance(block, Table):
            yield block
        elif isinstance(block, Fold):
            yield from _tables(block.blocks)


def _rows(table: Table) -> list[list[str | Number]]:
    return [[_value(cell) for cell in row] for row in (table.columns, *table.rows)]


def _value(cell: Cell) -> str | Number:
    return cell.text if isinstance(cell, Mention) else cell


def _csv(table: Table) -> HttpResponse:
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")  # or Excel garbles Cyrillic
    csv.writer(response, quoting=csv.QUOTE_NONNUMERIC).writerows(
        (f"'{value}" if looks_like_formula(value) else value for value in row) for row in _rows(table)
    )
    return response


def _xlsx(table: Table) -> HttpResponse:
    return _excel([("Sheet", table)])


def _excel(tabs: Iterable[tuple[str, Table]]) -> HttpResponse:
    from gamemaster.reports import excel

    return HttpResponse(excel.written((title, _rows(table)) for title, table in tabs), content_type=XLSX)


_WRITERS = {"csv": _csv, "xlsx": _xlsx}
