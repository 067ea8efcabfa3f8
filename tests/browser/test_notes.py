import pytest

from gamemaster.games.models import Notes
from tests.browser import hands
from tests.browser.conftest import PHONE
from tests.gamemaster.forum.games import at
from tests.gamemaster.table import border_war


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


def unfolded(page):
    hands.press(page, page.locator("#notes summary"))
    return page.get_by_role("textbox", name="Private notes")


def test_notes_outlive_a_double_click_a_stale_tab_and_a_failed_request(visit, expect, transactional_db):
    table = at(border_war(), "play:table")
    desk, phone = visit("france", table), visit("france", table, **PHONE)
    first, second = unfolded(desk), unfolded(phone)
    expect(second).to_be_visible()

    hands.write(first, "Germany lies")
    desk.get_by_role("button", name="Save notes").dblclick()
    expect(desk.locator("[data-notes-when=saved]")).to_be_visible()

    hands.write(second, "Hold Metz")
    expect(second).to_have_value("Hold Metz\nGermany lies")
    hands.button(phone, "Save notes")
    expect(phone.locator("[data-notes-when=saved]")).to_be_visible()

    desk.route("**/notes/", lambda route: route.abort())
    first.press("ControlOrMeta+End")
    first.press_sequentially("\nBuy ammo")
    expect(desk.locator("[data-notes-when=failed]")).to_be_visible()
    desk.unroute("**/notes/")
    desk.reload()
    expect(unfolded(desk)).to_have_value("Hold Metz\nGermany lies\nBuy ammo")
    expect(desk.locator("[data-notes-when=saved]")).to_be_visible()
    assert Notes.objects.get().text == "Hold Metz\nGermany lies\nBuy ammo"
    assert not desk.evaluate("Object.keys(localStorage).some((key) => key.startsWith('notes '))")
