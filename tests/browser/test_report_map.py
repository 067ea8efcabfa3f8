"""Stepping through a report, last turn's arrows, and handing in a proclamation."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from gamemaster.press.models import Piece
from tests.browser.conftest import PHONE, WIDE
from tests.gamemaster.reports.reading import at, war


@pytest.fixture
def game(transactional_db):
    return war()


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_the_keys_step_through_the_turn(visit, game, screen):
    page = visit(None, at(game, "report", 1), **screen)
    caption, lit = page.locator(".steps li:visible"), page.locator(".map-arrow.is-lit")
    page.get_by_role("button", name="Next step").focus()
    page.keyboard.press("End")
    expect(caption).to_contain_text("Mainz")
    expect(lit.filter(has_text="Metz → Mainz")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(caption).to_contain_text("step by step")
    expect(lit).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"]


def test_the_orders_page_shows_the_last_arrows_and_says_if_it_cannot(visit, game):
    page = visit("germany", reverse("play:table", args=[game.code]))
    box, arrows = (
        page.get_by_label("Show the last report's arrows"),
        page.locator("[data-layer=past] .map-arrow"),
    )
    page.route("**/arrows/", lambda route: route.abort(), times=1)
    box.click()
    expect(page.locator("#last-arrows [role=alert]")).not_to_be_empty()
    box.check()
    expect(arrows.filter(has_text="Metz → Mainz")).to_have_count(1)
    box.uncheck()
    expect(arrows).to_have_count(0)


def test_a_proclamation_is_handed_in_once_and_withdrawn(visit, game):
    page = visit("germany", reverse("press:proclamation", args=[game.code]), **PHONE)
    page.get_by_label("Your words").press_sequentially("We shall **return**")
    page.get_by_role("button", name="Hand it in").dblclick()
    expect(page.locator(".proclamation strong")).to_have_text("return")
    assert Piece.objects.count() == 1
    page.get_by_role("button", name="Withdraw").click()
    expect(page.locator(".proclamation")).to_have_count(0)
