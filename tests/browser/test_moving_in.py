"""The workshop from end to end: a forum's game moves in, and a new scenario is tried by bots."""

from playwright.sync_api import expect

from gamemaster.games.models import Game
from gamemaster.workshop.library import trials
from gamemaster.workshop.models import Scenario
from tests.browser.hands import button, press, ready, write
from tests.browser.workshop_hands import add_cities, name_every_area, saved, tool, upload
from tests.gamemaster.table import position
from tests.gamemaster.workshop import drawn

SPREADSHEET = "Our war, as it stands\r\n\r\nNation;Treasury;Turn\r\nWESTMARK;1 234,50;7\r\neastmark;900;7\r\n"


def test_from_a_picture_and_a_spreadsheet_to_a_resolved_turn_7(visit, worker):
    gm = visit("gm", "/workshop/new/")
    upload(gm, drawn.picture())
    name_every_area(gm)
    tool(gm, "Factions")
    press(gm, gm.get_by_label("Name: Red"))
    gm.keyboard.type("Westmark\n")
    press(gm, gm.get_by_label("Name: Green"))
    gm.keyboard.type("Eastmark\n")
    tool(gm, "Look", "My picture, with the owners' colours laid over it")
    saved(gm)

    press(gm, gm.get_by_role("link", name="Next: the position"))
    press(gm, gm.locator("#spreadsheet summary"))
    gm.locator("#file").set_input_files(
        {"name": "war.csv", "mimeType": "text/csv", "buffer": SPREADSHEET.encode()}
    )
    button(gm, "Make these changes")
    expect(gm.get_by_role("button", name="Make these changes")).to_be_hidden()
    press(gm, gm.get_by_role("link", name="Try and publish"))
    press(gm, gm.get_by_role("link", name="Host a game"))
    button(gm, "Create the game")

    player = visit("ann", gm.url)
    button(player, "Westmark")
    button(gm, "Start the game")
    game = Game.objects.get()
    assert (game.current_phase().turn, position(game).factions["westmark"].treasury) == (7, 1234.5)
    player.goto(game.get_absolute_url())
    assert player.request.get(player.locator(".map image").get_attribute("href")).ok
    write(player.get_by_label("Orders", exact=True), "buy 10 ammo")
    ready(player)
    # The one player is ready, so the turn resolves early.
    expect(player.get_by_role("heading", name="Turn 8")).to_be_visible()
    gm.reload()
    expect(gm.get_by_role("heading", name="Turn 8")).to_be_visible()
    assert game.reports.count() == 1


def test_from_the_real_world_to_a_game_of_bots(visit, worker, monkeypatch):
    monkeypatch.setattr(trials, "GAMES", 1)
    page = visit("gm", "/workshop/new/?ruleset=lotw")
    add_cities(page, "Sofia", "Belgrade", "Athens")
    page.reload()
    add_cities(page)
    press(page, page.locator('[data-city="Bucharest"] circle'))
    expect(page.locator("#count")).to_have_text("4")
    button(page, "Make the map")

    button(page, "A game needs at least two factions.")
    for faction, cities in {"North": "Belgrade\nBucharest\n", "South": "Sofia\nAthens\n"}.items():
        page.get_by_label("New faction").press_sequentially(f"{faction}\n")
        expect(page.get_by_label(f"Choose: {faction}")).to_be_checked()
        page.get_by_label("Pick an area by its name").press_sequentially(cities)
    saved(page)
    assert sorted(place.owner for place in Scenario.objects.get().draft.places.values()) == [
        "f1",
        "f1",
        "f2",
        "f2",
    ]

    press(page, page.get_by_role("link", name="Try and publish"))
    button(page, "Let bots try it")
    expect(page.locator("#trial")).to_contain_text("Games played: 1.", timeout=60_000)
    expect(page.locator("#trial tbody tr")).to_have_count(2)
