"""The position's editor, in the workshop and at the GM's desk."""

from decimal import Decimal

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from gamemaster.workshop.library import trials
from tests.browser.conftest import PHONE, WIDE
from tests.browser.hands import button, paste, press, write
from tests.gamemaster import table
from tests.gamemaster.workshop.small_world import POSITION, painted, position, unpainted


def settle(page):
    expect(page.locator("#position")).not_to_have_attribute("aria-busy", "true")


def choose(page, name, group=".position-top"):
    press(page, page.locator(group).get_by_role("radio", name=name))
    settle(page)


def place(page, id_):
    press(page, page.locator(f'[data-pin="{id_}"]'))
    page.wait_for_timeout(400)  # or the next press would make a double click of it
    settle(page)


def type_cells(page, *texts):
    """With Tab between them, and slowly enough that an answer arrives in the middle of the next."""
    for number, text in enumerate(texts):
        if number:
            page.keyboard.press("Tab")
        page.keyboard.type(text, delay=60)


def stored(page, scenario):
    settle(page)
    scenario.refresh_from_db()
    return position(scenario)


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_painting_placing_armies_and_typing_from_cell_to_cell(visit, screen):
    scenario = unpainted()
    page = visit("gm", reverse("workshop:position", args=[scenario.code]), **screen)
    for name, places in (("Serbia", ["belgrade", "nis"]), ("Bulgaria", ["sofia"])):
        page.get_by_label("New faction", exact=True).press_sequentially(f"{name}\n")
        expect(page.get_by_role("radio", name=name)).to_be_checked()
        for id_ in places:
            place(page, id_)
    expect(page.locator("#part-status")).to_contain_text("out of play for good: Plovdiv, Salonica and Athens")
    choose(page, "Armies")
    place(page, "nis")
    type_cells(page, "7", "2,5\n")
    troops = {
        (u.kind.value, u.corps) for u in stored(page, scenario).armies if u.place == "nis" and u.is_troops
    }
    assert troops == {("infantry", 7), ("cavalry", Decimal("2.5"))}

    choose(page, "Nations", "#part-table")
    press(page, page.get_by_label("Treasury: Serbia"))
    page.keyboard.press("ControlOrMeta+a")
    type_cells(page, "123.5", "456789", "")
    serbia = stored(page, scenario).factions["serbia"]
    assert (serbia.treasury, serbia.ammo) == (Decimal("123.5"), 456789)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert Axe().run(page).response["violations"] == []


def test_a_refused_cell_and_a_failed_request_keep_what_was_typed(visit):
    scenario = painted()
    page = visit("gm", reverse("workshop:position", args=[scenario.code]))
    write(page.get_by_label("Owner: Niš"), "Bulgarai")
    page.keyboard.press("Tab")
    expect(page.locator("#position-refusal")).to_contain_text("did you mean Bulgaria?")
    page.context.set_offline(True)
    write(page.get_by_label("Owner: Niš"), "Bulgaria\n")
    expect(page.locator("#position-refusal")).to_contain_text("no connection")
    page.context.set_offline(False)
    page.get_by_label("Owner: Niš").press("Enter")
    expect(page.locator("#position-refusal")).to_be_hidden()
    assert stored(page, scenario).provinces["nis"].owner == "bulgaria"


def test_from_pasted_cells_to_a_trial_by_bots(visit, worker, monkeypatch):
    monkeypatch.setattr(trials, "TURNS", 3)
    scenario = unpainted()
    page = visit("gm", reverse("workshop:position", args=[scenario.code]))
    press(page, page.locator("#spreadsheet summary"))
    paste(page.locator("#pasted"), POSITION.replace(",", "\t").replace("Treasury", "Chest"))
    button(page, "Preview")
    page.get_by_label("Chest").select_option(label="Treasury")
    expect(page.locator("#part-preview")).to_contain_text("Treasury — → -30")
    page.get_by_role("button", name="Make these changes").dblclick()
    expect(page.locator("#part-brushes")).to_contain_text("Greece")
    assert stored(page, scenario).factions["bulgaria"].treasury == -30
    press(page, page.get_by_role("link", name="Try and publish"))
    button(page, "Let bots try it")
    expect(page.locator("#trial")).to_contain_text("Games played: 8.")


def test_corrections_outlast_a_reload_and_are_made_once(visit):
    game = table.border_war()
    page = visit("gm", reverse("desk:position", args=[game.code]))
    choose(page, "France")
    place(page, "mainz")
    choose(page, "Loans", "#part-table")
    page.get_by_label("New row: Borrower").press_sequentially("France")
    type_cells(page, "", "Germany", "", "40\n")
    expect(page.locator("#part-status")).to_contain_text("Amount — → 40")
    page.reload()
    expect(page.locator("#part-status")).to_contain_text("Mainz: Owner Germany → France")
    page.get_by_label("Reason").press_sequentially("As agreed")
    page.get_by_role("button", name="Make these corrections").dblclick()
    expect(page.locator(".messages")).to_contain_text("As agreed")
    after = table.position(game)
    assert (after.provinces["mainz"].owner, len(after.loans)) == ("france", 1)
    assert game.log.filter(code="corrected").count() == 1
