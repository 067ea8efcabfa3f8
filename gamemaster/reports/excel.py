"""Excel's own files. openpyxl is large and seldom needed, so import this module where it is used."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from gamemaster.lean_imports import without
from gamemaster.reports.cell_text import NOT_IN_XML, looks_like_formula
from rules.core.records import Number

with without("numpy", "PIL"):  # they are installed only for the map-making engine
    from openpyxl import Workbook, load_workbook
    from openpyxl.cell import Cell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.worksheet import Worksheet

__all__ = ["get_column_letter", "load_workbook", "written"]
_WIDEST_COLUMN = 60  # characters
Rows = Iterable[Sequence[str | Number]]


def written(tabs: Iterable[tuple[str, Rows]]) -> bytes:
    """Each tab is a title and its rows, of which the first holds the headings."""
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in tabs:
        _fill(book.create_sheet(title), rows)
    book.save(file := BytesIO())
    return file.getvalue()


def _fill(sheet: Worksheet, rows: Rows) -> None:
    for row in rows:
        sheet.append([_cell(sheet, value) for value in row])
    for number, column in enumerate(sheet.columns, 1):
        column[0].font = Font(name="Calibri", size=11, bold=True)
        longest = max(len(str(cell.value)) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(longest + 3, _WIDEST_COLUMN)
    sheet.freeze_panes = "A2"


def _cell(sheet: Worksheet, value: str | Number) -> Cell:
    if not isinstance(value, str):
        return Cell(sheet, row=1, column=1, value=value)
    text = NOT_IN_XML.sub("", value)
    cell = Cell(sheet, row=1, column=1, value=text)
    cell.data_type = "s"  # openpyxl takes "=1+1" for a formula, and "#N/A" for an error
    cell.quotePrefix = looks_like_formula(text)  # so that it stays text when the reader edits it
    return cell
