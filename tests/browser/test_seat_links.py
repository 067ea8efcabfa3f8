"""From the GM's pasted list to a saved sheet, with no account."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gamemaster.games import gm, links, sheets
from tests.browser.conftest import PHONE, WIDE
from tests.browser.hands import ready, write
from tests.gamemaster.by_link import seated, secret_of
from tests.gamemaster.table import BORDER_WAR, border_war, lobby, sweep


@pytest.fixture(autouse=True)
def _own_address(settings, live_server):
    settings.SITE_URL = live_server.url


def check(page):
    serious = [
        v["id"] for v in Axe().run(page).response["violations"] if v["impact"] in ("serious", "critical")
    ]
    assert serious == [] and page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_a_link_leaves_the_address_bar_and_is_in_no_address_or_referrer(visit, screen):
    game = lobby(case=BORDER_WAR)
    desk = visit("gm", game.get_absolute_url(), **screen)
    check(desk)
    desk.get_by_role("link", name="Recruiting post").click()
    check(desk)
    desk.get_by_role("link", name="Seat people by name").click()
    write(desk.get_by_label("Who plays what"), "Old Ivan - France\nGermany: Fritz")
    desk.get_by_role("button", name="Seat them").dblclick()
    expect(desk.get_by_label("Private message")).to_have_count(2)
    check(desk)
    address = desk.get_by_label("Private message").first.input_value().split("\n\n")[1]
    gm.start(game, game.gm)
    sweep(game)

    page, sent = visit(None, "about:blank", **screen), []
    page.on("request", lambda request: sent.append(request.url.split("#")[0] + str(request.headers)))
    page.goto(address)
    expect(page.get_by_text("This seat is kept for Old Ivan.")).to_be_visible()
    assert "#" not in page.url
    check(page)
    page.get_by_role("button", name="Open my seat").dblclick()
    write(page.locator("#sheet"), "buy 10 ammo")
    ready(page)
    assert sheets.latest(game.current_phase(), "france").text == "buy 10 ammo"
    page.goto(address)
    expect(page.locator("#sheet")).to_have_value("buy 10 ammo")
    assert address.split("#")[1] not in "".join(sent)
    assert game.holders().get(faction="france").user.link.browsers == 1
    for path in ("my-seat/", "players/"):
        page.goto(game.get_absolute_url() + path)
        check(page)


def test_a_tab_whose_link_was_replaced_says_so_and_keeps_the_text(visit):
    seat = seated(border_war(), "france")
    page = visit(None, links.address(seat.game, secret_of(seat)))
    page.get_by_role("button", name="Open my seat").click()
    expect(page.locator("#sheet")).to_be_visible()
    links.replace(seat.game, seat.game.gm, seat)
    write(page.locator("#sheet"), "buy 10 ammo")
    expect(page.locator("#signed-out")).to_be_visible()
    expect(page.locator("#signed-out")).to_contain_text("Open your link")
    expect(page.locator("#sheet")).to_have_value("buy 10 ammo")


def test_without_scripts_the_link_is_pasted(visit):
    seat = seated(border_war(), "france")
    address = links.address(seat.game, secret_of(seat))
    page = visit(None, address, java_script_enabled=False)
    page.get_by_label("Paste the link").press_sequentially(address)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Open my seat").press("Enter")
    expect(page.locator("#sheet")).to_be_visible()
