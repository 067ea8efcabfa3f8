"""A past turn's rows are packed, and nothing that is read from them changes."""

import pytest

from gamemaster.archive.export import export_game
from gamemaster.games import gm, packs, store
from gamemaster.games.models import Event, Faction, Game
from gamemaster.reports import chronicle, history
from rules import registry
from rules.core.events import GM, GUEST
from tests.benchmarks import games
from tests.gamemaster.archive.test_archive import eventful, run
from tests.gamemaster.table import border_war, position, resolve

pytestmark = pytest.mark.django_db


def all_that_is_read(game):
    phases = list(game.phases.all())
    return (
        [store.read_position(phase) for phase in phases],
        [store.load_events(game, phases, viewer) for viewer in (GM, GUEST)],
        store.load_public_events_by_turn(game, phases, game.ruleset.remembered),
        [history.tenures(game, place) for place in list(game.board.provinces)[:12]],
        export_game(game),
    )


def pack(game):
    packs.pack_before(game.reports.last())


@pytest.mark.parametrize("ruleset_id", registry.IDS)
def test_a_game_reads_and_exports_the_same_once_packed(ruleset_id):
    game = games.play_through(games.started(ruleset_id, registry.get(ruleset_id).players[0]), 2)
    before, first = all_that_is_read(game), game.reports.first().phases.all()
    assert Event.objects.filter(phase__in=first).exists()
    pack(game)
    assert not any(table.objects.filter(phase__in=first).exists() for table in packs.TABLES)
    assert all_that_is_read(game) == before


def test_rollbacks_and_corrections_are_packed_and_a_packed_turn_can_be_rolled_back(tmp_path):
    game = eventful()
    before, opening = all_that_is_read(game), store.read_position(game.phases.first())
    pack(game)
    assert game.packs.exists() and all_that_is_read(game) == before
    store.forget_positions()
    for report in history.standing_reports(game).reverse():
        gm.roll_back(game, game.gm, report.number, "from the start")
    assert position(game).armies == opening.armies
    pack(resolve(resolve(game)))
    gm.end(game, game.gm, [], reason="done")
    (file := tmp_path / "game.json.gz").write_bytes(export_game(Game.objects.get(), public=True))
    assert "Corrections by the GM" in run("verify_game", file)


def test_publishing_packs_all_but_the_last_turn(django_capture_on_commit_callbacks):
    game = border_war()
    for _ in range(3):
        with django_capture_on_commit_callbacks(execute=True):
            resolve(game)
    assert list(game.packs.values_list("first", "last")) == [(1, 1), (2, 2)]
    assert set(Faction.objects.values_list("phase__serial", flat=True)) == {3, 4}


def test_an_older_game_catches_up_a_few_turns_at_a_time(monkeypatch):
    monkeypatch.setattr(packs, "AT_A_GO", 2)
    game = resolve(resolve(resolve(resolve(border_war()))))
    assert [pack(game) or game.packs.count() for _ in range(3)] == [2, 3, 3]


def test_a_worker_that_comes_second_changes_nothing(monkeypatch):
    game = resolve(resolve(border_war()))
    before, rows = all_that_is_read(game), packs._rows

    def overtaken(*args):
        monkeypatch.setattr(packs, "_rows", rows)
        pack(game)
        return rows(*args)

    monkeypatch.setattr(packs, "_rows", overtaken)
    pack(game)
    pack(game)
    assert game.packs.count() == 1
    assert all_that_is_read(game) == before


def test_a_position_that_is_packed_while_it_is_read_is_whole(monkeypatch):
    game = resolve(resolve(border_war()))
    phase, select = game.phases.first(), store._select
    whole = store.read_position(phase)
    monkeypatch.setattr(store, "_select", lambda *args: (select(*args), pack(game))[0])
    assert store.read_position(phase) == whole


def test_the_chronicle_remembers_a_capital_that_fell_in_a_packed_turn():
    game = resolve(border_war(), france="army 1 attack Mainz from Metz")
    resolve(resolve(resolve(game, france="army 1 attack Berlin from Mainz")))
    reports = {report.turn: report for report in game.reports.all()}
    told = list(chronicle._capitals(game, reports, {"germany"}))
    pack(game)
    assert told and list(chronicle._capitals(game, reports, {"germany"})) == told
