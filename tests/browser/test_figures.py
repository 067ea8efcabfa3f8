import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import write
from tests.gamemaster.table import border_war, resolve


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["wide", "phone"])
def test_the_gm_raises_a_price_and_adds_artillery_in_a_few_clicks(visit, screen):
    game = border_war()
    page = visit("gm", reverse("desk:settings", args=[game.code]), **screen)
    page.get_by_text("Unit figures").click()
    write(page.get_by_label("Infantry, price", exact=True), "12,5")
    page.get_by_text("Your own kinds of unit").click()
    page.get_by_role("button", name="Fill in an example").click()
    page.get_by_role("button", name="Change the house rules").dblclick()
    expect(page.locator(".rule-table .badge")).to_have_text(["1", "1"])
    page.get_by_text("Unit figures").click()
    page.get_by_text("Your own kinds of unit").click()
    expect(page.get_by_label("Infantry, price", exact=True)).to_have_value("12.5")
    expect(page.get_by_label("Artillery, name in Russian")).to_have_value("артиллерия")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    resolve(game)
    page = visit("france", reverse("reports:rulebook", args=[game.code]), **screen)
    expect(page.locator("[id='D3.3']")).to_contain_text("12.5")
    expect(page.locator("[id='D3.9']")).to_contain_text("Artillery")
