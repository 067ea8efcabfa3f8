"""Hosting asks for little, and bots fill the empty seats in one click."""

import re

import pytest
from django.urls import reverse

from gamemaster.games import bot_seats, gm, seats
from tests.gamemaster.table import BORDER_WAR, border_war, client_of, lobby, user

pytestmark = pytest.mark.django_db


def in_sight(page):
    """The names of the form's fields that are in no closed fold."""
    form = page.text.partition("<main")[2]
    unfolded = re.sub(r'<details class="card">.*</details>', "", form, flags=re.DOTALL)
    return set(re.findall(r'<(?:input(?! type="hidden")|select|textarea)[^>]* name="([\w-]+)"', unfolded))


def test_hosting_asks_for_a_title_a_scenario_and_a_schedule():
    page = client_of("gm").get(reverse("play:new_game", args=["diplomacy3"]))
    assert in_sight(page) == {"title", "days", "at", "time_zone", "hours"}
    assert reverse("workshop:host_entry", args=["balkans-1912"]) in page.text
    for folded in ("bot_level", "review", "listed", "rule-luck"):
        assert f'name="{folded}"' in page.text


def test_a_fault_in_the_fold_opens_it():
    page = client_of("gm").post(reverse("play:new_game", args=["diplomacy3"]), {"forum_limit": 1})
    assert "forum_limit" in in_sight(page)


@pytest.mark.parametrize(("ruleset", "table"), [("diplomacy3", 10), ("imperial", 6), ("missile_war", 2)])
def test_one_click_fills_the_table_and_a_second_changes_nothing(ruleset, table):
    game = lobby(ruleset)
    own = seats.give(game, game.gm, seats.free_factions(game)[0], user("ann"))
    address = reverse("desk:fill_with_bots", args=[game.code])
    assert address in client_of("gm").get(reverse("play:players", args=[game.code])).text
    for _click in range(2):
        page = client_of("gm").post(address, follow=True)
        assert game.holders().count() == table
    assert address not in page.text
    assert game.holders().exclude(user=None).get() == own
    gm.start(game, game.gm)


def test_a_position_says_which_seats_a_full_table_has():
    assert set(bot_seats.empty(lobby(case=BORDER_WAR))) == {"france", "germany"}
    game = border_war()
    seats.resign(game, game.holders().get(faction="france"))
    assert [seat.faction for seat in bot_seats.fill(game, game.gm)] == ["france"]
