"""The map that comes as a file of its own: without scripts, when it fails to come, and after a turn."""

from io import BytesIO

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import write
from tests.gamemaster.reports.reading import ATTACK, at, under_way
from tests.gamemaster.table import border_war, resolve


def colours(page):
    """Blurred, so that only where the land and its colours are counts."""
    page.wait_for_load_state("networkidle")
    return Image.open(BytesIO(page.locator(".map").screenshot())).convert("RGB").resize((24, 16))


def test_without_scripts_the_table_and_the_report_have_their_maps(visit, transactional_db):
    game = under_way("diplomacy3")
    report = at(game, "report", game.reports.last().number)
    page = visit("one", game.get_absolute_url(), java_script_enabled=False)
    assert max(ImageStat.Stat(colours(page)).stddev) > 15
    page.goto(report)
    assert max(ImageStat.Stat(colours(page)).stddev) > 15
    assert max(ImageStat.Stat(ImageChops.difference(colours(page), colours(visit("one", report)))).mean) < 12


def test_orders_can_be_written_while_the_map_fails_and_it_comes_when_it_can(visit, transactional_db):
    game = border_war()
    page = visit("france", "/", **PHONE)
    page.route("**/drawings/**", lambda route: route.abort())
    page.goto(game.get_absolute_url())
    note = page.get_by_text("The map could not be loaded")
    expect(note).to_be_visible()
    write(page.get_by_label("Orders", exact=True), ATTACK)
    expect(page.locator("[data-layer=overlay] .map-arrow")).to_have_count(1)
    page.unroute("**/drawings/**")
    expect(page.locator('[data-place="mainz"]')).to_have_text("Mainz · Germany")
    expect(note).to_be_hidden()
    expect(page.locator("[data-layer=overlay] .map-arrow")).to_have_count(1)

    resolve(game, france=ATTACK)
    expect(page.locator('[data-place="mainz"]')).to_have_text("Mainz · France")
    expect(page.locator(".map-arrow")).to_have_count(0)
