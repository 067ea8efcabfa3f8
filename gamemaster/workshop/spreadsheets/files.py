"""The cells of an uploaded or pasted spreadsheet, and a position's tables as a file to fill in."""

import csv
import io
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple
from zipfile import ZipFile

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from gamemaster.reports import spreadsheets
from rules.core import document
from rules.core.cells import spell_cell
from rules.core.edits import Rows, is_editable
from rules.core.files import MAX_FILE_BYTES
from rules.core.records import FileError
from rules.core.tables import Column, Tables, cell
from rules.core.words import Words

MAX_ROWS, MAX_COLUMNS, MAX_PAGES, MAX_CELL = 5000, 60, 20, 2000
MAX_UNPACKED = 20 * 1024 * 1024
_SEPARATORS = "\t;,|"
_ROWS_TRIED = 30


class Line(NamedTuple):
    number: int  # as the spreadsheet numbers it
    cells: list[str]


class Page(NamedTuple):
    name: str
    lines: list[Line]  # without the empty ones


def read_pages(data: bytes, is_known: Callable[[str], bool]) -> list[Page]:
    """`is_known` tells a heading or a name, and so which separator makes sense of a text."""
    if len(data) > MAX_FILE_BYTES:
        raise FileError(_("A spreadsheet may be at most 2 MB."))
    pages = _workbook(data) if data.startswith(b"PK\x03\x04") else [_text(data, is_known)]
    if not any(page.lines for page in pages):
        raise FileError(_("The spreadsheet is empty. Choose a file, or paste some cells."))
    if sum(len(page.lines) for page in pages) > MAX_ROWS:
        raise _too_large()
    return pages


def _too_large() -> FileError:
    message = _("A spreadsheet may have at most %(rows)s rows, %(columns)s columns and %(pages)s tabs.")
    return FileError(message % {"rows": MAX_ROWS, "columns": MAX_COLUMNS, "pages": MAX_PAGES})


def _unreadable() -> FileError:
    return FileError(_("This file cannot be read. Save it as .xlsx or as CSV in UTF-8, or paste its cells."))


def _text(data: bytes, is_known: Callable[[str], bool]) -> Page:
    def rows(separator: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)

    def sense(separator: str) -> int:
        first = islice(filter(any, rows(separator)), _ROWS_TRIED)
        return sum(is_known(each[:MAX_CELL]) for row in first if len(row) > 1 for each in row[:MAX_COLUMNS])

    try:
        text = data.decode("utf-8-sig")
        return Page("", list(_lines(rows(max(_SEPARATORS, key=sense)))))
    except (UnicodeDecodeError, csv.Error) as error:
        raise _unreadable() from error


def _lines(rows: Iterator[list[str]]) -> Iterator[Line]:
    filled = (Line(number, row) for number, row in enumerate(rows, 1) if any(map(str.strip, row)))
    for count, line in enumerate(filled):
        if count == MAX_ROWS or any(map(str.strip, line.cells[MAX_COLUMNS:])):
            raise _too_large()
        yield Line(line.number, [text.strip()[:MAX_CELL] for text in line.cells[:MAX_COLUMNS]])


def _workbook(data: bytes) -> list[Page]:
    from gamemaster.reports.excel import load_workbook

    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED:
            raise _too_large()
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        if len(book.worksheets) > MAX_PAGES:
            raise _too_large()
        return [Page(tab.title, list(_lines(_rows_of(tab)))) for tab in book.worksheets]
    except FileError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise _unreadable() from error


def _rows_of(tab: Any) -> Iterator[list[str]]:
    """Rows that are only formatted are common, so more are looked through than may be filled."""
    tab.reset_dimensions()  # some programs state them wrongly
    for number, row in enumerate(tab.iter_rows()):
        texts = [_typed(each) for each in row[: 4 * MAX_COLUMNS]]
        if number >= 4 * MAX_ROWS:
            raise _too_large()
        yield texts


def _typed(each: Any) -> str:
    """A number as the spreadsheet shows it, to the two decimals that a position has."""
    if isinstance(each.value, int | float) and not isinstance(each.value, bool):
        return cell(Decimal(f"{each.value * (100 if '%' in each.number_format else 1):.2f}"))
    return "" if each.value is None else str(each.value)


def template(
    tables: Tables[Any], rows: Rows, words: Words, name: str, asked: str, *, started: bool
) -> HttpResponse:
    """`asked` is `xlsx` for all the tables, or the id of one for a CSV file."""
    filled = []
    for table in tables.tables:
        columns = [column for column in table.columns if is_editable(column, started=started)]
        cells = (
            tuple(_cell(c, row.get(c.id, ""), words) for c in columns) for row in rows[table.id].values()
        )
        if len(columns) > len(table.keys):
            headings = tuple(words(column.label) for column in columns)
            filled.append(document.Table(table.id, headings, tuple(cells), words(table.title)))
    if asked == "xlsx":
        return spreadsheets.workbook(filled, name)
    if not tables.find(asked):
        raise Http404
    return spreadsheets.download(tuple(filled), asked, name)


def _cell(column: Column, text: str, words: Words) -> str | Decimal:
    if text and column.type in ("integer", "decimal"):
        return Decimal(text)
    return spell_cell(column, text, words) if text else ""
