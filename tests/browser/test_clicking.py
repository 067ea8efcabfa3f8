"""Orders without typing, and the map and the text as one sheet."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, WIDE
from tests.browser.hands import amount, button, done, option, place, ready, write
from tests.gamemaster.table import border_war, position, resolve, started

SCREENS = pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["mouse", "touch"])
ARROWS = '[data-layer="overlay"] > *'


@SCREENS
def test_a_turn_of_diplomacy_by_clicking_alone(visit, screen):
    deployment = "army 1 deploy hq Vienna infantry Linz, Graz cavalry Vienna"
    game = resolve(started("austria"), austria=deployment)
    page = visit("austria", game.get_absolute_url(), **screen)
    place(page, "linz")
    place(page, "pilsen")
    done(page)
    place(page, "graz")
    option(page, "Defend all round")
    button(page, "All orders")
    option(page, "Buy ammunition")
    write(page.get_by_label("Amount"), "200")
    expect(page.locator("[data-price]")).to_have_text("Price: 20")
    amount(page)
    expect(page.locator("#reading .stands")).to_have_count(3)
    ready(page)
    assert game.current_phase().latest_sheets()["austria"].text.splitlines() == [
        "army 1 attack Pilsen from Linz with infantry",
        "army 1 defend Graz all-round with infantry",
        "buy 200 ammo",
    ]
    assert position(resolve(game)).turn == 2


@SCREENS
def test_a_turn_of_lord_of_the_world_by_clicking_alone(visit, screen):
    game = resolve(started("julii", "gaul", ruleset="lotw"))
    page = visit("julii", game.get_absolute_url(), **screen)
    for origin, target in (("7", "5"), ("9", "6")):
        place(page, origin)
        place(page, target)
        amount(page)
    ready(page)
    facts = game.ruleset.facts(position(resolve(game)), ())
    # What is offered leaves the minimum garrison of 3,000 behind.
    assert [facts[f"money.julii.{id_}"] for id_ in ("7", "5", "9", "6")] == [3000, 17000, 3000, 17000]


def test_a_typed_line_draws_its_arrow_and_can_be_undone(visit):
    page = visit("france", border_war().get_absolute_url())
    write(page.locator("#sheet"), "army 1 attack mainz from metz")
    expect(page.locator(ARROWS)).not_to_have_count(0)
    expect(page.locator("#forecast")).to_contain_text("1,000")
    button(page, "↶ Undo")
    expect(page.locator("#sheet")).to_have_value("")
    expect(page.locator(ARROWS)).to_have_count(0)
    button(page, "Redo")
    button(page, "Remove line 1")
    expect(page.locator("#sheet")).to_have_value("")


def test_a_drag_that_begins_on_a_unit_pans_and_gives_no_order(visit):
    page = visit("france", border_war().get_absolute_url(), **PHONE)
    pin = page.locator('[data-pin="metz"]')
    before, touch = pin.bounding_box(), page.context.new_cdp_session(page)
    x, y = before["x"] + before["width"] / 2, before["y"] + before["height"] / 2
    for kind, shift in (("touchStart", 0), ("touchMove", 20), ("touchMove", 50)):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x + shift, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function(
        "([pin, x]) => pin.getBoundingClientRect().x > x + 20", arg=[pin.element_handle(), before["x"]]
    )
    expect(page.locator("#menu [data-options] button")).to_have_count(0)
    expect(page.locator("#sheet")).to_have_value("")


def test_orders_can_be_typed_without_scripts(visit):
    page = visit("france", border_war().get_absolute_url(), java_script_enabled=False)
    write(page.locator("#sheet"), "army 1 attack Mainzz from Metz")
    button(page, "Check")
    expect(page.locator("#reading")).to_contain_text("did you mean Mainz?")
    write(page.locator("#sheet"), "army 1 attack Mainz from Metz")
    ready(page)
