"""A visitor's first minutes: one click, the lessons on the map, the result, and signing up."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gamemaster.games.models import Game
from tests.browser import hands
from tests.browser.conftest import PHONE, WIDE
from tests.gamemaster.table import PASSWORD


def click(page, place):
    """On its land, as a person would: its counters and name may be too small to be shown."""
    page.locator("#coach").scroll_into_view_if_needed()
    x, y = page.locator(f'[data-place="{place}"]').evaluate(
        """shape => {
            const point = new DOMPoint(...shape.dataset.at.split(" ")).matrixTransform(shape.getScreenCTM());
            return [point.x, point.y];
        }"""
    )
    (page.touchscreen.tap if page.evaluate("navigator.maxTouchPoints") else page.mouse.click)(x, y)
    hands.settle(page)


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [each["id"] for each in found if each["impact"] in ("serious", "critical")]


def lesson(page, title):
    """The places that it points at, once it is the one shown."""
    shown = page.locator("#coach[data-scripted] .lesson:visible")  # until then, all are shown
    expect(shown.locator("strong")).to_have_text(title)
    places = [place for place in shown.get_attribute("data-places").split("|") if place]
    expect(page.locator('[data-layer="pointer"] > *')).to_have_count(len(places))
    return places


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_a_visitor_is_taught_a_turn_on_the_map_and_keeps_the_game(visit, worker, screen):
    page = visit(None, **screen)
    page.get_by_role("button", name="Play now", exact=True).dblclick(no_wait_after=True)

    for place in lesson(page, "Attack"):
        click(page, place)
    own, direction = lesson(page, "Face a defence")
    assert Game.objects.count() == 1
    click(page, own)
    hands.option(page, "Defend against…")
    click(page, direction)
    (capital,) = lesson(page, "Build new corps")
    hands.button(page, "All orders")
    hands.option(page, "Build…")
    hands.option(page, "nfantry")
    click(page, capital)
    hands.amount(page)
    lesson(page, "Play the turn")
    hands.button(page, "Play the turn")

    expect(page.locator(".coach")).to_contain_text("Read the result")
    hands.press(page, page.get_by_role("link", name="Give your next orders"))
    lesson(page, "Keep the guns fed")
    page.get_by_role("button", name="Do it for me").dblclick()
    lesson(page, "Reinforce the army")
    expect(page.locator("#sheet")).to_have_value(re.compile(r"^buy \d+ ammo\n$"))
    hands.button(page, "Skip")
    lesson(page, "Defend again")
    hands.button(page, "Hide the lessons")
    expect(page.locator("#coach")).to_be_hidden()

    hands.press(page, page.get_by_role("link", name="Sign up to keep it"))
    for name, text in {"username": "ann", "email": "ann@example.org", "password1": PASSWORD}.items():
        hands.write(page.locator(f"[name={name}]"), text)
    page.keyboard.press("Enter")
    expect(page.locator(".messages")).to_contain_text("is now kept in your account")
    expect(page.locator("#sheet")).to_have_value(re.compile("ammo"))
    expect(page.locator("#coach")).to_be_hidden()
    hands.press(page, page.get_by_text("How to play"))
    hands.button(page, "Show the lessons")
    lesson(page, "Reinforce the army")


def test_a_lesson_outlasts_a_failed_request_and_follows_a_game_of_moves(visit, worker):
    page = visit(None)
    hands.press(page, page.locator("button[value=missile_war]"))
    lesson(page, "Aim a missile")
    page.route("**/lessons/", lambda route: route.abort())
    with page.expect_request("**/lessons/"):
        hands.button(page, "Do it for me")
    lesson(page, "Aim a missile")
    page.unroute("**/lessons/")
    hands.button(page, "Do it for me")
    lesson(page, "Fill the salvo")
    assert not serious_faults(page)
    assert len(page.locator("#sheet").input_value().splitlines()) == 1

    page.goto("/")
    assert not serious_faults(page)
    hands.press(page, page.locator("button[value=imperator]"))
    for place in lesson(page, "Attack"):
        click(page, place)
    hands.option(page, "Throw once")
    lesson(page, "Take reinforcements")
