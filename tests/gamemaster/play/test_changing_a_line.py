"""The menu for an order that takes the place of a line of the sheet."""

import pytest

from gamemaster.games import store
from gamemaster.play.assistance import Writer
from rules.core.events import Viewer
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import border_war, client_of, resolve, started

SHEET = "# my plan\n\nbuy 10 ammo\narmy 1 attack mainz from metz"


def writer(game, faction):
    return Writer(game, store.load_view(game.current_phase(), Viewer(faction)))


def test_the_api_names_the_line_of_a_unit_and_replaces_it(db):
    france = Caller("france", border_war())
    (given,) = france("POST", "sheets/france/choices/", text=SHEET)["given"]
    assert (given["place"], given["line"], given["text"]) == ("metz", 4, "army 1 attack mainz from metz")
    asked = {"text": SHEET, "tokens": [given["token"], "attack:bern"]}
    france.fails(400, "POST", "sheets/france/choices/", **asked)  # D5: one order for the same troops
    menu = france("POST", "sheets/france/choices/", replacing=4, **asked)
    assert menu["draft"] == "army 1 attack Bern from Metz with infantry"


def test_a_line_with_two_orders_is_left_to_the_text(db):
    julii = writer(resolve(started("julii", "gaul", ruleset="lotw")), "julii")
    text = "from 7 to 5 1000; from 9 to 6 1000"
    assert len(julii.read(text).orders) == 2
    menu = julii.menu(text, ["army:7"], replacing=1)
    assert not menu.options
    assert menu.prompt.startswith("Line 1 holds several orders")


def test_a_line_that_the_next_one_leans_on_is_left_to_the_text(db):
    germany = writer(border_war(), "germany")
    text = "army 1 attack Metz from Mainz\nmove hq to Mainz"
    assert len(germany.read(text).orders) == 2
    assert "others depend on it" in germany.menu(text, ["army:1:mainz"], replacing=1).prompt


@pytest.mark.parametrize(("replacing", "status"), [("99", 200), ("-1", 200), ("x", 400)])
def test_a_line_that_is_not_there_breaks_nothing(db, replacing, status):
    address = border_war().get_absolute_url() + "table/help/menu/"
    assert client_of("france").post(address, {"text": SHEET, "replacing": replacing}).status_code == status
