"""A country is painted with a mouse, by touch and by keyboard, and a war is won by clicking."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import button, option, press, ready, settle
from tests.gamemaster.table import position, started

# The middle of a cell in the window's coordinates, by the transform of an SVG element that is in map units.
MIDDLE = """(node, [column, row]) => {
  const { x, y } = new DOMPoint(column * 20 + 10, row * 20 + 10).matrixTransform(node.getScreenCTM());
  return [x, y];
}"""


def answered(page):
    expect(page.locator("#editor")).to_have_attribute("aria-busy", "false")


def editing(visit, game, name, **options):
    page = visit(name, game.get_absolute_url(), **options)
    answered(page)
    return page


def middle(page, cell, drawn_in="[data-field]"):
    return page.locator(drawn_in).evaluate(MIDDLE, cell)


def take(page, *names):
    for name in names:
        press(page, page.get_by_role("radio", name=name, exact=True))


def drag(page, *cells):
    page.mouse.move(*middle(page, cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*middle(page, cell))
    page.mouse.up()


def dab(page, ink, *cells):
    take(page, ink)
    for cell in cells:
        drag(page, cell)


def sheet(page):
    answered(page)
    return page.locator("#sheet").input_value()


def paint_a_federal_republic(page):
    page.get_by_label("Government").select_option("republic")
    page.get_by_role("checkbox", name="Federal").check()
    for corner, other in pairwise([(2, 5), (21, 5), (21, 24), (2, 24), (2, 5)]):
        drag(page, corner, other)
    take(page, "Fill")
    drag(page, (10, 10))
    take(page, "Rectangle", "Capital")
    drag(page, (3, 6), (5, 7))
    take(page, "Brush")
    dab(page, "Factory", (6, 6), (6, 7))
    dab(page, "Village", (11, 12))
    dab(page, "Colony", (16, 10), (16, 19), (5, 19))
    dab(page, "Missile station", (14, 6), (15, 6))
    take(page, "Road")
    for road in [(7, 7), (16, 7), (16, 9)], [(11, 8), (11, 11)], [(11, 13), (11, 18)], [(6, 19), (15, 19)]:
        drag(page, *road)


def test_each_click_draws_another_starter(visit):
    page = editing(visit, started("west", "east", ruleset="missile_war"), "west")
    drawn = set()
    for _ in range(2):
        button(page, "Take its starter country")
        drawn.add(sheet(page))
        expect(page.get_by_text("This country is legal")).to_be_visible()
    assert len(drawn) == 2


def test_a_country_is_painted_and_its_missiles_win_the_war(visit, worker):
    game = started("west", "east", ruleset="missile_war", house_rules={"drawn_starters": False})
    west, east = editing(visit, game, "west"), editing(visit, game, "east", **PHONE)
    paint_a_federal_republic(west)
    answered(west)
    expect(west.locator("[data-faults]")).to_contain_text("in no province")
    expect(west.locator("[data-marks] .fault")).to_have_count(1)
    button(west, "Propose the provinces")
    expect(west.get_by_text("This country is legal")).to_be_visible()
    expect(west.locator(".gauges div", has_text="BP left")).to_contain_text("48")
    ready(west)
    button(east, "Take its starter country")
    button(east, "Save, and I am ready")

    expect(west.get_by_role("heading", name="Turn 1: salvos")).to_be_visible(timeout=40_000)
    assert len(position(game).factions["west"].design.objects) == 46
    west.mouse.click(*middle(west, (53, 20), ".ground .map-canvas"))  # the middle of the starter's capital
    settle(west)
    option(west, "Over the edge")
    expect(west.locator("#sheet")).to_have_value("Fire 53,20 over the edge\n")
    expect(west.locator("[data-layer=overlay] .map-arrow")).to_have_count(1)
    for turn in 1, 2:
        for page in west, east:
            expect(page.get_by_role("heading", name=f"Turn {turn}: salvos")).to_be_visible(timeout=40_000)
            button(page, "Save, and I am ready")
    expect(east.get_by_role("heading", name="The war is over")).to_be_visible(timeout=40_000)

    guest = visit(None, game.get_absolute_url())
    expect(guest.locator("#heading")).to_contain_text("Winner: West")


def test_the_keyboard_paints_and_undoes_and_typed_text_is_drawn(visit, transactional_db):
    page = editing(visit, started("west", "east", ruleset="missile_war"), "west")
    take(page, "Road")
    page.locator("[data-canvas]").focus()
    for key in "Space", "ArrowDown", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight":
        page.keyboard.press(key)
    assert sheet(page) == "Road: 13,20 13,22-15,22\n"
    expect(page.locator("[data-readout]")).to_contain_text("15,22 · Road")
    page.keyboard.press("Control+z")
    assert sheet(page) == "Road: 13,20 13,22-14,22\n"
    page.keyboard.press("Control+y")
    assert sheet(page) == "Road: 13,20 13,22-15,22\n"

    page.locator("[data-open]").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": b"Port: 3,3"}
    )
    expect(page.locator("[data-faults]")).to_contain_text("Port at 3,3: it must stand on land.")
    with page.expect_download() as download:
        button(page, "Download")
    assert download.value.path().read_text() == "Port: 3,3"


def test_a_stroke_that_did_not_arrive_says_why_and_can_be_sent_again(visit, transactional_db):
    page = editing(visit, started("west", "east", ruleset="missile_war"), "west")
    page.context.set_offline(True)
    dab(page, "Road", (13, 20))
    trouble = page.locator("#editor [data-trouble]")
    expect(trouble).to_contain_text("no connection")
    page.context.set_offline(False)
    press(page, trouble.get_by_role("button", name="Try again"))
    assert sheet(page) == "Road: 13,20\n"


def test_a_stroke_that_changes_nothing_says_why_until_the_next(visit, transactional_db):
    page = editing(visit, started("west", "east", ruleset="missile_war"), "west")
    dab(page, "Eraser", (13, 20))
    note = page.get_by_text("Nothing is built there")
    expect(note).to_be_in_viewport()
    dab(page, "Road", (13, 1))
    assert sheet(page) == "Road: 13,1\n"
    expect(note).to_be_hidden()


def touch(page, *steps):
    """Each step is where every finger is."""
    device = page.context.new_cdp_session(page)
    for number, fingers in enumerate((*steps, ())):
        kind = "touchEnd" if not fingers else "touchMove" if number else "touchStart"
        points = [{"x": x, "y": y, "id": id_} for id_, (x, y) in enumerate(fingers)]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_one_finger_paints_and_two_zoom_without_painting(visit, transactional_db):
    page = editing(visit, started("west", "east", ruleset="missile_war"), "east", **PHONE)
    take(page, "Port")
    page.locator("[data-canvas]").scroll_into_view_if_needed()
    touch(page, [middle(page, (40, 10))], [middle(page, (44, 10))])
    assert sheet(page) == "Port: 40,10-44,10\n"

    take(page, "Sea route")
    page.locator("[data-canvas]").scroll_into_view_if_needed()
    for port in (40, 10), (44, 10):
        touch(page, [middle(page, port)])
    assert sheet(page) == "Port: 40,10-44,10\nSea route: 40,10 44,10\n"

    before = middle(page, (34, 20))
    touch(page, *([middle(page, (x, 20)) for x in pair] for pair in ((44, 48), (42, 50), (40, 52))))
    assert middle(page, (34, 20))[0] < before[0] - 100
    assert sheet(page) == "Port: 40,10-44,10\nSea route: 40,10 44,10\n"
    assert not page.evaluate("() => document.documentElement.scrollWidth > innerWidth")


def test_a_phone_shows_the_budgets_names_whole_in_russian(visit, transactional_db):
    page = editing(visit, started("west", "east", ruleset="missile_war"), "west", locale="ru", **PHONE)
    names = page.locator(".gauges dt")
    expect(names.first).to_have_text("Осталось суши")
    boxes = page.locator(".gauges :is(div, dt)")
    assert boxes.evaluate_all("all => all.every(box => box.scrollWidth <= box.clientWidth)")


def test_a_suggested_country_appears_in_the_editor_and_is_legal(visit, transactional_db):
    page = editing(visit, started("west", "east", ruleset="missile_war"), "west")
    with page.expect_response("**/editor/**"):
        button(page, "Suggest orders")
    answered(page)
    expect(page.locator("#suggested")).to_be_visible()
    ready(page)
