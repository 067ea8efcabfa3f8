"""On SQLite any transaction holds up every game's saves, so none may read sheets, play or word a report."""

from unittest import mock

import pytest
from django.db import connection

from gamemaster.archive import export
from gamemaster.games import gm, incidents, links, publish, readings, seats, sheets
from gamemaster.play import sandbox
from gamemaster.play.models import Sandbox
from rules.core.incidents import Effect
from tests.gamemaster.games.test_life_cycle import ATTACK
from tests.gamemaster.play.test_sandbox import press, try_out
from tests.gamemaster.table import border_war, position, resolve, send, user

pytestmark = pytest.mark.django_db(transaction=True)


def watch(monkeypatch, module, name):
    """For each call from now on, whether it was made in a transaction."""
    real, in_lock = getattr(module, name), []

    def watched(*args, **named):
        in_lock.append(connection.in_atomic_block)
        return real(*args, **named)

    monkeypatch.setattr(module, name, watched)
    return in_lock


def gift(game):
    return incidents.declare(game, game.gm, 1, effect=Effect.MONEY, faction="france", amount=100)


CHANGES = {
    "join": lambda game: seats.join(game, user("tell"), "switzerland"),
    "bot": lambda game: seats.give(game, game.gm, "switzerland", None),
    "name": lambda game: links.seat_by_name(game, game.gm, "switzerland", "Tell"),
    "correction": lambda game: gm.correct(
        game, game.gm, 1, "money", {"nation": "france", "amount": "777"}, reason="A slip"
    ),
    "event": lambda game: incidents.call_off(game, game.gm, 1, gift(game).id),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_of_the_position_reads_the_sheets_before_it_takes_the_lock(monkeypatch, change):
    game = border_war()
    send(game, "france", f"{ATTACK}\nbuy 99999 ammo\nnonsense")
    in_lock = watch(monkeypatch, readings, "read_sheet")
    CHANGES[change](game)
    assert set(in_lock) == {False}
    phase = game.current_phase()
    carried = sheets.latest(phase, "france")
    assert phase.serial > 1 and carried.reading == sheets.as_stored(phase, "france", carried.text).notes


def test_so_does_a_rollback(monkeypatch):
    game = resolve(border_war(), france=ATTACK)
    in_lock = watch(monkeypatch, readings, "read_sheet")
    gm.roll_back(game, game.gm, 1, "A slip")
    assert set(in_lock) == {False}


def test_a_sheet_saved_while_the_others_are_read_ahead_is_carried_over():
    game, real = border_war(), readings.read_ahead

    def read_and_be_overtaken(*args):
        real(*args)
        send(game, "france", ATTACK)

    with mock.patch.object(readings, "read_ahead", read_and_be_overtaken):
        CHANGES["bot"](game)
    assert position(resolve(game)).provinces["mainz"].owner == "france"


def test_the_gms_answers_resolve_the_turn_under_the_lock_only_if_it_has_changed(monkeypatch):
    game, real = border_war(), publish.resolve
    in_lock = watch(monkeypatch, publish, "play_readings")
    gm.answer(game, game.gm, 1, {"call": "yes"}, None)
    assert in_lock == [False]

    def resolve_and_be_overtaken(phase):
        resolution = real(phase)
        send(game, "france", ATTACK)
        return resolution

    with mock.patch.object(publish, "resolve", resolve_and_be_overtaken):
        gm.answer(game, game.gm, 1, {"call": "yes"}, None)
    assert in_lock == [False, False, True]


def test_a_sandbox_holds_no_lock_and_a_step_that_is_overtaken_is_played_once(monkeypatch):
    game, real = border_war(), sandbox.play
    try_out(game, "")

    def play_and_be_overtaken(*args):
        assert not connection.in_atomic_block
        monkeypatch.setattr(sandbox, "play", real)
        press(game, "step", ATTACK, stamp=1)
        return real(*args)

    monkeypatch.setattr(sandbox, "play", play_and_be_overtaken)
    assert "has changed" in press(game, "step", "buy 5 ammo", stamp=1).text
    assert [step["sheets"]["france"] for step in Sandbox.objects.get().earlier] == [ATTACK]


def test_an_export_holds_no_lock(monkeypatch):
    game = border_war()
    in_lock = watch(monkeypatch, export, "_rows")
    export.export_game(game)
    assert set(in_lock) == {False}
    assert send(game, "france", ATTACK)
