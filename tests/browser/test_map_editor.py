"""The workshop's start page and map editor."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gamemaster.workshop.faults import name_of
from gamemaster.workshop.models import Scenario
from tests.browser.conftest import PHONE, WIDE
from tests.browser.hands import button, press, write
from tests.browser.workshop_hands import (
    choose_file,
    click_areas,
    click_at,
    name_every_area,
    saved,
    tool,
    upload,
)
from tests.gamemaster.workshop import drawn


def places():
    return {name_of(place): place for place in Scenario.objects.get().draft.places.values()}


@pytest.fixture
def page(visit):
    page = visit("gm", drawn.scenario().get_absolute_url())
    saved(page)
    return page


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_a_pasted_list_completes_names_and_enter_goes_on(visit, screen):
    page = visit("gm", "/workshop/new/", **screen)
    upload(page, drawn.picture())
    press(page, page.get_by_text("Paste a list of names"))
    write(
        page.locator("#list"),
        "Names\n\n" + "\n".join(f"{n}. {name};3" for n, name in enumerate(drawn.CENTRES)),
    )
    page.reload()
    name_every_area(page, letters=2)
    assert set(places()) == set(drawn.CENTRES)
    expect(page.get_by_text("The map can be played.")).to_be_visible()
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def test_an_error_keeps_the_chosen_file(visit):
    page = visit("gm", "/workshop/new/")
    choose_file(page, b"%PDF-1.7\n", "map.pdf")
    button(page, "Make the map")
    expect(page.locator("#trouble")).to_contain_text("PDF")
    choose_file(page, drawn.picture())
    page.route("**/new/", lambda route: route.abort(), times=1)
    button(page, "Make the map")
    expect(page.locator("#trouble")).to_contain_text("no connection")
    page.get_by_role("button", name="Make the map").dblclick()
    saved(page)
    assert len(Scenario.objects.get().draft.places) == 9


def test_two_clicks_make_a_fault_and_mend_it_and_undo_takes_them_back(page):
    tool(page, "Borders")
    click_areas(page, "Alba", "Brenna", "Alba", "Elva")
    expect(page.locator("#faults")).to_contain_text("Alba is cut off")
    expect(page.locator(".faulty")).to_have_count(1)
    tool(page, "Borders", "Strait")
    click_areas(page, "Alba", "Halden")
    expect(page.locator(".faulty")).to_have_count(0)
    page.reload()
    expect(page.locator(".draft-lines .strait")).to_have_count(1)
    page.keyboard.press("Control+z")
    expect(page.locator("#faults")).to_contain_text("Alba is cut off")


def test_splitting_and_merging_by_a_repeated_name(page):
    tool(page, "Areas", "Split")
    click_at(page, 60, 3)
    click_at(page, 60, 200)
    button(page, "1 area has no name.")
    page.keyboard.type("elva\n")
    expect(page.locator("#namesake")).to_be_visible()
    page.keyboard.press("Enter")
    saved(page)
    draft = Scenario.objects.get().draft
    assert set(places()) == set(drawn.CENTRES)
    assert "Brenna" in {name_of(draft.places[id_]) for id_ in places()["Alba"].neighbours}
    expect(page.get_by_text("The map can be played.")).to_be_visible()


def test_factions_by_keyboard_alone(page):
    tool(page, "Factions")
    page.get_by_label("Name:").first.focus()
    page.keyboard.type("Westmark\nEastmark\nIsles\n")
    expect(page.get_by_label("Choose: Isles")).to_be_checked()
    page.get_by_label("Pick an area by its name").press_sequentially("hald\n")
    saved(page)
    factions = Scenario.objects.get().draft.factions
    assert [name_of(banner) for banner in factions.values()] == ["Westmark", "Eastmark", "Isles"]
    assert (factions[places()["Halden"].owner].tag, places()["Halden"].capital) == ("ISL", True)


def test_points_on_the_picture(page):
    press(page, page.get_by_text("The areas are all wrong"))
    button(page, "Start again with points")
    for name in ("Alba", "Dorna"):
        click_areas(page, name)
        page.keyboard.type(f"{name}\n")
    tool(page, "Borders")
    button(page, "Join near points")
    expect(page.get_by_text("The map can be played.")).to_be_visible()
    assert [len(place.neighbours) for place in places().values()] == [1, 1]


def test_changes_wait_for_the_connection_and_a_stale_tab_is_told(page, visit):
    stale = visit("gm", page.url)
    page.route("**/edit/", lambda route: route.abort())
    tool(page, "Areas", "Out of play")
    click_areas(page, "Alba", "Elva")
    expect(page.locator("#saved")).to_have_text("Not saved")
    page.unroute("**/edit/")
    button(page, "Try again")
    saved(page)
    tool(stale, "Areas", "Out of play")
    click_areas(stale, "Dorna")
    expect(stale.locator("#trouble")).to_contain_text("another tab")
    expect(stale.locator("[data-area]")).to_have_count(7)
    assert set(drawn.CENTRES) - set(places()) == {"Alba", "Elva"}


def test_a_part_of_a_bundled_map(visit):
    page = visit("gm", "/workshop/new/")
    press(page, page.get_by_role("radio", name="One of our maps"))
    press(page, page.get_by_label("Only a part"))
    button(page, "Make the map")
    saved(page)
    whole = Scenario.objects.get().draft.geometry
    (left, bottom), (right, top) = whole.outlines["paris"].centre, whole.outlines["berlin"].centre
    click_at(page, left - 15, bottom + 15)
    click_at(page, right + 15, top - 15)
    press(page, page.locator("#keep"))
    saved(page)
    assert {"Paris", "Berlin"} < set(places()) and len(places()) < 30
    expect(page.locator("[data-area]")).to_have_count(len(places()))


@pytest.mark.parametrize(
    ("scheme", "screen"), [("light", WIDE), ("dark", PHONE)], ids=["light", "dark phone"]
)
def test_axe_finds_nothing_serious(visit, scheme, screen):
    def serious():
        found = Axe().run(page).response["violations"]
        return [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]

    page = visit("gm", drawn.scenario().get_absolute_url(), color_scheme=scheme, **screen)
    for tab in ("Names", "Areas", "Factions", "Look"):
        tool(page, tab)
        assert serious() == []
    for path in ("/workshop/", "/workshop/new/"):
        page.goto(path)
        assert serious() == []
