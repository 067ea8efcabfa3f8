"""A document's tables as CSV, and as Excel's own files, which open whatever the reader's list separator."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from openpyxl import Workbook
from openpyxl.cell import Cell as SheetCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from rules.core.document import Cell, Document, Fold, Mention, Table
from rules.core.records import Number

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_WIDEST_COLUMN = 60  # characters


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
    book = Workbook()
    book.remove(book.worksheets[0])
    for table in tables:
        _fill(book.create_sheet(table.caption), table)
    return _named(_saved(book), name, "xlsx")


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


def _looks_like_formula(value: str | Number) -> bool:
    return isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS)


def _csv(table: Table) -> HttpResponse:
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")  # or Excel garbles Cyrillic
    csv.writer(response, quoting=csv.QUOTE_NONNUMERIC).writerows(
        (f"'{value}" if _looks_like_formula(value) else value for value in row) for row in _rows(table)
    )
    return response


def _xlsx(table: Table) -> HttpResponse:
    book = Workbook()
    _fill(book.worksheets[0], table)
    return _saved(book)


def _fill(sheet: Worksheet, table: Table) -> None:
    for row in _rows(table):
        sheet.append([_sheet_cell(sheet, value) for value in row])
    for number, column in enumerate(sheet.columns, 1):
        column[0].font = Font(name="Calibri", size=11, bold=True)
        longest = max(len(str(cell.value)) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(longest + 3, _WIDEST_COLUMN)
    sheet.freeze_panes = "A2"


def _saved(book: Workbook) -> HttpResponse:
    book.save(file := BytesIO())
    return HttpResponse(file.getvalue(), content_type=XLSX)


def _sheet_cell(sheet: Worksheet, value: str | Number) -> SheetCell:
    if not isinstance(value, str):
        return SheetCell(sheet, row=1, column=1, value=value)
    text = NOT_IN_XML.sub("", value)
    cell = SheetCell(sheet, row=1, column=1, value=text)
    cell.data_type = "s"  # openpyxl takes "=1+1" for a formula, and "#N/A" for an error
    cell.quotePrefix = _looks_like_formula(text)  # so that it stays text when the reader edits it
    return cell


_WRITERS = {"csv": _csv, "xlsx": _xlsx}
