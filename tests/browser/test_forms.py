"""Forms in a real browser: a double click on a slow line, and a login that ends while one types."""

import re
from threading import Event

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from gamemaster.forum.models import Post
from gamemaster.games.models import Game
from gamemaster.once import receipts
from gamemaster.play import new_game
from tests.browser.conftest import PHONE, WIDE
from tests.browser.hands import write
from tests.gamemaster.forum.games import at, three_nations
from tests.gamemaster.table import PASSWORD


def test_a_double_click_on_a_slow_server_makes_one_game(visit, transactional_db, monkeypatch):
    page, blank_game, second_click = visit("gm", "/new/lotw/"), new_game.blank_game, Event()
    write(page.locator("[name=title]"), "Rome")
    monkeypatch.setattr(new_game, "blank_game", lambda *a, **k: second_click.wait(20) and blank_game(*a, **k))
    monkeypatch.setattr(receipts, "sleep", lambda _seconds: second_click.set())
    button = page.locator("main button.primary")
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    page.mouse.click(box["x"] + 9, box["y"] + 9, click_count=2, delay=150)
    expect(page).to_have_url(re.compile("/games/"))  # `wait_for_url` fails when the first click is dropped
    assert second_click.is_set() and Game.objects.get().code in page.url


@pytest.mark.parametrize("screen", [WIDE, PHONE])
def test_a_letter_typed_after_the_login_expired_is_sent_after_signing_in(visit, transactional_db, screen):
    page = visit("france", at(three_nations(), "new_letter"), **screen)
    page.check("[name=to][value=germany]")
    write(page.locator("[name=subject]"), "A plan")
    write(page.locator("[name=text]"), "Да.\nWe march at dawn.")
    Session.objects.all().delete()
    page.get_by_role("button", name="Send").click()
    write(page.locator("[name=login]"), "france")
    write(page.locator("[name=password]"), PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Send it now").click()
    page.wait_for_url("**#post-1")
    assert Post.objects.get().text == "Да.\nWe march at dawn."
