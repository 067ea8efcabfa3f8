"""map.js in Chromium, on a page that holds nothing but a map."""

from urllib.parse import urlsplit

import pytest
from django.conf import settings

from gamemaster.atlas import drawing
from rules.core.board import Board, MapFile
from rules.core.geometry import Geometry
from rules.core.maps import bundled
from rules.core.scene import Arrow, Counter, Scene
from rules.core.words import Words

WORLD = bundled("diplomacy3")
WORDS = Words("en", WORLD, "core", {})
SCENE = Scene(counters=(Counter("warsaw", "poland", "infantry", "12", "12 infantry"),))
HEAD = """<!doctype html><meta charset=utf-8><meta name=viewport content="width=device-width">
<link rel=stylesheet href=/css/map.css><script type=module src=/js/map.js></script>
<body style="margin: 0; height: 100vh">"""


def markup(board=WORLD, scene=SCENE, focus=("warsaw",)):
    return drawing.page_map(board, scene, WORDS, geometry_url="/geometry.svg", focus=focus)


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 360, "height": 600}, has_touch=True, is_mobile=True)

    def show(html=None, board=WORLD):
        def serve(route):
            match urlsplit(route.request.url).path:
                case "/":
                    route.fulfill(body=HEAD + (html or markup()), content_type="text/html")
                case "/geometry.svg":
                    route.fulfill(body=drawing.geometry_file(board, "en"), content_type="image/svg+xml")
                case path:
                    route.fulfill(path=settings.ASSETS / "static" / path[1:])

        page.route("**/*", serve)
        page.goto("http://localhost/")
        page.evaluate("picks = []; addEventListener('map:pick', (event) => picks.push(event.detail.place))")
        return page

    yield show
    page.close()


def view(page):
    return page.evaluate("(({x, y, pixel}) => ({x, y, pixel}))(document.querySelector('[data-map]').view)")


def call(page, name, argument):
    page.evaluate(
        "async ([name, it]) => (await import('/js/map.js'))[name](document.body, it)", [name, argument]
    )


def touch(page, first, *later):
    screen = page.context.new_cdp_session(page)
    for kind, fingers in [("touchStart", first), *(("touchMove", step) for step in later), ("touchEnd", [])]:
        points = [{"x": x, "y": y, "id": id_} for id_, (x, y) in enumerate(fingers)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def counter_at(page):
    box = page.locator(".map-counter").first.bounding_box()
    return box["x"] + 10, box["y"] + 10


def test_a_tap_on_a_counter_picks_its_place(phone):
    page = phone()
    page.touchscreen.tap(*counter_at(page))
    page.wait_for_function("picks.length")
    assert page.evaluate("picks") == ["warsaw"]


def test_a_drag_that_begins_on_a_counter_pans_and_picks_nothing(phone):
    page = phone()
    before, (x, y) = view(page), counter_at(page)
    touch(page, *([(x + step, y)] for step in (0, 30, 60)))
    page.mouse.move(x + 60, y)
    page.mouse.down()
    page.mouse.move(x + 100, y, steps=2)
    page.mouse.up()
    assert view(page)["x"] == pytest.approx(before["x"] - 100 * before["pixel"], abs=2)
    assert page.evaluate("picks") == []


def test_a_pinch_zooms(phone):
    page = phone()
    before = view(page)["pixel"]
    touch(page, *([(180 - gap, 300), (180 + gap, 300)] for gap in (50, 75, 100)))
    page.wait_for_function(f"document.querySelector('[data-map]').view.pixel < {before * 0.51}")
    assert page.evaluate("picks") == []


def test_a_double_click_zooms_and_picks_once(phone):
    page = phone()
    before = view(page)["pixel"]
    page.mouse.dblclick(180, 300)
    assert (view(page)["pixel"], page.evaluate("picks")) == (pytest.approx(before / 2), ["warsaw"])


def test_the_keyboard_moves_zooms_and_picks(phone):
    page = phone()
    before = view(page)
    for key in ("Tab", "Enter", "ArrowRight", "-"):
        page.keyboard.press(key)
    assert page.evaluate("picks") == ["warsaw"]
    assert view(page)["x"] > before["x"]
    assert view(page)["pixel"] > before["pixel"]


def test_another_turn_keeps_the_pan_and_zoom(phone):
    page = phone()
    call(page, "focusOn", ["paris"])
    before = view(page)
    call(page, "replaceMap", markup(scene=Scene({"paris": "germany"})))
    assert view(page) == before
    assert page.locator("[data-place=paris] title").text_content() == "Paris · Germany"
    page.mouse.click(180, 300)
    assert page.evaluate("picks") == ["paris"]


def test_highlights_and_overlays_replace_the_last_and_let_clicks_through(phone):
    page = phone()
    plan = drawing.overlay(WORLD, Scene(arrows=(Arrow("move", "poland", ("warsaw", "krakow")),)), WORDS)
    for places in (["krakow"], ["warsaw", "poznan", "atlantis"]):
        call(page, "highlight", places)
        call(page, "setOverlay", plan)
    assert page.locator("[data-layer=highlight] use").count() == 2
    assert page.locator(".map-arrow").count() == 1
    page.mouse.click(180, 300)
    assert page.evaluate("picks") == ["warsaw"]


def test_a_click_on_a_grid_gives_the_cell(phone):
    board = Board(MapFile(1, "grid", 1, {}, geometry=Geometry(360, 600, grid=(36, 60))))
    page = phone(markup(board, Scene(), ()), board)
    page.mouse.click(35, 125)
    assert page.evaluate("picks") == ["3,12"]
