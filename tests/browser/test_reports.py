import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, WIDE
from tests.browser.hands import first_load
from tests.gamemaster.reports.reading import at, war
from tests.gamemaster.table import resolve, started

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture
def game(transactional_db):
    return resolve(war(forum_limit=1000, post_length="full"))


def test_the_slider_moves_the_map_through_history_without_a_page_load(visit, game):
    page = visit(None, at(game, "index"))
    page.evaluate("window.stayed = true")
    caption, drawn = page.locator(".history figcaption"), page.locator(".history .map-box")
    expect(caption).to_contain_text("All is quiet")
    page.get_by_role("slider").press("Home")
    expect(caption).to_contain_text("Where it all began")
    expect(drawn).not_to_contain_text("Battle: Mainz")
    page.get_by_role("link", name="Next").click()
    expect(caption).to_contain_text("France takes Mainz")
    expect(drawn).to_contain_text("Battle: Mainz")  # the title of the battle's mark
    assert page.url.endswith("?at=1")
    page.get_by_role("button", name="Replay").click()
    expect(caption).to_contain_text("All is quiet")
    expect(page.get_by_role("button", name="Replay")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("window.stayed")


def test_one_click_copies_the_first_post_and_each_button_another(visit, game):
    page = visit(None, at(game, "report", 1), **CLIPBOARD)
    page.get_by_role("link", name="BBCode").click()
    first, second = page.locator(".part").nth(0), page.locator(".part").nth(1)
    expect(first.get_by_role("status")).to_have_text("Copied")
    assert "[b]France takes Mainz[/b]" in page.evaluate("navigator.clipboard.readText()")
    second.get_by_role("button", name="Copy").click()
    expect(second.get_by_role("status")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == second.locator("textarea").input_value()


def test_without_a_clipboard_the_post_is_selected(visit, game):
    page = visit(None, at(game, "post", 1, "markdown"))
    page.evaluate("delete Navigator.prototype.clipboard")  # as on plain HTTP
    page.get_by_role("button", name="Copy").first.click()
    expect(page.locator(".part [role=status]").first).to_have_text("Selected: press Ctrl+C")
    box = page.locator("textarea").first
    assert box.evaluate("box => box.selectionEnd - box.selectionStart") == len(box.input_value())


def test_the_world_report_is_light_its_geometry_is_kept_and_its_long_tables_open(visit):
    game = resolve(resolve(started("france")))
    page = visit(None, "about:blank")
    sizes = first_load(page, at(game, "report", 2))
    (geometry,) = {url for url in sizes if "/maps/" in url}
    assert sum(sizes.values()) < 500_000

    last_row = page.locator(".table:has(.more) tbody").first.locator("tr").last
    expect(last_row).to_be_hidden()
    page.get_by_text("All 47 rows").first.click()
    expect(last_row).to_be_visible()

    page.goto(at(game, "report", 1), wait_until="networkidle")
    sent = page.evaluate(
        "url => performance.getEntries().filter(e => e.name.startsWith(url)).map(e => e.transferSize)",
        geometry,
    )
    assert set(sent) == {0}


@pytest.mark.parametrize(("scheme", "screen"), [("light", PHONE), ("dark", WIDE)], ids=["light", "dark"])
def test_the_pages_fit_and_pass_axe(visit, game, scheme, screen):
    from axe_playwright_python.sync_playwright import Axe

    page = visit("france", color_scheme=scheme, **screen)
    pages = [
        ("report", 1),
        ("post", 1, "bbcode"),
        ("faction", "france"),
        ("place", "mainz"),
        ("ledger", "relations"),
    ]
    for address in (at(game, *each) for each in pages):
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"], address
        faults = Axe().run(page).response["violations"]
        assert [fault["id"] for fault in faults if fault["impact"] in ("serious", "critical")] == [], address
