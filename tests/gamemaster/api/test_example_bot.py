"""The bot of `docs/api.md`, as a process of its own, over HTTP."""

import subprocess
import sys

import pytest

from gamemaster.api.tokens import issue
from gamemaster.games import sheets
from tests.gamemaster.api import world
from tests.gamemaster.ops.manual import example
from tests.gamemaster.table import border_war, resolve, sweep, user


@pytest.fixture
def bot(live_server):
    def run(game, name, token=None):
        command = [sys.executable, "-c", example("api", "urlopen"), live_server.url, game.code]
        env = {"TOKEN": token or issue(user(name), "bot"), "PYTHONUTF8": "1"}
        return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=120)

    return run


def test_two_bots_play_a_turn(bot):
    game = border_war()
    first = game.current_phase()
    for faction in ("france", "germany"):
        run, sheet = bot(game, faction), sheets.latest(first, faction)
        assert (run.stderr, run.stdout) == ("", f"{first.name}: {sheet.text}\n")
        assert sheet.orders.count() == 1
    assert bot(game, "france").stderr == "No orders are awaited from you.\n"
    assert "revoked" in bot(game, "france", token="gm_wrong").stderr
    assert sweep(game).current_phase().turn == first.turn + 1


def test_it_plays_a_game_in_which_each_move_is_played_at_once(bot):
    game = resolve(world.on_its_own_map("imperator"))  # past the set-up, in which all move at once
    first = game.current_phase()
    assert bot(game, first.awaiting.factions[0]).stderr == ""
    assert game.current_phase().opening > first.opening
