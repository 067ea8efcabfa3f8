"""Using the map editor as a GM does."""

from playwright.sync_api import expect

from tests.browser.hands import button, press
from tests.gamemaster.workshop import drawn

ON_SCREEN = """([x, y]) => {
  const at = new DOMPoint(x, y).matrixTransform(document.querySelector("#map .map-canvas").getScreenCTM());
  return [at.x, at.y];
}"""
IN_HAND = """(points) => {
  const area = document.querySelector(".draft-marks .chosen");
  return Object.keys(points).find((name) => area.isPointInFill(new DOMPoint(...points[name])));
}"""
DOUBLE_CLICK_MS = 320


def click_at(page, *point):
    """At a point in the map's own units."""
    page.wait_for_timeout(DOUBLE_CLICK_MS)
    touch = page.evaluate("() => navigator.maxTouchPoints > 0")
    (page.touchscreen.tap if touch else page.mouse.click)(*page.evaluate(ON_SCREEN, point))


def click_areas(page, *names):
    for name in names:
        click_at(page, *drawn.CENTRES[name])


def tool(page, tab, name=None):
    button(page, tab)
    if name:
        press(page, page.get_by_role("radio", name=name, exact=True))


def saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")


def choose_file(page, data, name="Our war.png"):
    page.locator("[name=upload]").set_input_files({"name": name, "mimeType": "image/png", "buffer": data})


def upload(page, data):
    choose_file(page, data)
    button(page, "Make the map")
    saved(page)


def area_in_hand(page):
    """What a GM would read on the picture, in the area that is lit."""
    return page.evaluate(IN_HAND, drawn.CENTRES)


def name_every_area(page, letters=None):
    """One click, and then only keys."""
    click_areas(page, "Alba")
    for _ in drawn.CENTRES:
        page.keyboard.type(area_in_hand(page)[:letters])
        page.keyboard.press("Enter")
    saved(page)


def add_cities(page, *names):
    press(page, page.get_by_role("radio", name="The real world"))
    expect(page.locator("[data-city]").first).to_be_attached()
    for name in names:
        page.get_by_label("Add a city by its name").press_sequentially(name)
        page.keyboard.press("Enter")
