"""A battle's page that was left open while the battle moved on."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import write
from tests.gamemaster.play.test_battle_pages import (
    BATTLE,
    CHANGED,
    act,
    attacked,
    correct_the_result,
    settled,
)


def test_a_stale_tab_confirms_nothing_and_keeps_what_was_typed(visit, transactional_db):
    """L3.4."""
    game = attacked()
    act(game, "julii", "report", winners=["julii"], survivors_julii=8000)
    first, second = (visit("gaul", game.get_absolute_url() + BATTLE, **size) for size in ({}, PHONE))
    correct_the_result(game, 12000)
    first.get_by_role("button", name="Confirm the result").click()
    expect(first.get_by_role("alert")).to_contain_text(CHANGED)
    assert not settled(game)

    first.get_by_role("button", name="Confirm the result").dblclick()
    expect(first.get_by_text("The players agreed on the result.")).to_be_visible()
    assert game.current_phase().acts.filter(kind="confirm").count() == 1

    second.locator("summary", has_text="Dispute the result").click()
    write(second.get_by_label("What is wrong with it"), "Only 7,000 were left")
    second.keyboard.press("Enter")
    expect(second.get_by_role("alert")).to_contain_text("Only 7,000 were left")
