"""Tables as .xlsx files."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from gamemaster.reports.spreadsheets import XLSX
from tests.gamemaster.reports.reading import at, found, get, rows_of, war
from tests.gamemaster.table import client_of, resolve, user

pytestmark = pytest.mark.django_db


def cells(response):
    assert response["Content-Type"] == XLSX
    return list(load_workbook(BytesIO(response.content)).active.rows)


def plain(value):
    try:
        return float(value)
    except (TypeError, ValueError):
        return value or ""


@pytest.mark.parametrize("page", [("report", 1), ("standings",), ("faction", "france")])
def test_each_csv_link_has_an_excel_file_of_the_same_table_beside_it(page):
    links = found(r'class="download" href="([^"]+)"', get("france", at(war(), *page)).text)
    assert links
    for xlsx, csv in zip(links[::2], links[1::2], strict=True):
        assert xlsx == csv.replace("?csv=", "?xlsx=")
        book, text = (get("france", link, accept_language="bg") for link in (xlsx, csv))
        assert book["Content-Disposition"] == text["Content-Disposition"].replace(".csv", ".xlsx")
        assert [[plain(cell.value) for cell in row] for row in cells(book)] == [
            [plain(value.removeprefix("'")) for value in row] for row in rows_of(text)
        ]


def test_figures_are_numbers_in_any_language():
    _head, *rows = cells(get(None, at(war(), "report", 1) + "?xlsx=economy", accept_language="ru"))
    assert {cell.data_type for row in rows for cell in row[1:]} == {"n"}


@pytest.mark.parametrize(
    ("name", "quoted"),
    [("=1+1", True), ("\x01=1+1", True), ("@SUM(A1)", True), ("#N/A", False), ("007", False)],
)
def test_a_name_stays_text(name, quoted):
    game, player = war(), user("france")
    player.username = name
    player.save()
    cell = cells(get(None, at(game, "standings") + "?xlsx=standings"))[1][-1]
    assert (cell.value, cell.data_type, cell.quotePrefix) == (name.lstrip("\x01"), "s", quoted)


def test_a_private_table_is_only_its_owners():
    spending = at(resolve(war(), france="buy 10 ammo"), "report", 2) + "?xlsx=spending"
    assert [client_of(name).get(spending).status_code for name in ("france", None)] == [200, 404]
