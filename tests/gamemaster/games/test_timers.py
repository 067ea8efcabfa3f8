"""The time to dispute a battle's result (L3.4) does not run while nobody is bound to act."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from gamemaster.archive.export import export_game
from gamemaster.games import acts, gm, heartbeat
from gamemaster.games.models import Heartbeat
from rules.core.phase import STOPPED, Act, on_the_clock
from tests.gamemaster.api.world import battle
from tests.gamemaster.table import resolve, sweep, user


def act(game, faction, kind, **values):
    phase = game.current_phase()
    subject = acts.pending(phase).matters[0].id
    acts.act(game, user(faction), kind, subject, values, opening=phase.opening, as_gm=False)


def stands_at(game):
    return acts.pending(game.current_phase()).timer.at


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def game(db, clock):
    game = battle(early=False)
    act(game, "carthage", "report", winners=["carthage"], survivors_carthage=21000)
    return game


def test_an_act_is_later_by_only_the_part_of_a_stop_that_came_after_it():
    one, two, four, seven = (datetime(2027, 1, 1, hour, tzinfo=UTC) for hour in (1, 2, 4, 7))
    stop = Act(STOPPED, "", seven, values={"since": two.isoformat()})
    seen = on_the_clock([Act("report", "a", one), Act("report", "b", four), stop, Act("report", "c", seven)])
    assert [(each.subject, each.at.hour) for each in seen] == [("a", 6), ("b", 7), ("c", 7)]


def test_a_pause_leaves_the_time_that_was_left_and_the_game_still_replays(game, clock, tmp_path):
    due = stands_at(game)
    clock.shift(timedelta(hours=1))
    gm.pause(game, game.gm)
    clock.shift(timedelta(days=7))
    gm.resume(game, game.gm)
    assert stands_at(sweep(game)) == due + timedelta(days=7)
    gm.end(resolve(game), game.gm, [], reason="enough")
    (tmp_path / "game.gz").write_bytes(export_game(game, public=True))
    call_command("verify_game", tmp_path / "game.gz")


def test_a_result_can_be_disputed_late_in_a_pause(game, clock):
    gm.pause(game, game.gm)
    clock.shift(timedelta(days=7))
    act(game, "numidia", "dispute", reason="I won")
    assert acts.pending(game.current_phase()).matters[0].disputed


def test_an_outage_does_not_count(game, clock):
    due = stands_at(game)
    Heartbeat.objects.update(at=timezone.now())
    clock.shift(timedelta(hours=3))
    heartbeat.beat()
    assert stands_at(game) == due + timedelta(hours=3)


def test_the_time_for_which_a_game_was_ended_does_not_count(game, clock):
    due = stands_at(game)
    gm.end(game, game.gm, [], reason="a slip")
    clock.shift(timedelta(days=3))
    gm.roll_back(game, game.gm, gm.THE_END, "play on")
    assert stands_at(game) == due + timedelta(days=3)


def test_settled_battles_that_are_rolled_back_wait_for_the_gm(db, clock):
    game = battle()
    act(game, "carthage", "report", winners=["carthage"], survivors_carthage=21000)
    clock.move_to(stands_at(game))
    assert sweep(game).current_phase().turn == 2
    gm.roll_back(game, game.gm, gm.last_report(game).number, "a wrong result")
    assert sweep(game).current_phase().name == "Turn 1: battles"
    assert resolve(game).current_phase().turn == 2
