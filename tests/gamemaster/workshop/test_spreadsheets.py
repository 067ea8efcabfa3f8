import io
from decimal import Decimal

import pytest
from django.urls import reverse
from openpyxl import Workbook, load_workbook

from tests.gamemaster.table import client_of
from tests.gamemaster.workshop.small_world import (
    POSITION,
    ask,
    edits,
    painted,
    position,
    spreadsheet,
    text_of,
    unpainted,
)

pytestmark = pytest.mark.django_db


def preview(scenario, data, **fields):
    answer = spreadsheet(scenario, data, "preview", **fields)
    return answer.get("refused") or text_of(answer["parts"]["preview"])


def download(scenario, what):
    return client_of("gm").get(reverse("workshop:position", args=[scenario.code]), {"download": what}).content


def test_a_spreadsheet_makes_factions_owners_armies_and_treasuries():
    start = position(painted())
    assert {id_: (n.capital, n.treasury) for id_, n in start.factions.items()} == {
        "serbia": ("belgrade", Decimal("1200.5")),
        "bulgaria": ("sofia", -30),
        "greece": ("athens", 80),
    }
    serbian = {(u.kind.value, u.place): u.corps for u in start.armies if u.owner == "serbia"}
    assert serbian == {
        ("infantry", "belgrade"): 3,
        ("infantry", "nis"): 2,
        ("cavalry", "belgrade"): Decimal("1.5"),
        ("hq", "belgrade"): 1,
    }
    assert start.factions["serbia"].ammo == 2 * (5 * 16 + Decimal("1.5") * 8)


@pytest.mark.parametrize(
    "untidy",
    [
        POSITION.replace(",", ";").replace(".", ","),
        POSITION.replace(",", "\t").replace("1200.5", "1 200,50"),
        "\ufeffThe Balkans, turn 7\r\n\r\n,,,\r\n" + POSITION.replace("\n", "\r\n\r\n"),
        POSITION.replace("Niš", " NIS ").replace("-30", "−30").replace("Plovdiv", "Пловдив"),
        POSITION.replace("Province,Owner,Infantry,Cavalry", "Провинция,Държава,Пехота,Кавалерия"),
    ],
    ids=["semicolons", "pasted", "title", "spelling", "Bulgarian"],
)
def test_untidy_files_give_the_same_position(untidy):
    scenario = unpainted()
    assert "not understood" not in preview(scenario, untidy)
    spreadsheet(scenario, untidy)
    assert position(scenario) == position(painted())


def test_the_preview_shows_each_change_and_each_row_not_understood_and_saves_nothing():
    scenario = painted()
    rows = 'Nation,Treasury,Ammo,Motto\nSerbia,5,,x\nBulgarai,6,,y\nGreece,"1,500",lots,z\nSerbia,7,,x\n'
    before, shown = position(scenario), preview(scenario, rows)
    for line in (
        "Serbia: Treasury 1,200.5 → 5",
        "Row 3. Nation: Bulgarai: did you mean Bulgaria?",
        "Row 4. Treasury: 1,500 may mean 1500 or 1.5. Write one of those. Ammo: lots is not a number",
        "Row 5. It contradicts row 2.",
        "These columns are skipped: Motto",
    ):
        assert line in shown
    assert position(scenario) == before


@pytest.mark.parametrize(
    ("other", "typed", "shown"),
    [("2.5", "1,650", "80 → 1,650"), ("1.200,25", "1.650", "80 → 1,650"), ("2,5", "1,650", "may mean")],
)
def test_a_tables_own_fractions_tell_what_groups_its_thousands(other, typed, shown):
    assert shown in preview(painted(), f"Nation;Treasury\nSerbia;{other}\nGreece;{typed}")


def test_words_for_nobody_make_no_faction():
    scenario = painted()
    spreadsheet(scenario, "Province;Owner\nNiš;N/A\nPlovdiv;неутрална")
    assert len(scenario.draft.factions) == 3
    assert [place.owner for place in scenario.draft.places.values() if not place.sea].count(None) == 2


