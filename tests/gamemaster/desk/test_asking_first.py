"""The desk does nothing that the GM did not see."""

import re

import pytest

from gamemaster.errors import NotDone
from gamemaster.games import acts, gm, seats
from gamemaster.games.models import Game
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import border_war, client_of, lobby, resolve, send, started, sweep, user

pytestmark = pytest.mark.django_db
ONE_FRONT = """
ruleset: lotw
map: {borders: {1: [2], 2: [3], 3: [4]}}
factions: {julii: {provinces: [1, 2]}, gaul: {provinces: [4, 3]}}
"""


def desk(game, path, data=None):
    url, client = f"{game.get_absolute_url()}desk/{path}", client_of("gm")
    sent = data and {"opening": game.current_phase().opening if game.phases.exists() else ""} | data
    page = client.post(url, sent, follow=True) if data else client.get(url, follow=True)
    game.refresh_from_db()
    return page.text


def agreed(page):
    return {"agreed": re.search(r'name="agreed" value="(\w+)"', page)[1]}


def holder(game, faction):
    return game.holders().get(faction=faction).name


def test_the_untouched_seat_form_names_no_seat():
    game = border_war()
    form = client_of("gm").get(game.get_absolute_url() + "desk/seats/").context["seat"]
    assert form.fields["faction"].choices[0][0] == ""
    seats.give(game, game.gm, "switzerland", None)
    assert "required" in desk(game, "seats/", {"form": "seat", "seat-faction": "", "seat-user": ""})


def test_replacing_a_player_asks_and_the_answer_holds_only_for_that_player():
    game, form = border_war(), {"form": "seat", "seat-faction": "france", "seat-user": ""}
    asked = desk(game, "seats/", form)
    assert "france loses the seat at once, and a bot gets it." in asked
    seats.give(game, game.gm, "france", user("heir"))
    asked = desk(game, "seats/", form | agreed(asked))
    assert holder(game, "france") == "heir"
    desk(game, "seats/", form | agreed(asked))
    assert holder(game, "france") == "a bot"


def test_handing_over_asks():
    game, form = border_war(), {"form": "staff", "staff-user": "france", "staff-office": "gm"}
    asked = desk(game, "seats/", form)
    assert game.gm.username == "gm"
    desk(game, "seats/", form | agreed(asked))
    assert game.gm.username == "france"


def test_a_pasted_sheet_with_refused_lines_is_saved_but_resolves_nothing_until_the_gm_insists():
    game = border_war()
    send(game, "germany", "", ready=True)
    form = {"form": "sheet", "sheet-text": "army 9 attack mainz\narmy 1 fly to mars", "sheet-ready": "on"}
    page = desk(game, "sheet/france/", form | {"revision": 0})
    assert "not marked ready" in page
    assert "Mark ready without the 2 refused lines" in page
    assert sweep(game).reports.count() == 0
    desk(game, "sheet/france/", form | {"revision": 1, "accept_refused": 2})
    assert sweep(game).reports.count() == 1


def test_resolve_says_whose_orders_it_cuts_short():
    game = border_war()
    send(game, "france", "buy 10 ammo")
    page = desk(game, "")
    assert "No orders yet, so the default ones are played: Germany." in page
    assert "Not ready, so the saved orders are played: France." in page


def test_resolve_asks_again_about_a_result_that_was_reported_after_the_page_was_drawn():
    game = resolve(started("julii", "gaul", ruleset="lotw", case=ONE_FRONT), julii="from 2 to 3 7000 attack")
    phase, stale = game.current_phase(), desk(game, "")
    (battle,) = acts.pending(phase).matters
    acts.act(
        game, user("julii"), "report", battle.id, {"winners": ["julii"]}, opening=phase.opening, as_gm=False
    )
    asked = desk(game, "resolve/", agreed(stale))
    assert "The dice replace the reported result" in asked
    assert game.current_phase().is_open
    told = Caller("gm", game)("GET", "desk/")["resolve_cuts_short"]
    assert "The dice replace the reported result" in told[0]
    desk(game, "resolve/", agreed(asked))
    assert not game.current_phase().is_open


def test_a_rollback_names_the_corrections_that_it_sets_aside():
    game = resolve(border_war())
    values = {"nation": "france", "amount": "777"}
    gm.correct(game, game.gm, game.current_phase().opening, "money", values, reason="A slip")
    form = {"form": "rollback", "rollback-report": 1, "rollback-reason": "why"}
    asked = desk(game, "correct/", form)
    assert ("777" in asked, game.current_phase().turn) == (True, 2)
    desk(game, "correct/", form | agreed(asked))
    assert game.current_phase().turn == 1


def test_a_lobby_is_cancelled_and_its_players_are_told(mailoutbox):
    game = lobby()
    seats.join(game, user("ann"), "france")
    page = desk(game, "seats/", {"form": "cancel", "cancel-reason": "Too few"})
    assert "cancelled before it started" in page
    assert (sweep(game).status, game.listed) == (Game.Status.ENDED, False)
    assert [mail.to for mail in mailoutbox if "Too few" in mail.body] == [["ann@example.org"]]
    assert client_of("ann").get("/").status_code == 200
    with pytest.raises(NotDone):
        gm.start(game, game.gm)


def test_the_api_cancels_a_lobby_by_ending_it():
    game = lobby()
    assert Caller("gm", game)("POST", "desk/end/", reason="Too few")["status"] == "ended"


def test_the_address_that_a_lobby_gives_its_gm_lets_a_player_join():
    game = lobby(joining=Game.Joining.INVITATION)
    players = game.get_absolute_url() + "players/"
    address = re.search(r"<pre>(.*?)</pre>", client_of("gm").get(players).text)[1]
    assert 'name="faction"' in client_of("ann").get(address).text
    assert game.invitation not in client_of("ann").get(players).text


def test_an_ended_game_keeps_its_seats():
    game = border_war()
    gm.end(game, game.gm, ["france"], reason="Time is up")
    winner = game.holders().get(faction="france")
    assert "The game has ended." in desk(game, "seats/change/", {"remove": winner.pk})
    with pytest.raises(NotDone, match="has ended"):
        seats.give(game, game.gm, "france", None)
    assert holder(game, "france") == "france"
