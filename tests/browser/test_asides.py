"""A player types a forum post, and sees which parts of it are no orders."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, WIDE
from tests.gamemaster.table import border_war

POST = """Hi all!
[quote=Ivan]buy 50 ammo[/quote]
[s]buy 20 ammo[/s] buy 10 ammo, thanks :)
If he attacks:
buy 30 ammo"""


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_quotations_strikes_and_conditions_are_shown_as_such(visit, transactional_db, screen):
    page = visit("france", f"{border_war().get_absolute_url()}table/", **screen)
    page.locator("#sheet").press_sequentially(POST)
    reading = page.locator(".reading")
    expect(reading.locator("[data-line='5']")).to_contain_text("Orders cannot have conditions, and line 4")
    expect(reading.locator(".quoted span")).to_have_text("buy 50 ammo")
    expect(reading.locator(".struck span")).to_have_text("buy 20 ammo")
    expect(reading.locator(".stands .order")).to_have_text("buy 10 ammo")
