"""A turn of Diplomacy III on the real map, from sign-up to the public report."""

import re

from playwright.sync_api import expect

from tests.browser.hands import button, ready, write
from tests.gamemaster.table import PASSWORD


def sign_up(visit, name, path="/"):
    page = visit(None, path)
    page.get_by_role("link", name="Sign up").click()
    write(page.get_by_label("Username"), name)
    write(page.get_by_label("Email"), f"{name}@example.org")
    write(page.get_by_label("Password"), PASSWORD)
    button(page, "Sign Up")
    return page


def give(page, game, text):
    page.goto(game)
    write(page.get_by_label("Orders", exact=True), text)


def resolve(gm, then):
    gm.reload()
    expect(gm.get_by_text("Ready", exact=True)).to_have_count(2)
    button(gm, "Resolve")
    expect(gm.get_by_role("heading", name=then)).to_be_visible()


def test_two_players_and_a_gm_play_a_turn_and_a_guest_reads_it(visit, worker):
    gm = sign_up(visit, "host")
    gm.get_by_role("link", name="Host a game").click()
    gm.get_by_role("link", name="Host Diplomacy III").click()
    write(gm.get_by_label("Title"), "The Great War")
    gm.get_by_text("More settings").click()
    gm.get_by_label("Resolve early").uncheck()
    button(gm, "Create the game")
    game = gm.url.removesuffix("players/")

    france, germany = (sign_up(visit, name, game) for name in ("ann", "bob"))
    button(france, "France")
    button(germany, "Germany")
    button(gm, "Start the game")

    give(france, game, "army 1 deploy hq Nancy infantry Nancy cavalry Nancy")
    give(germany, game, "army 1 deploy hq Berlin infantry Strasbourg, Berlin cavalry Berlin")
    ready(france)
    ready(germany)
    resolve(gm, then="Turn 1")

    give(france, game, "army 1 attack Strasburgg from Nancy\nbuy 100 ammo")
    expect(france.locator("#reading")).to_contain_text("Strasburgg: did you mean Strasbourg?")
    button(france, "Mend it")
    expect(france.locator("#reading .stands")).to_have_count(2)
    ready(france)
    give(germany, game, "army 1 defend Strasbourg against Nancy\ntrain land 2")
    ready(germany)
    resolve(gm, then="Turn 2")

    guest = visit(None, game)
    guest.get_by_role("link", name=re.compile("France takes Strasbourg")).click()
    guest.locator("summary", has_text="Strasbourg").first.click()
    # 10 infantry and 5 cavalry attack at x2; 5 infantry defend one direction at x3.
    expect(guest.locator("details[open]").first).to_contain_text(re.compile("2,800.*1,500", re.S))
    assert "train land 2" not in guest.content()
    germany.goto(guest.url)
    assert "train land 2" in germany.content()
