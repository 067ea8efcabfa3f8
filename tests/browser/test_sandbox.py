"""Trying a plan out, from the orders page and back."""

import re

from playwright.sync_api import expect

from tests.browser.hands import button, place, write
from tests.gamemaster.table import border_war

ATTACK, DEFENCE = "army 1 attack Mainz from Metz", "army 1 defend Mainz against Metz"


def test_a_sandbox_is_played_by_clicking(visit):
    page = visit("france", border_war().get_absolute_url() + "table/sandbox/")
    button(page, "Copy to the sandbox")
    expect(page.locator("#menu")).to_be_visible()
    place(page, "metz")
    place(page, "mainz")
    expect(page.locator("#sheet")).to_have_value(re.compile("attack Mainz"))
    button(page, "Step on")
    expect(page.get_by_role("heading", name=re.compile("France takes Mainz"))).to_be_in_viewport()
    expect(page.locator("[data-layer=overlay] > *").first).to_be_attached()


def test_an_unsaved_plan_is_tried_changed_and_brought_back(visit):
    page = visit("france", border_war().get_absolute_url())
    sheet = page.locator("#sheet")
    write(sheet, "buy 10 ammo")
    button(page, "Try it out")
    expect(page).to_have_url(re.compile("sandbox"))
    expect(sheet).to_have_value("buy 10 ammo")
    write(sheet, ATTACK)
    page.reload()
    expect(sheet).to_have_value(ATTACK)

    button(page, "Germany")
    expect(sheet).to_have_value("")
    write(sheet, DEFENCE)
    page.get_by_role("button", name="Step on").dblclick()
    expect(page.locator("h1")).to_have_text("Turn 2")
    button(page, "Step back")
    expect(page.locator("h1")).to_have_text("Turn 1")
    expect(sheet).to_have_value(ATTACK)

    button(page, "Use my orders for “Turn 1” in the game")
    expect(page.get_by_text("the server does not have this text")).to_be_visible()
    expect(sheet).to_have_value(ATTACK)
    button(page, "↶ Undo")
    expect(sheet).to_have_value("buy 10 ammo")
