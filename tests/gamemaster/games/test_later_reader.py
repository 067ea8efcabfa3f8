"""A later reader changes no saved sheet, and players are told where it would."""

from contextlib import ExitStack

import pytest
from django.core.management import CommandError
from django.db import transaction

from gamemaster.api import tokens
from gamemaster.games import gm, readings, rollback, seats, sheets
from gamemaster.games.bots import bot_text
from gamemaster.games.models import Event, Game, Sheet
from rules import registry
from rules.core.phase import Ending
from tests.gamemaster.archive.test_archive import edit, run
from tests.gamemaster.later_version import deployed, reading_as, understanding_nothing
from tests.gamemaster.table import border_war, client_of, position, resolve, send, started, user

pytestmark = pytest.mark.django_db

TEXT = "buy 10 ammo\nget some shells"
NEIGHBOURS = """
ruleset: lotw
map: {borders: {1: [2, 4], 2: [3]}}
factions:
  julii: {provinces: [1, 2], money: {1: 50000, 2: 10000}}
  gaul: {provinces: [3], money: {3: 10000}}
  spain: {provinces: [4], money: {4: 10000}}
"""
NOTICE = "now reads these lines differently"


@pytest.fixture(autouse=True)
def _begun_in_version_1():
    """Only that version stored sheets without notes."""
    with ExitStack() as stack:
        for ruleset_id in registry.IDS:
            stack.enter_context(deployed(ruleset_id, version=1))
        yield


def better_reader():
    return reading_as("diplomacy3", "get some shells", "buy 7 ammo")


@pytest.fixture(params=["with notes", "as version 1 stored it"])
def game(request):
    """France is ready with an order, and a line that only the better reader understands."""
    game = border_war()
    send(game, "france", TEXT, ready=True)
    if request.param != "with notes":
        Sheet.objects.update(reading=None)
    return game


def bought(game):
    def ammo():
        return game.ruleset.facts(position(game), ())["ammo.france"]

    before = ammo()
    resolve(game)
    return ammo() - before


def french_sheet(game):
    return sheets.latest(game.current_phase(), "france")


def verified(game, tmp_path, change=lambda tables: None):
    run("export_game", game.code, file := tmp_path / f"{len(list(tmp_path.iterdir()))}.json.gz")
    edit(file, change)
    return run("verify_game", file)


def from_the_api(game):
    bearer = {"Authorization": f"Bearer {tokens.issue(user('france'), 'test')}"}
    return client_of(None).get(f"/api/v1/games/{game.code}/sheets/france/", headers=bearer).json()


def pages(game):
    url = game.get_absolute_url()
    shown = [client_of("france").get(f"{url}table/"), client_of("gm").get(f"{url}desk/sheet/france/")]
    assert {page.status_code for page in shown} == {200}
    return [page.text for page in shown]


def test_a_saved_sheet_is_played_and_replayed_as_it_was_read(game, tmp_path):
    with better_reader():
        assert bought(game) == 10
        said = verified(game, tmp_path)
    assert said.startswith("Confirmed: 1 phases")
    assert "taken on trust" in said
    assert "phase 1, turn 1: france\n" in said


def test_nothing_is_said_while_the_readers_agree(game, tmp_path):
    with deployed("diplomacy3"):
        assert not any(NOTICE in page for page in pages(game))
        assert from_the_api(game)["new_reading"] is None
        assert send(game, "france", TEXT, ready=True).revision == 1
        assert "on trust" not in verified(resolve(game), tmp_path)


def test_the_table_the_gm_and_the_api_are_told_what_will_be_played(game):
    with better_reader():
        for page in pages(game):
            assert NOTICE in page
            assert "Will be played:</strong> no order" in page
            assert "New reading: buy 7 ammo" in page
        sheet = from_the_api(game)
    assert [line["orders"] for line in sheet["reading"]["lines"]] == [["buy 10 ammo"], []]
    assert sheet["reading"]["refused_lines"] == 1
    assert [line["orders"] for line in sheet["new_reading"]["lines"]] == [["buy 10 ammo"], ["buy 7 ammo"]]


def test_a_gm_who_plays_is_not_told_of_another_sheet():
    game = border_war(gm=user("germany"))
    send(game, "france", TEXT)
    with better_reader():
        page = client_of("germany").get(f"{game.get_absolute_url()}desk/sheet/france/").text
    assert "which a GM who plays cannot read" in page
    assert "ammo" not in page


def test_saving_the_same_text_again_takes_the_new_reading(game, tmp_path):
    first = french_sheet(game)
    with better_reader():
        again = send(game, "france", TEXT, ready=True)
        assert (again.revision, again.ready) == (2, True)
        assert again.changed_at > first.changed_at  # L3.2: other orders are a change
        assert send(game, "france", TEXT, ready=True) == again
        assert not any(NOTICE in page for page in pages(game))
        assert bought(game) == 17
        assert "on trust" not in verified(game, tmp_path)


def test_a_change_of_seats_keeps_the_reading(game, tmp_path):
    with better_reader():
        seats.join(game, user("late"), "switzerland")
        assert french_sheet(game).ready
        assert all(NOTICE in page for page in pages(game))
        assert bought(game) == 10
        assert "turn 1: france" in verified(game, tmp_path)


