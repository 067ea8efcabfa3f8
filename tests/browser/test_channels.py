"""Connecting a forum at the desk, and tying a seat."""

from playwright.sync_api import expect

from gamemaster.channels.protocol import Trouble
from gamemaster.games import links
from gamemaster.notify.models import Fault
from tests.browser.conftest import PHONE
from tests.gamemaster.channels.conftest import pigeon  # noqa: F401
from tests.gamemaster.channels.discord import PUBLIC_KEY
from tests.gamemaster.table import border_war


def test_a_gm_connects_a_forum_and_a_player_makes_a_code(visit, transactional_db, settings, pigeon):  # noqa: F811
    settings.DISCORD_PUBLIC_KEY = PUBLIC_KEY
    game = border_war()
    links.seat_by_name(game, game.gm, "germany", "Otto")
    desk = visit("gm", f"/games/{game.code}/desk/")
    desk.get_by_role("link", name="Channels").click()
    desk.get_by_text("Connect a forum: Pigeon").click()
    form = desk.locator("details[open]")
    form.get_by_label("Address of the topic").press_sequentially("forum.example.org/t/7")
    form.get_by_label("User name of the bot").press_sequentially("Herald")
    pigeon.trouble = Trouble(Fault.DENIED, "No such key")
    form.get_by_label("API key").press_sequentially("wrong\n")
    expect(form).to_contain_text("The service says: No such key")
    pigeon.trouble = None
    form.get_by_label("API key").press_sequentially("right")
    form.get_by_role("button", name="Test and save").dblclick()
    desk.locator("#pigeon-germany").get_by_role("button", name="Make a code").click()
    expect(desk.locator("#pigeon-germany")).to_contain_text("SEAT-")

    seat = visit("france", f"/games/{game.code}/players/", **PHONE)
    seat.get_by_role("link", name="Other ways to send orders").click()
    seat.get_by_role("button", name="Make a code").last.dblclick()
    pigeon.say(game, seat.get_by_text("SEAT-").inner_text(), name="Napoleon")
    seat.reload()
    expect(seat.get_by_text("Napoleon")).to_be_visible()
    assert seat.evaluate("document.documentElement.scrollWidth") <= 360
