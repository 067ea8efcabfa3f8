import pytest

from gamemaster.forum import posts, threads
from gamemaster.forum.posts import Draft
from tests.browser import hands
from tests.browser.conftest import PHONE
from tests.gamemaster.forum.games import at, three_nations, write
from tests.gamemaster.table import resolve, user


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def game(transactional_db):
    return three_nations()


def test_quoting_under_a_report_keeps_what_is_typed(visit, expect, game):
    report = resolve(game).reports.get()
    posts.reply(threads.of_report(report), Draft(user("germany"), "A *quiet* turn."))
    page = visit("france", report.get_absolute_url())
    message = page.get_by_label("Your message")
    hands.write(message, "Indeed.")
    page.get_by_label("Markup").select_option("bbcode")
    page.get_by_role("link", name="Quote").click()
    expect(message).to_have_value('Indeed.\n\n[quote="germany"]A quiet turn.[/quote]\n')
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#post-2 blockquote")).to_contain_text("A quiet turn.")
    assert page.url.endswith(f"{report.get_absolute_url()}#post-2")


def test_a_letter_and_a_treaty_on_a_phone_without_javascript(visit, expect, game):
    france = visit("france", at(game, "new_letter"), java_script_enabled=False, **PHONE)
    france.get_by_label("Germany").check()
    hands.write(france.get_by_label("Subject"), "The Rhine")
    hands.write(france.get_by_label("Your message"), "Let us have **peace**.")
    france.get_by_role("button", name="Preview").click()
    expect(france.locator(".preview strong")).to_have_text("peace")
    france.get_by_role("button", name="Send").click()
    expect(france.locator("#post-1")).to_be_visible()
    france.goto(at(game, "new_treaty"))
    france.get_by_label("Germany").check()
    france.get_by_label("Kind").select_option("peace")
    france.get_by_role("button", name="Sign and propose").click()
    expect(france.get_by_text("has yet to sign")).to_be_visible()

    germany = visit("germany", at(game, "letters"), java_script_enabled=False, **PHONE)
    germany.get_by_role("link", name="The Rhine").click()
    germany.get_by_role("link", name="Quote").click()
    expect(germany.get_by_label("Your message")).to_have_value(
        "> **france:**\n> \n> Let us have **peace**.\n\n"
    )
    germany.goto(at(game, "treaties"))
    germany.get_by_role("button", name="Sign", exact=True).click()
    expect(germany.locator(".treaty.signed", has_text="Peace treaty")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_fit_a_phone_and_pass_axe(visit, game, scheme):
    from axe_playwright_python.sync_playwright import Axe

    letter = write(game, "germany", "france", subject="W" * 120, text="W" * 300)
    page = visit("france", at(game, "threads"), color_scheme=scheme, **PHONE)
    names = ("threads", "letters", "new_letter", "treaties", "new_treaty")
    for address in (*(at(game, name) for name in names), letter.get_absolute_url()):
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
        assert [fault["id"] for fault in Axe().run(page).response["violations"]] == [], address
