import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import write
from tests.gamemaster.table import position, resolve, send, started


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["wide", "phone"])
def test_the_gm_declares_a_famine_and_answers_a_request_and_the_player_sees_both(visit, screen):
    game = started("russia", "serbia")
    page = visit("gm", f"{game.get_absolute_url()}desk/events/", **screen)
    send(resolve(game), "russia", "GM: I bribe the governor of Nish with 50")
    page.get_by_role("radio", name="A closed border or sea").check()
    expect(page.get_by_label("How much")).to_be_hidden()
    page.get_by_role("radio", name="Income").check()
    page.get_by_label("Who", exact=True).select_option("russia")
    write(page.get_by_label("For how many turns"), "2")
    write(page.get_by_label("The news"), "Famine on the Volga")
    page.get_by_role("button", name="Declare it").click()
    expect(page.get_by_role("alert")).to_contain_text("The game has moved on")
    page.get_by_role("button", name="Declare it").dblclick()
    expect(page.locator("#events li")).to_contain_text(
        "Famine on the Volga. Russia: income −20%, turns 1 to 2."
    )
    assert len(position(game).incidents) == 1
    assert not [
        each for each in Axe().run(page).response["violations"] if each["impact"] in ("serious", "critical")
    ]

    page.get_by_role("link", name="Answer it").click()
    write(page.get_by_label("Your answer"), "He takes the money.")
    page.get_by_role("radio", name="Money").check()
    page.get_by_role("button", name="Send the answer").click()
    expect(page.locator("#events")).to_contain_text("In secret: Russia: money −50, turn 1.")

    page = visit("russia", game.get_absolute_url(), **screen)
    expect(page.locator("body")).to_contain_text("The GM answers: “He takes the money.”")
    expect(page.locator(".reading .request")).to_contain_text("I bribe the governor")
