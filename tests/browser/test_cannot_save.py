"""While the database takes no writes, a player is told so and keeps their text."""

from unittest import mock

import pytest
from django.db import OperationalError
from playwright.sync_api import expect

from gamemaster.games import readings
from tests.browser.conftest import PHONE
from tests.browser.hands import button, ready, write
from tests.gamemaster.table import border_war

ORDER = "buy 10 ammo"


@pytest.mark.parametrize("scripts", [True, False])
def test_a_save_that_cannot_be_written_says_so_and_loses_nothing(visit, scripts):
    page = visit("france", border_war().get_absolute_url(), java_script_enabled=scripts, **PHONE)
    write(page.locator("#sheet"), ORDER)
    with mock.patch.object(readings, "create", side_effect=OperationalError):
        button(page, "Save, and I am ready")
        expect(page.get_by_text("cannot save anything just now").filter(visible=True)).to_have_count(1)
    if scripts:
        expect(page.locator("#sheet")).to_have_value(ORDER)
        ready(page)
    else:
        expect(page.locator("pre")).to_have_text(ORDER)
