"""One player's saves while six games of bots play as fast as the server lets them."""

import statistics
import time
from collections import defaultdict

from django.utils import timezone

from gamemaster.games.bots import bot_text
from gamemaster.games.models import Game, Phase
from tests.benchmarks import games
from tests.benchmarks.crowd import Player, Seat
from tests.benchmarks.figures import Figure, Pair
from tests.benchmarks.server import serving

NATION, MOST_SAVES = "russia", 250
RULESETS = ("diplomacy3", "diplomacy3", "lotw", "imperator", "imperator", "imperial")


def saves(player, count, between=lambda: None):
    player.times.clear()
    for _ in range(count):
        between()
        time.sleep(0.2)
        assert player.save(player.seat.orders)
    return player.times["save"]


def measure(quick):
    games.migrate()
    game = games.world_war(1, people=[NATION])
    games.settle(game)
    phase = game.current_phase()
    seat = Seat(NATION, games.client_of(NATION).cookies["sessionid"].value, bot_text(phase, NATION))
    bots = Game.objects.filter(pk__in=[games.started(id_).pk for id_ in RULESETS])
    bots.update(due_at=None)

    def hurry():
        """Bots alone would wait for each weekly deadline."""
        Phase.objects.filter(game__in=bots, state="open").update(state="closed")
        bots.filter(status="running").exclude(due_at__lte=timezone.now()).update(due_at=timezone.now())

    with serving() as (_, browser):
        player = Player(browser.connection.port, game.code, defaultdict(list), seat, phase.opening)
        saves(player, 15)
        idle = statistics.median(saves(player, 20))
        played, times = Phase.objects.filter(game__in=bots, state="published"), []
        while len(times) < (40 if quick else 120) or not played.exists():
            times += saves(player, 10, hurry)
            assert len(times) < MOST_SAVES, "the bots did not play"
    assert not bots.filter(failures__gt=0).exists(), "a game of bots failed"
    slowest = max(times)
    yield Pair(
        "The slowest save beside six games of bots", "The median when idle", slowest, idle, "ms", most=25
    )
    yield Figure("What those games played meanwhile", played.count(), "phases")
