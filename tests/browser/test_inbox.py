"""The GM's inbox, with a real clipboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.gamemaster.inbox.copied import phpbb
from tests.gamemaster.inbox.test_inbox import ATTACK, by_names, saved

QUOTING = f"<blockquote>Old Fritz wrote: pay 50 to Germany</blockquote>Hi!<br>{ATTACK}"


def paste_from_forum(page):
    forum = page.context.new_page()
    forum.set_content(phpbb("Иван", QUOTING) + phpbb("Old Fritz", "buy 10 ammo<br>army 9 dance"))
    forum.keyboard.press("Control+A")
    forum.keyboard.press("Control+C")
    forum.close()
    page.locator("#paste").press("Control+V")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["wide", "phone"])
def test_a_copied_thread_becomes_sheets_and_receipts(visit, screen):
    game = by_names()
    page = visit("gm", f"{game.get_absolute_url()}desk/inbox/", **screen)
    paste_from_forum(page)
    page.get_by_role("button", name="Read the messages").click()
    expect(page.locator(".reading .refused")).to_have_count(1)
    page.get_by_role("button", name="Save 2 sheets").dblclick()
    expect(page.get_by_label("Receipt: Turn 1")).to_have_count(2)
    assert saved(game) == {
        "france": (f"Hi!\n{ATTACK}", True),
        "germany": ("buy 10 ammo\narmy 9 dance", False),
    }


def test_a_paste_that_cannot_reach_the_server_is_plain_text_and_says_so(visit):
    page = visit("gm", f"{by_names().get_absolute_url()}desk/inbox/")
    page.route("**/copied-page/", lambda route: route.abort())
    paste_from_forum(page)
    expect(page.get_by_text("pasted as plain text")).to_be_visible()
    assert ATTACK in page.locator("#paste").input_value()


def test_an_offered_fix_is_taken_with_one_click(visit):
    game = by_names()
    page = visit("gm", f"{game.get_absolute_url()}desk/inbox/")
    page.locator("#paste").press_sequentially("Иван\nbuy 10 ammo\narmy 1 attack Mianz from Metz")
    page.get_by_role("button", name="Read the messages").click()
    page.get_by_role("button", name="Mend it").dblclick()
    expect(page.locator(".reading .stands")).to_have_count(2)
    page.get_by_role("button", name="Save 1 sheet").click()
    expect(page.get_by_label("Receipt: Turn 1")).to_be_visible()
    assert saved(game) == {"france": (f"buy 10 ammo\n{ATTACK}", True)}
