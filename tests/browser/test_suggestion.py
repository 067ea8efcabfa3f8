"""The button "Suggest orders" fills the sheet, and never costs the player their own text."""

import re

import pytest
from playwright.sync_api import expect

from gamemaster.games import bots, sheets
from tests.browser import hands
from tests.browser.conftest import PHONE, WIDE
from tests.gamemaster.table import border_war, send, started, sweep, user

STAND_OFF = """
ruleset: imperator
factions: {red: {countries: {california: 1}}, blue: {countries: {mexico: 9}}}
"""


def test_a_suggestion_can_be_undone_and_saved_and_overwrites_no_typing(visit, transactional_db):
    game = border_war()
    phase = game.current_phase()
    suggested = bots.suggestion(phase, "france", user("france"))
    page = visit("france", f"/games/{game.code}/table/")
    sheet, note = page.locator("#sheet"), page.locator("#suggested")
    hands.write(sheet, "buy 7 ammo")

    page.get_by_role("button", name="Suggest orders").dblclick()
    expect(sheet).to_have_value(suggested)
    expect(note).to_contain_text("not saved yet")
    assert sheets.latest(phase, "france") is None
    hands.press(page, page.locator("[data-do=undo]"))
    expect(sheet).to_have_value("buy 7 ammo")

    held = []
    page.route("**/suggest/", lambda route: held.append(route))
    hands.button(page, "Suggest orders")
    hands.write(sheet, "buy 8 ammo")
    held.pop().continue_()
    expect(note).to_contain_text("left alone")
    expect(sheet).to_have_value("buy 8 ammo")
    hands.button(page, "Suggest orders")
    hands.write(sheet, "buy 9 ammo")
    held.pop().abort()
    expect(note).to_be_visible()
    expect(sheet).to_have_value("buy 9 ammo")

    page.unroute("**/suggest/")
    hands.button(page, "Suggest orders")
    expect(sheet).to_have_value(suggested)
    hands.ready(page)
    expect(note).to_be_hidden()
    assert sheets.latest(phase, "france").text.split() == suggested.split()


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_a_suggested_move_and_its_button_are_in_sight_and_a_stale_tab_gets_none(
    visit, transactional_db, screen
):
    game = started("red", "blue", ruleset="imperator", case=STAND_OFF)
    page = visit("red", f"/games/{game.code}/table/", **screen)
    sheet, suggest = page.locator("#sheet"), page.get_by_role("button", name="Suggest orders")
    suggest.evaluate("button => button.scrollIntoView({ block: 'end' })")
    suggest.press("Enter")
    expect(sheet).to_have_value(re.compile("(.+\n){3}"))
    assert sheet.evaluate("box => box.scrollHeight <= box.clientHeight")
    for part in (sheet, page.get_by_role("button", name="Play", exact=True)):
        expect(part).to_be_in_viewport(ratio=0.95)

    page.route("**/pulse/", lambda route: route.abort())
    send(game, "red", "take reinforcements", ready=True)
    sweep(game)
    suggest.press("Enter")
    expect(page.locator("#suggested")).to_contain_text("moved on")
