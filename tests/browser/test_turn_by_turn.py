"""Games in which one player acts at a time, played to a victory with no page load."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import button, option, place, settle
from tests.gamemaster.table import position, started

LAST_STAND = """
ruleset: imperator
house_rules: {game: world}
map: {borders: {rome: [gaul]}}
factions:
  red: {countries: {rome: 60}}
  blue: {countries: {gaul: 9}}
"""


def unreloaded(page):
    page.evaluate("() => { window.unreloaded = true }")
    return page


def test_imperator_is_won_by_clicking_and_the_other_page_follows(visit, worker):
    game = started("red", "blue", ruleset="imperator", case=LAST_STAND)
    red, blue = (unreloaded(visit(name, game.get_absolute_url())) for name in ("red", "blue"))
    settle(red)
    place(red, "rome")
    expect(red.locator("#menu")).to_contain_text("%")  # the odds
    place(red, "gaul")
    red.locator("#menu [data-options] button", has_text="Throw once").dblclick()
    for page in (red, blue):
        expect(page.locator("#latest")).to_contain_text("Losses in the last throw")
    assert game.phases.count() == 2  # the double click threw once

    settle(red)
    place(red, "rome")
    place(red, "gaul")
    option(red, "Fight to the end")
    for page in (red, blue):
        expect(page.locator("#heading")).to_contain_text("Winner: Red")
        assert page.evaluate("() => window.unreloaded")


def test_on_a_phone_the_dice_are_shown_where_the_player_is_looking(visit, worker):
    game = started("red", "blue", ruleset="imperator", case=LAST_STAND)
    red = visit("red", game.get_absolute_url(), **PHONE)
    settle(red)
    place(red, "rome")
    place(red, "gaul")
    option(red, "Throw once")
    expect(red.locator("#menu").get_by_text("Losses in the last throw")).to_be_in_viewport()


def test_imperial_is_played_from_the_deal_to_a_victory(visit, worker):
    game = started("red", "blue", ruleset="imperial", house_rules={"rounds": 1})
    pages = {name: unreloaded(visit(name, game.get_absolute_url())) for name in ("red", "blue")}
    for page, nation in zip(pages.values(), ("Germany", "France"), strict=True):
        button(page, "All orders")
        option(page, nation)
        button(page, "Save, and I am ready")
    expect(pages["red"].get_by_role("heading", name=re.compile("Round 1"), level=1)).to_be_visible()

    for name in position(game).seats:
        option(pages[name], "Collect tax")
        while pages[name].get_by_role("button", name="Back").is_visible():
            option(pages[name], "")
    for page in pages.values():
        expect(page.locator("#heading")).to_contain_text("Winner")
        assert page.evaluate("() => window.unreloaded")
