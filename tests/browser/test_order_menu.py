"""The click menu loses no order, plays none that was not meant, and says why a click did nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import amount, button, done, option, place, press, ready, settle, write
from tests.gamemaster.table import border_war, position, resolve, send, started

ATTACK = "army 1 attack Mainz from Metz with infantry"
MENU_REQUESTS = re.compile(r"/menu/")
OFFERED_PACT = """
ruleset: imperator
house_rules: {game: world}
factions:
  red: {countries: {brazil: 5, peru: 1}}
  blue: {countries: {sahara: 3}}
offers: [{parties: [blue, red], continents: [africa, south-america]}]
"""


def sheet(page):
    return expect(page.locator("#sheet"))


def notice(page):
    return page.locator("#menu [data-notice]")


def saved(game, faction):
    return game.current_phase().latest_sheets()[faction].text.splitlines()


def change(page):
    press(page, page.locator("#menu [data-given] button"))
    settle(page)


@pytest.fixture
def julii(visit):
    game = resolve(started("julii", "gaul", ruleset="lotw"))
    return game, visit("julii", game.get_absolute_url())


def tab_to(page, locator, key="Tab"):
    for _ in range(60):
        if locator.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {locator}")


def enter(page, locator, key="Tab"):
    tab_to(page, locator, key)
    page.keyboard.press("Enter")
    settle(page)


def test_a_whole_turn_is_played_by_keyboard_alone(visit):
    game = resolve(started("austria"))
    page = visit("austria", game.get_absolute_url())
    enter(page, page.get_by_role("button", name="All orders"))
    enter(page, page.get_by_role("button", name="Buy ammunition"))
    page.keyboard.type("200\n")
    settle(page)

    enter(page, page.get_by_role("button", name="All orders"))
    enter(page, page.get_by_role("button", name="Build…"))
    enter(page, page.locator('#menu [data-token="infantry"]'))
    tab_to(page, page.locator("#menu select"))
    page.keyboard.press("ArrowDown")  # looking through the list picks nothing
    page.keyboard.type("Vienna\n")
    settle(page)
    page.keyboard.type("2\n")
    settle(page)

    enter(page, page.get_by_role("button", name="Save, and I am ready"))
    expect(page.locator("#receipt")).to_contain_text("you are ready")
    assert saved(game, "austria") == ["buy 200 ammo", "build 2 infantry in Vienna"]


def test_an_amount_is_typed_straight_after_the_target_and_counts_without_ok(julii):
    game, page = julii
    place(page, "7")
    place(page, "5")
    sheet(page).to_have_value("from 7 to 5 7000\n")  # 10,000 less the garrison of L4.4
    page.keyboard.type("4000")
    place(page, "9")
    place(page, "6")
    page.keyboard.type("2500")
    ready(page)
    assert saved(game, "julii") == ["from 7 to 5 4000", "from 9 to 6 2500"]


def test_an_amount_out_of_range_holds_up_saving(julii):
    game, page = julii
    place(page, "7")
    place(page, "5")
    page.keyboard.type("70000")
    button(page, "Save")
    expect(page.get_by_label("Amount")).to_be_focused()
    assert not game.current_phase().latest_sheets()
    amount(page, 700)
    sheet(page).to_have_value("from 7 to 5 700\n")


def test_a_unit_and_a_target_make_an_order_even_if_the_server_is_slow(visit):
    game = border_war()
    page, held = visit("france", game.get_absolute_url()), []
    button(page, "Show the whole map")
    page.route(MENU_REQUESTS, lambda route: held.append(route), times=1)
    for id_ in "metz", "mainz":
        press(page, page.locator(f'[data-pin="{id_}"]'))
    button(page, "Save, and I am ready")
    held[0].continue_()
    expect(page.locator("#receipt")).to_contain_text("you are ready")
    assert saved(game, "france") == [ATTACK]


def test_options_rewrite_the_line_and_back_and_cancel_take_them_off(visit):
    page = visit("france", border_war().get_absolute_url())
    place(page, "metz")
    option(page, "Defend against")
    place(page, "mainz")
    place(page, "bern")
    sheet(page).to_have_value("army 1 defend Metz against Mainz, Bern with infantry\n")
    button(page, "Back")
    sheet(page).to_have_value("army 1 defend Metz against Mainz with infantry\n")
    page.keyboard.press("Escape")
    sheet(page).to_have_value("")
    expect(notice(page)).to_contain_text("Taken off your sheet: army 1 defend Metz against Mainz")


def test_troops_that_have_an_order_offer_to_change_or_remove_it(visit):
    page = visit("france", border_war().get_absolute_url())
    write(page.locator("#sheet"), "army 1 attack mainz from metz\nbuy 10 ammo")
    place(page, "metz")
    change(page)
    place(page, "bern")
    done(page)
    sheet(page).to_have_value("army 1 attack Bern from Metz with infantry\nbuy 10 ammo")
    place(page, "metz")
    change(page)
    button(page, "Remove the order")
    sheet(page).to_have_value("buy 10 ammo")


def test_an_unfinished_order_is_not_dropped_in_silence(visit):
    game = border_war()
    page = visit("france", game.get_absolute_url())
    button(page, "All orders")
    option(page, "Buy ammunition")
    button(page, "Save")
    expect(notice(page)).to_contain_text("This order is not finished")
    assert not game.current_phase().latest_sheets()
    place(page, "metz")
    expect(notice(page)).to_contain_text("so it was not given")


def test_an_order_in_hand_outlasts_another_player_getting_ready(visit):
    game = border_war()
    page = visit("france", game.get_absolute_url())
    place(page, "metz")
    send(game, "germany", "buy 10 ammo", ready=True)
    expect(page.locator("#progress")).not_to_contain_text("Germany")
    place(page, "mainz")
    sheet(page).to_have_value(f"{ATTACK}\n")


def test_a_failed_request_leaves_the_menu_and_says_its_cause_on_a_phone(visit):
    page = visit("france", border_war().get_absolute_url(), **PHONE)
    place(page, "metz")
    causes = set()
    for failure in (lambda route: route.abort()), (lambda route: route.fulfill(status=500)):
        page.route(MENU_REQUESTS, failure, times=1)
        option(page, "Attack Mainz")
        expect(notice(page)).to_be_in_viewport(ratio=0.9)
        causes.add(notice(page).inner_text())
    cookies = page.context.cookies()
    page.context.clear_cookies(name="sessionid")
    option(page, "Attack Mainz")
    expect(notice(page)).to_contain_text(re.compile("signed out", re.I))
    assert len(causes | {notice(page).inner_text()}) == 3

    page.context.add_cookies(cookies)
    press(page, notice(page).get_by_role("button", name="Try again"))
    sheet(page).to_have_value(f"{ATTACK}\n")
    expect(notice(page)).to_be_hidden()


def test_the_menu_covers_none_of_the_map_and_does_not_move_it(visit):
    game = resolve(started("russia"))
    page = visit("russia", game.get_absolute_url(), viewport={"width": 1280, "height": 800})
    before = page.locator(".ground").bounding_box()
    button(page, "All orders")
    settle(page)
    assert page.locator(".ground").bounding_box() == before
    assert page.locator("#menu").bounding_box()["y"] >= before["y"] + before["height"] - 1


def test_a_click_that_gives_no_order_says_why(visit):
    page = visit("france", border_war().get_absolute_url())
    button(page, "Show the whole map")
    place(page, "berlin")
    expect(notice(page)).to_contain_text("You have no unit there")
    place(page, "metz")
    place(page, "berlin")
    expect(notice(page)).to_contain_text("cannot go there")
    expect(page.get_by_role("button", name="Attack Mainz")).to_be_visible()


def test_a_second_first_bond_says_why_not_and_offers_to_change_the_first(visit):
    """M1.2"""
    page = visit("red", started("red", "blue", ruleset="imperial").get_absolute_url())
    place(page, "rome")
    place(page, "paris")
    expect(page.locator("#menu")).to_contain_text("You lay only one first bond")
    change(page)
    place(page, "paris")
    sheet(page).to_have_value(re.compile(r"^lay France \d+\n$"))


def test_accepting_and_breaking_a_pact_ask_first(visit, worker):
    """I2.5"""
    game = started("red", "blue", ruleset="imperator", case=OFFERED_PACT)
    page = visit("red", game.get_absolute_url())
    option(page, "Accept pact")
    assert not position(game).pacts
    option(page, "Yes, play it")
    expect(page.get_by_role("button", name="Break pact")).to_be_visible()

    option(page, "Break pact")
    expect(page.locator("#menu")).to_contain_text("Break the pact?")
    button(page, "Back")
    assert len(position(game).pacts) == 1
    option(page, "Break pact")
    option(page, "Yes, play it")
    assert not position(game).pacts


@pytest.mark.parametrize("count", [1, 2], ids=["two quick clicks", "a double click"])
def test_a_second_click_in_one_spot_does_not_answer_the_next_question(visit, count):
    page = visit("france", border_war().get_absolute_url())
    page.evaluate("() => { performance.now = () => 0 }")  # no time passes, however slow the machine
    button(page, "All orders")
    option(page, "Borrow")
    option(page, "Germany")
    press(page, page.get_by_role("button", name="OK"))
    page.locator("#menu [data-prompt]", has_text="interest").wait_for()
    page.mouse.down(click_count=count)
    page.mouse.up(click_count=count)
    settle(page)
    expect(page.locator("#menu [data-prompt]")).to_contain_text("interest")


def hold_enter(page):
    for _ in range(4):  # all but the first are repeats
        page.keyboard.down("Enter")
        settle(page)
    page.keyboard.up("Enter")


def test_a_held_enter_acts_once_except_in_the_text(visit):
    page = visit("france", border_war().get_absolute_url())
    button(page, "All orders")
    option(page, "Borrow")
    option(page, "Germany")
    page.get_by_label("Amount").focus()
    hold_enter(page)
    expect(page.locator("#menu [data-prompt]")).to_contain_text("interest")

    ground = page.locator(".ground [data-map]")
    ground.evaluate("map => { map.presses = 0; map.addEventListener('keydown', () => map.presses++) }")
    ground.focus()
    hold_enter(page)
    assert ground.evaluate("map => map.presses") == 1

    write(page.locator("#sheet"), "buy 1 ammo")
    hold_enter(page)
    sheet(page).to_have_value("buy 1 ammo\n\n\n\n")


def test_after_a_failed_send_the_menu_is_there_before_and_after_a_reload(visit, worker):
    game = resolve(started("red", "blue", ruleset="imperial"))
    page = visit(position(game).seats[0], game.get_absolute_url(), **PHONE)
    option(page, "Pass")
    expect(page.locator("#menu")).to_contain_text("Which card")
    page.route(re.compile("/save/"), lambda route: route.abort())
    option(page, "")
    expect(notice(page)).to_be_in_viewport()
    expect(page.locator("#menu")).to_contain_text("Which card")
    page.reload()
    expect(page.get_by_role("button", name="Pass")).to_be_visible()


def test_a_player_who_is_not_on_turn_is_told_so(visit):
    page = visit("blue", started("red", "blue", ruleset="imperator", case=OFFERED_PACT).get_absolute_url())
    place(page, "sahara")
    expect(page.get_by_text("You have no orders to give just now.")).to_be_visible()
