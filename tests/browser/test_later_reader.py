"""A player finds that the server has learnt to read one more of their lines."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.gamemaster.later_version import reading_as
from tests.gamemaster.table import border_war, send


def test_saving_again_takes_the_new_reading(visit, transactional_db):
    game = border_war()
    send(game, "france", "buy 10 ammo\nget some shells", ready=True)
    with reading_as("diplomacy3", "get some shells", "buy 7 ammo"):
        page = visit("france", f"{game.get_absolute_url()}table/", **PHONE)
        notice = page.locator(".read-otherwise")
        expect(notice).to_contain_text("New reading: buy 7 ammo")
        page.get_by_role("button", name="Save, and I am ready").dblclick()
        expect(page.locator("#receipt")).to_contain_text("Revision 2, with 2 orders")
        expect(notice).to_have_count(0)