def test_a_change_of_seats_still_refuses_what_it_makes_illegal():
    """L1.5: no province is given to a faction that has no player."""
    text = "give 2 to gaul\n\nallow spain"
    games = [started("julii", "gaul", "spain", ruleset="lotw", case=NEIGHBOURS) for _ in range(2)]
    for game in games:
        assert send(game, "julii", text, ready=True).orders.count() == 2
        seats.resign(game, game.holders().get(faction="gaul"))
    seats.leave_to_server(games[0], user("gm"), "gaul")
    with reading_as("lotw", text, "nothing that it knows"):
        seats.leave_to_server(games[1], user("gm"), "gaul")
    same, later = (readings.of_sheet(sheets.latest(game.current_phase(), "julii")) for game in games)
    assert (len(same.orders), sheets.count_refused(same)) == (1, 1)
    assert (later.orders, sheets.count_refused(later)) == (same.orders, 1)


def test_a_correction_checks_the_sheet_again(game):
    with better_reader():
        values = {"nation": "germany", "amount": "77"}
        gm.correct(game, game.gm, game.current_phase().opening, "money", values, change="more", reason="owed")
        assert not french_sheet(game).ready
        assert bought(game) == 17


def test_a_rollback_checks_the_sheet_again(game):
    assert bought(game) == 10
    with better_reader():
        rollback.roll_back(game, game.gm, 1, "again")
        assert not french_sheet(game).ready
        assert bought(game) == 17


def more_ammo(tables):
    tables["games.order"][0]["values"]["amount"] = 11


def test_a_tampered_order_is_caught_by_any_version(game, tmp_path):
    resolve(game)
    with pytest.raises(CommandError, match=r"differs: .*the orders of france.line 1"):
        verified(game, tmp_path, more_ammo)
    with better_reader(), pytest.raises(CommandError, match=r"differs: .*events"):
        verified(game, tmp_path, more_ammo)


def test_a_tampered_text_is_caught_by_the_version_that_read_it(game, tmp_path):
    def other_text(tables):
        tables["games.sheet"][0]["text"] = TEXT.replace("10", "11")

    resolve(game)
    with pytest.raises(CommandError, match=r"differs: .*events"):
        verified(game, tmp_path, other_text)
    with deployed("diplomacy3"):
        assert "turn 1: france" in verified(game, tmp_path, other_text)


def test_a_sheet_cannot_gain_trust_by_losing_its_version(tmp_path):
    with better_reader():
        game = resolve(border_war(), france=TEXT)
        with pytest.raises(CommandError, match="older than its phase"):
            verified(game, tmp_path, lambda tables: tables["games.sheet"][0].update(reading=None))


def test_a_game_of_a_newer_version_is_not_replayable(game, tmp_path):
    with better_reader():
        resolve(game)
    with pytest.raises(CommandError, match="not replayable"):
        verified(game, tmp_path)


def test_a_fine_for_wrong_figures_replays_when_a_later_reader_sees_none(tmp_path):
    """L2.5. Version 1 stored no doubts, and the fine depends on them."""
    game = started("julii", "gaul", "spain", ruleset="lotw", case=NEIGHBOURS)
    send(game, "julii", "1 - 40000")
    gm.answer(game, game.gm, game.current_phase().opening, {"fine-julii": "yes"}, "")
    resolve(game)
    assert any(event.values.get("fined") for event in game.phases.first().events.all())
    Sheet.objects.update(reading=None)
    with reading_as("lotw", "40000", "50000"):
        assert verified(game, tmp_path).startswith("Confirmed")


@pytest.mark.parametrize("ruleset", registry.every(), ids=lambda ruleset: ruleset.id)
def test_refused_lines_and_absent_players_replay_from_what_version_1_stored(ruleset, tmp_path):
    first, second = ruleset.seats_on(ruleset.board())[:2]
    first_edition = {"edition": 1, "map_version": ruleset.editions[0].map_version, "house_rules": {}}
    game = started(first, second, ruleset=ruleset.id, **first_edition)
    for _ in range(4):
        phase = game.current_phase()
        if phase.awaiting.ending is not Ending.SETTLED and first in phase.awaiting.factions:
            text = bot_text(phase, first)
            sheets.add_revision(phase, first, f"{text}\nzzz 5 ?\n{text}", revision=1, ready=True)
        resolve(game)
    Sheet.objects.update(reading=None)
    verdicts = [row.values for row in Event.objects.all() if "fate" in row.values]
    assert any(verdict["text"] == "zzz 5 ?" for verdict in verdicts)
    had_defaults = any(verdict["faction"] == second and verdict["order"] for verdict in verdicts)
    assert had_defaults == (ruleset.id not in ("lotw", "diplomacy3"))  # there an absent player holds still
    with understanding_nothing(ruleset.id):
        said = verified(game, tmp_path)
    assert said.startswith(f"Confirmed: {game.phases.count() - 1} phases")
    assert (f": {second}\n" in said) == had_defaults


@pytest.mark.parametrize("notes", [[1], {"version": 1, "lines": [1]}, {"version": 1, "advice": [1]}])
def test_a_damaged_reading_is_refused_at_import_and_not_at_the_deadline(notes, tmp_path):
    with transaction.atomic():
        send(game := border_war(), "france", TEXT)
        run("export_game", game.code, file := tmp_path / "game.json.gz")
        transaction.set_rollback(True)
    edit(file, lambda tables: tables["games.sheet"][0].update(reading=notes))
    with pytest.raises(CommandError, match="damaged"):
        run("import_game", file)
    assert not Game.objects.exists()