def test_a_decimal_comma_among_commas_is_not_misread():
    assert "Row 2. It has more cells" in preview(painted(), "Nation,Treasury\nSerbia,12,5\n")


def test_columns_are_matched_once_even_after_signing_out():
    scenario = painted()
    url = reverse("workshop:position", args=[scenario.code])
    for amount, matched in ((7, {"column-0-1": "treasury"}), (9, {})):
        pasted = f"Who\tWar chest\nSerbia\t{amount}"
        client = client_of("gm")
        client.post(url, {"action": "import", "revision": scenario.revision, "pasted": pasted, **matched})
        client.logout()
        scenario.refresh_from_db()
        assert position(scenario).factions["serbia"].treasury == amount


@pytest.mark.parametrize("label", ["Total", "ОБЩО:", "Serbia total", "Итого"])
def test_a_row_of_totals_is_skipped_and_makes_no_faction(label):
    shown = preview(painted(), f"Owner;Provinces;Treasury;Note\nSerbia;Belgrade;5;in total\n{label};;5")
    assert "are totals, and are skipped: 3" in shown and "Treasury 1,200.5 → 5" in shown
    assert "New factions" not in shown and "not understood" not in shown


def test_cells_without_headings_lists_of_provinces_loans_and_the_turn():
    scenario = painted()
    spreadsheet(scenario, "Niš\tBulgaria\nPlovdiv\tGreece")
    spreadsheet(scenario, 'Country;Provinces;Turn\nSerbia;"Belgrade, Salonica";7')
    spreadsheet(scenario, "Debtor,Creditor,Amount,Interest\nSerbia,Greece,50,5%\nSerbia,Greece,20,0")
    start = position(scenario)
    assert [start.provinces[id_].owner for id_ in ("nis", "plovdiv", "salonica")] == [
        "bulgaria",
        "greece",
        "serbia",
    ]
    assert [(loan.principal, loan.rate, loan.due) for loan in start.loans] == [(50, 5, 9), (20, 0, 9)]


@pytest.mark.parametrize("ruleset", ["diplomacy3", "lotw", "imperator", "imperial"])
def test_the_filled_template_reads_back_as_no_change(ruleset):
    scenario = painted(ruleset)
    for what in ("xlsx", "provinces", "factions"):
        shown = preview(scenario, download(scenario, what))
        assert "The spreadsheet changes nothing." in shown
        assert "not understood" not in shown and "are skipped" not in shown


def test_a_workbook_is_read_as_it_is_shown():
    book, file = Workbook(), io.BytesIO()
    for row in (
        ["Debts"],
        [],
        ["Borrower", "Lender", "Amount", "Rate"],
        ["Serbia", "Greece", 0.1 + 0.2, 0.05],
    ):
        book.active.append(row)
    book.active["D4"].number_format = "0%"
    book.save(file)
    assert "Serbia, Greece: Amount — → 0.3, Interest a turn, % — → 5" in preview(painted(), file.getvalue())


def test_a_name_is_never_a_formula_or_markup():
    scenario = painted()
    ask(scenario, "faction", name="=SUM(<b>1)")
    answer = ask(scenario, "edit", edits=edits("provinces", place="Plovdiv", owner="=SUM(<b>1)"))
    assert "<b>" not in str(answer)
    assert '"\'=SUM(<b>1)"' in download(scenario, "provinces").decode()
    cells = [c for tab in load_workbook(io.BytesIO(download(scenario, "xlsx"))) for row in tab for c in row]
    assert {cell.data_type for cell in cells if cell.value == "=SUM(<b>1)"} == {"s"}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\xff", "cannot be read"),
        (b"PK\x03\x04 damaged", "cannot be read"),
        (b"a,b\n" * 5001, "at most 5000 rows"),
        (b"a" * (2 * 1024 * 1024 + 1), "at most 2 MB"),
        (b"\n \n", "empty"),
    ],
    ids=["picture", "zip", "rows", "bytes", "empty"],
)
def test_what_cannot_be_read_is_refused(data, message):
    assert message in preview(unpainted(), data)
