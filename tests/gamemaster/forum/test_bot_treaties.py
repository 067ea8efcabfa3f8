"""The server's side of treaties. The bot here signs with France alone, and writes down its partners."""

from dataclasses import replace

import pytest

from gamemaster.games import gm, seats, sheets
from rules import registry
from rules.core.bots import Answer, Bots
from rules.core.records import cause
from tests.gamemaster.forum.games import at, text_of
from tests.gamemaster.forum.test_treaties import propose, step
from tests.gamemaster.practice.visits import faction_in, playing
from tests.gamemaster.table import BORDER_WAR, client_of, lobby, resolve, send, sweep, user

REASONS = {"friend": "A friend of ours.", "stranger": "We do not know you."}


def answer(view, treaty, brief):
    signs = "france" in treaty.parties
    return Answer(signs, cause("friend" if signs else "stranger"))


def table(monkeypatch, **people):
    real = registry.get("diplomacy3")
    bots = Bots(
        sheet=lambda view, dice, brief: f"# {brief.level} {sorted(brief.partners('germany'))}",
        answer=answer,
        manners=("It signs with France.",),
    )
    ruleset = replace(real, bots=bots, causes={**real.causes, **REASONS})
    monkeypatch.setattr(registry, "get", lambda _id: ruleset)
    game = lobby(case=BORDER_WAR.replace(", played: false", ""), bot_level="easy")
    for faction, name in (people | {"germany": None}).items():
        seats.give(game, game.gm, faction, name and user(name))
    gm.start(game, game.gm)
    return sweep(game)


@pytest.fixture
def game(db, monkeypatch):
    return table(monkeypatch, france="france", switzerland="switzerland")


def bots_sheet(game):
    sheet = sheets.latest(sweep(game).current_phase(), "germany")
    assert sheet.ready
    return sheet.text


def test_a_bot_signs_at_once_and_writes_this_turns_orders_again(game):
    assert bots_sheet(game) == "# easy []"
    treaty = propose(game, "france", "germany")
    assert (treaty.state, bots_sheet(game)) == ("signed", "# easy ['france']")
    page = text_of("france", at(game, "treaties"))
    assert REASONS["friend"] in page and "through the GM" not in page
    step(treaty, "france", "denounce")
    assert bots_sheet(game) == "# easy []"


def test_a_bot_declines_with_a_reason_that_only_the_parties_read(game):
    assert propose(game, "switzerland", "germany").state == "declined"
    assert REASONS["stranger"] in text_of("switzerland", at(game, "treaties"))
    assert REASONS["stranger"] not in text_of("france", at(game, "treaties"))


def test_a_bot_is_bound_only_once_all_have_signed(game):
    treaty = propose(game, "france", "germany", "switzerland")
    assert (treaty.state, bots_sheet(game)) == ("proposed", "# easy []")
    step(treaty, "switzerland", "sign")
    assert bots_sheet(game) == "# easy ['france', 'switzerland']"


def test_written_terms_are_left_to_the_gm(game):
    treaty = propose(game, "france", "germany", kind="other")
    assert treaty.state == "proposed"
    step(treaty, "gm", "sign", "germany")
    assert (treaty.state, bots_sheet(game)) == ("signed", "# easy []")


def test_a_gm_who_plays_may_treat_with_a_bot_in_secret(db, monkeypatch):
    game = table(monkeypatch, france="gm", switzerland="switzerland")
    treaty = propose(game, "gm", "germany", secret="on")
    assert (treaty.state, treaty.secret) == ("signed", True)


def test_a_bot_denounces_whoever_takes_its_land_until_that_is_rolled_back(game):
    treaty = propose(game, "france", "germany")
    resolve(game, france="")
    assert bots_sheet(game) == "# easy ['france']"
    resolve(game, france="army 1 attack Mainz from Metz")
    treaty.refresh_from_db()
    assert (treaty.state, bots_sheet(game)) == ("denounced", "# easy []")
    assert "has taken its land" in text_of(None, at(game, "treaties"))
    gm.roll_back(game, game.gm, game.reports.last().number, "A slip")
    treaty.refresh_from_db()
    assert (treaty.state, bots_sheet(game)) == ("signed", "# easy ['france']")


def test_the_rule_is_shown_only_where_a_bot_sits(game):
    assert "It signs with France." in text_of("france", at(game, "new_treaty"))
    seats.give(game, game.gm, "germany", user("germany"))
    assert "It signs with France." not in text_of("france", at(game, "new_treaty"))


def test_the_form_tells_bots_from_the_factions_that_the_gm_answers_for(game):
    parties = client_of("france").get(at(game, "new_treaty")).context["form"].fields["parties"]
    assert (parties.played, parties.bots, parties.unplayed) == (["switzerland"], ["germany"], [])
    assert "the GM answers for them" not in text_of("france", at(game, "new_treaty"))


def test_a_practice_game_takes_no_proposal_that_would_wait_for_a_gm(db):
    client, game = playing("lotw")
    bots = set(game.holders().filter(user=None).values_list("faction", flat=True))
    address, bot = at(game, "new_treaty"), min(bots)
    assert {id_ for id_, _name in client.get(address).context["form"].fields["parties"].choices} == bots
    unplayed = min(game.board.factions.keys() - bots - {faction_in(game)})
    for refused in ({"kind": "other", "parties": bot}, {"kind": "peace", "parties": unplayed}):
        assert client.post(address, {"text": "Friends", **refused}).status_code == 400
    client.post(address, {"kind": "peace", "parties": bot})
    assert game.treaties.get().state in ("signed", "declined")


RAID = """
ruleset: imperator
factions:
  red: {countries: {california: 40}}
  green: {countries: {japan: 1}}
  blue: {countries: {mexico: 1, peru: 1, madagascar: 1}}
"""


@pytest.fixture
def raid(db):
    game = lobby("imperator", RAID)
    for faction, name in (("red", "red"), ("green", "green"), ("blue", None)):
        seats.give(game, game.gm, faction, name and user(name))
    gm.start(game, game.gm)
    return sweep(game)


def move(game, faction, text):
    send(game, faction, text, ready=True)
    sweep(game)


def test_a_bot_keeps_a_peace_that_followed_a_conquest_in_the_same_turn(raid):
    move(raid, "red", "attack Mexico from California, to the end")
    treaty = propose(raid, "red", "blue")
    move(raid, "red", "end turn")
    treaty.refresh_from_db()
    assert treaty.state == "signed"


def test_rolling_back_a_later_players_turn_mends_no_treaty(raid):
    treaty = propose(raid, "red", "blue")
    move(raid, "red", "attack Mexico from California, to the end")
    move(raid, "red", "end turn")
    move(raid, "green", "take reinforcements")
    for state in ("denounced", "signed"):
        gm.roll_back(raid, raid.gm, raid.reports.filter(superseded=False).last().number, "A slip")
        treaty.refresh_from_db()
        assert treaty.state == state
