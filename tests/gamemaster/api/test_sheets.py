"""Writing orders over the API."""

import pytest

from gamemaster.games import gm, seats, sheets, staff
from gamemaster.games.bots import bot_text
from rules import registry
from tests.gamemaster.api import world
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import at_deadline, border_war, position, resolve, sweep, user

ATTACK, SHEET = "army 1 attack mainz from metz", "sheets/france/"


@pytest.fixture
def game(db):
    return border_war()


@pytest.fixture
def france(game):
    return Caller("france", game)


def test_a_saved_sheet_is_read_back_and_played(game, france):
    empty = france("GET", SHEET)
    assert (empty["revision"], empty["text"], empty["saved_at"]) == (0, "", None)
    saved = france("PUT", SHEET, opening=empty["opening"], revision=0, text=ATTACK, ready=True)
    assert (saved["revision"], saved["ready"], saved["reading"]["ok"]) == (1, True, True)
    assert france("GET", SHEET) == saved
    assert france("GET")["phase"]["waiting_for"] == ["germany"]
    resolve(game)
    assert position(game).provinces["mainz"].owner == "france"
    assert Caller(None, game)("GET", "position/")["scene"]["owners"]["mainz"] == "france"


def test_checking_names_each_bad_line_and_saves_nothing(game, france):
    reading = france("POST", SHEET + "check/", text=f"\ufeff{ATTACK.upper()}\r\n\r\nfly to the moon")
    good, bad = reading["lines"]
    assert (reading["ok"], len(good["orders"]), bad["number"], bad["orders"]) == (False, 1, 3, [])
    assert bad["problems"][0]["severity"] == "unreadable"
    assert not game.current_phase().sheets.exists()


def test_h2_a_sheet_for_a_turn_that_is_over_is_refused(game, france):
    opening = france.opening
    resolve(game)
    error = france.fails(409, "PUT", SHEET, opening=opening, revision=None, text=ATTACK)
    assert error["code"] == "refused" and "moved on" in error["message"]
    assert france("GET", SHEET)["revision"] == 0


def test_h2_a_sheet_is_refused_while_the_turn_is_resolving(game, france):
    sheet = {"opening": france.opening, "revision": None, "text": ATTACK}
    with at_deadline(game):
        assert "has closed" in france.fails(409, "PUT", SHEET, **sheet)["message"]
    gm.close(game, game.gm, france.opening)
    assert "has closed" in france.fails(409, "PUT", SHEET, **sheet)["message"]
    assert not game.current_phase().sheets.exists()


def test_h18_a_stale_save_is_refused_and_the_other_text_can_be_read(france):
    france("PUT", SHEET, opening=france.opening, revision=0, text="buy 1 ammo")
    assert france.fails(409, "PUT", SHEET, opening=france.opening, revision=0, text=ATTACK)["code"] == "stale"
    assert france("GET", SHEET)["text"] == "buy 1 ammo"
    assert france("PUT", SHEET, opening=france.opening, revision=None, text=ATTACK)["revision"] == 2


def test_a_resent_sheet_is_saved_once(game, france):
    sheet = {"opening": france.opening, "revision": 0, "text": ATTACK}
    assert france("PUT", SHEET, **sheet) == france("PUT", SHEET, **sheet)
    assert game.current_phase().sheets.count() == 1


@pytest.mark.parametrize(("text", "limit"), [("#" * (64 * 1024 + 1), "64"), ("#\n" * 1001, "1,000")])
def test_a_sheet_past_a_limit_is_refused_by_name(game, france, text, limit):
    error = france.fails(400, "PUT", SHEET, opening=france.opening, revision=None, text=text)
    assert limit in error["fields"]["text"][0]
    assert not game.current_phase().sheets.exists()


def test_the_largest_sheet_fits_though_every_character_is_escaped(france):
    text = "#" + "я" * (32 * 1024 - 1)
    assert france("PUT", SHEET, opening=france.opening, revision=None, text=text)["text"] == text


def test_h11_a_gm_who_plays_can_enter_a_rivals_sheet_and_learns_nothing(game, france):
    staff.appoint(game, game.gm, user("germany"), "deputy")
    blind = Caller("germany", game)
    france("PUT", SHEET, opening=france.opening, revision=0, text="buy 7310 ammo")
    blind.fails(403, "GET", SHEET)
    blind.fails(403, "POST", SHEET + "check/", text=ATTACK)
    blind.fails(403, "POST", SHEET + "choices/", tokens=[])
    blind.fails(409, "POST", "desk/dry-run/")
    assert "7310" not in str(blind.fails(409, "PUT", SHEET, opening=blind.opening, revision=0, text=ATTACK))
    assert blind("PUT", SHEET, opening=blind.opening, revision=None, text=ATTACK)["reading"] is None
    assert "entered the orders of France" in blind("GET", "log/")["results"][0]["text"]


def test_h10_a_successor_gets_the_sheet(game, france):
    france("PUT", SHEET, opening=france.opening, revision=0, text=ATTACK)
    seats.give(game, game.gm, "france", user("heir"))
    assert Caller("heir", game)("GET", SHEET)["text"] == ATTACK
    assert france("POST", "seats/", faction="switzerland") == {"seated": False}


def test_h11_a_position_holds_only_the_callers_own_secrets(db):
    game = world.on_its_own_map("imperator")
    mine, theirs = (seat.faction for seat in game.holders()[:2])
    for name, hands in ((None, set()), (mine, {mine}), ("gm", set(position(game).factions))):
        assert set(Caller(name, game)("GET", "position/")["view"]["hands"]) == hands
    Caller(mine, game).fails(403, "POST", f"sheets/{theirs}/choices/", tokens=[])


def test_h11_a_refused_order_is_in_its_writers_report_alone(game):
    resolve(game, france="zzsecret order")
    told = {
        name: "zzsecret" in str(Caller(name, game)("GET", "reports/1/"))
        for name in ("france", "germany", None)
    }
    assert told == {"france": True, "germany": False, None: False}
    assert Caller("france", game)("GET", "reports/1/?public=true") == Caller(None, game)("GET", "reports/1/")


def test_a_token_that_is_no_choice_is_an_error(france):
    assert list(france.fails(400, "POST", SHEET + "choices/", tokens=["zz", "zz"])["fields"]) == ["tokens"]


@pytest.mark.parametrize("ruleset", registry.IDS)
def test_every_ruleset_can_be_played_and_read(db, ruleset):
    game = world.on_its_own_map(ruleset)
    phase = game.current_phase()
    for faction in phase.awaiting.factions:
        player = Caller(faction, game)
        player("POST", f"sheets/{faction}/choices/", tokens=[])
        text = bot_text(phase, faction)
        player("PUT", f"sheets/{faction}/", opening=phase.opening, revision=0, text=text, ready=True)
        assert sheets.latest(phase, faction).ready
    sweep(game)
    assert player.opening > phase.opening
    assert player("GET", "reports/1/")["edition"]["headline"]
    assert set(player("GET", "position/")["scene"]["owners"]) <= set(player("GET", "map/")["places"])
