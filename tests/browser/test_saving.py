"""Saving on a bad connection, from two devices, and as the turn closes."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from gamemaster.games.models import Sheet
from tests.browser.conftest import PHONE
from tests.browser.hands import button, ready, write
from tests.gamemaster.games.test_life_cycle import first_move
from tests.gamemaster.play.test_saving import awaiting_a_move
from tests.gamemaster.table import PASSWORD, border_war, resolve, send, started

SAVE = "**/table/save/"


@pytest.fixture
def game(live_server):
    return border_war()


def table(visit, game, text, name="france", **screen):
    """A table whose polls come when `poll` says."""
    page = visit(name, "about:blank", **screen)
    page.clock.install()
    page.goto(game.get_absolute_url())
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    write(page.locator("#sheet"), text)
    return page


def poll(page):
    page.wait_for_load_state("networkidle")
    page.clock.run_for(10_000)


def lose_the_next_answer(page):
    page.route(SAVE, lambda route: (route.fetch(), route.abort()), times=1)


def says(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_in_viewport()


def test_a_draft_survives_a_lost_connection_and_a_reload(visit, game):
    page = table(visit, game, "buy 10 ammo", **PHONE)
    page.context.set_offline(True)
    button(page, "Save")
    says(page, "no connection")
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#sheet")).to_have_value("buy 10 ammo")
    expect(page.get_by_text("the server does not have this text")).to_be_visible()
    button(page, "Save")
    says(page, "Revision 1")
    expect(page.get_by_text("the server does not have this text")).to_be_hidden()


def test_a_save_that_hangs_or_meets_a_fault_says_which_and_can_be_repeated(visit, game):
    page = table(visit, game, "buy 10 ammo")
    page.route(SAVE, lambda route: None, times=1)
    with page.expect_request(SAVE):
        button(page, "Save")
    page.clock.run_for(20_000)
    says(page, "did not answer in time")
    page.route(SAVE, lambda route: route.fulfill(status=502, body="Bad gateway"), times=1)
    button(page, "Save")
    says(page, "The server failed")
    ready(page)


@pytest.mark.parametrize("reload", [False, True])
def test_a_lost_answer_is_not_blamed_on_somebody_else(visit, game, reload):
    page = table(visit, game, "buy 10 ammo")
    lose_the_next_answer(page)
    button(page, "Save")
    says(page, "no connection")
    write(page.locator("#sheet"), "buy 20 ammo")
    if reload:
        page.reload()
    button(page, "Save")
    says(page, "Revision 2")
    assert Sheet.objects.get(revision=2).text == "buy 20 ammo"


@pytest.mark.parametrize("ruleset", ["imperator", "imperial"])
@pytest.mark.parametrize("then", [poll, lambda page: button(page, "Play")], ids=["poll", "resend"])
def test_a_move_whose_answer_was_lost_does_not_come_back(visit, ruleset, then):
    game = awaiting_a_move(ruleset)
    mover, line = first_move(game)
    page = table(visit, game, line, mover)
    lose_the_next_answer(page)
    button(page, "Play")
    says(page, "no connection")
    then(page)
    expect(page.locator("#latest")).to_be_visible()
    expect(page.locator("#status[data-state=failed]")).to_have_count(0)
    page.clock.resume()
    page.reload()
    page.wait_for_function("() => !localStorage.length")
    expect(page.locator("#never-arrived")).to_be_empty()
    assert Sheet.objects.filter(text=line).count() == 1


def test_saving_works_again_after_signing_in_in_another_tab(visit, game):
    page = table(visit, game, "buy 10 ammo", **PHONE)
    page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    button(page, "Save")
    says(page, "Sign in again")
    with page.context.expect_page() as opened:
        page.locator("#signed-out a").tap()
    write(opened.value.locator("[name=login]"), "france")
    write(opened.value.locator("[name=password]"), PASSWORD + "\n")
    expect(opened.value.locator("[name=password]")).to_have_count(0)
    opened.value.close()
    ready(page)
    expect(page.locator("#signed-out")).to_be_hidden()


def test_a_save_from_another_tab_is_shown_before_it_is_replaced(visit, game):
    page = table(visit, game, "buy 20 ammo")
    send(game, "france", "buy 10 ammo")
    button(page, "Save")
    expect(page.locator("#other pre")).to_have_text("buy 10 ammo")
    expect(page.locator("#sheet")).to_have_value("buy 20 ammo")
    button(page, "Save")
    says(page, "Revision 2")
    expect(page.locator("#other")).to_be_hidden()


def test_an_old_draft_is_shown_with_the_newer_saved_sheet(visit, game):
    page = table(visit, game, "buy 20 ammo")
    send(game, "france", "buy 10 ammo")
    page.reload()
    expect(page.locator("#other pre")).to_have_text("buy 10 ammo")
    expect(page.locator("#sheet")).to_have_value("buy 20 ammo")
    button(page, "Use the saved sheet")
    expect(page.locator("#sheet")).to_have_value("buy 10 ammo")
    button(page, "↶ Undo")
    expect(page.locator("#sheet")).to_have_value("buy 20 ammo")


def test_a_turn_that_closes_on_unsaved_orders_shows_them_and_its_report(visit, game):
    page = table(visit, game, "buy 20 ammo", **PHONE)
    resolve(game)
    poll(page)
    says(page, "The turn has been resolved")
    says(page, "Read the report")
    says(page, "were not saved in time")
    page.reload()
    expect(page.locator("#sheet")).to_have_value("")
    button(page, "Add them to the sheet")
    expect(page.locator("#sheet")).to_have_value("buy 20 ammo\n")


def test_the_editor_page_shows_a_design_that_never_arrived(visit):
    game = started("west", "east", ruleset="missile_war")
    page = table(visit, game, "Land: 5,5-6,6", "west")
    resolve(game)
    poll(page)
    says(page, "The game is now at")
    expect(page.locator("#never-arrived pre")).to_contain_text("Land: 5,5-6,6")


def test_ready_asks_about_refused_lines_and_the_waiting_list_follows(visit, game):
    page = table(visit, game, "army 9 fly\nbuy 10 ammo", **PHONE)
    button(page, "Save, and I am ready")
    says(page, "1 line is refused")
    expect(page.locator("#progress")).to_contain_text("France")
    button(page, "I am ready all the same")
    expect(page.locator("#progress")).not_to_contain_text("France")
    button(page, "Save, not ready")
    says(page, "no longer ready")
    expect(page.locator("#progress")).to_contain_text("France")
