import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import write
from tests.gamemaster.table import border_war


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["wide", "phone"])
def test_a_player_proposes_and_votes_and_the_gm_enacts_with_one_click(visit, screen):
    game = border_war()
    thread = f"{game.get_absolute_url()}forum/proposals/"
    page = visit("france", thread, **screen)
    page.get_by_role("link", name="Propose a change").click()
    write(page.get_by_label("Title"), "More luck")
    page.get_by_text("Change the house rules").click()
    write(page.locator("[name=rule-luck]"), "10")
    page.get_by_text("Add text to the rules").click()
    page.get_by_label("Where it goes").select_option("D6.1")
    write(page.get_by_label("The text of the rule"), "Fortune favours the bold.")
    page.get_by_role("button", name="Propose it").dblclick()
    page.get_by_role("button", name="Vote for it").click()
    expect(page.get_by_text("In favour: 1")).to_have_count(1)

    page = visit("gm", thread, **screen)
    page.get_by_role("button", name="Enact from the next turn").dblclick()
    page.get_by_role("link", name="D6.1").first.click()
    expect(page.locator(".amendment")).to_contain_text("Fortune favours the bold.")
