"""The last minute before a deadline and the first after it, on today's `serve` and on the first release's."""

import json
import math
import sqlite3
import statistics
import time
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime
from typing import NamedTuple

from tests.benchmarks import released
from tests.benchmarks.crowd import Player, Rush, Seat
from tests.benchmarks.demo import megabytes
from tests.benchmarks.figures import Figure, Pair, progress

HALF_SECONDS = 25
TURN, PLAYERS = 3, 47  # the last turn after which all the nations live through one more
SET_UP = """
import json
from gamemaster.games.advance import bot_text
from gamemaster.games.opening import blank_game
from gamemaster.notify.models import Outbox
from tests.benchmarks import games

blank = blank_game("diplomacy3")
factions = blank.ruleset.seats_on(blank.board)
game = games.world_war({turn}, people=factions, early=False)
games.settle(game)
Outbox.objects.all().delete()
phase = game.current_phase()
sessions = {{f: games.client_of(f).cookies["sessionid"].value for f in phase.awaiting.factions}}
seats = [(faction, session, bot_text(phase, faction)) for faction, session in sessions.items()]
print(json.dumps([game.code, phase.opening, game.reports.count(), seats]))
"""
PLAYED = """
    SELECT faction, text FROM games_sheet JOIN games_phase phase ON phase.id = phase_id
    WHERE opening = ? AND state = 'published' ORDER BY revision
"""


class Outcome(NamedTuple):
    idle: dict
    rush: dict
    wronged: int  # sheets that were sent in time, and refused or not played
    megabytes: float


def sql(checkout, *statements):
    with closing(sqlite3.connect(checkout.data / "gamemaster.sqlite3", timeout=60)) as database, database:
        return [database.execute(*statement).fetchall() for statement in statements][-1]


def set_deadline(checkout, timestamp):
    at = [f"{datetime.fromtimestamp(timestamp, UTC):%Y-%m-%d %H:%M:%S.%f}"]
    phase = "UPDATE games_phase SET deadline = ? WHERE state = 'open'"
    sql(checkout, (phase, at), ("UPDATE games_game SET due_at = ?", at))


def when_idle(players, times):
    """What the crowd will ask, one request at a time. The first round only warms the server."""
    for round_ in (players[:3], players[3::2]):
        times.clear()
        for player in round_:
            for job in ("check", "check", "menu"):
                player.assist(job, player.typed(0.5))
            assert player.save(player.typed(0.75))
            time.sleep(0.1)
        players[0].get("table", "table/")
        time.sleep(2)
    return {name: statistics.median(each) for name, each in times.items()}


def rush_on(checkout, code, opening, report, seats):
    with checkout.serving() as (server, browser):
        port, times = browser.connection.port, defaultdict(list)
        players = [Player(port, code, times, Seat(*seat), opening) for seat in seats]
        idle = when_idle(players, times)
        rush = Rush(port, code, players, report, HALF_SECONDS)
        set_deadline(checkout, rush.deadline)
        rush.run()
        memory = megabytes(server.pid)
    for name, each in rush.times.items():
        progress(f"{name}: {len(each)}, median {statistics.median(each):.0f} ms, 95% {slow(each):.0f} ms")
    played = dict(sql(checkout, (PLAYED, [opening])))
    lost = sum(played.get(player.seat.faction) != player.saved for player in players)
    progress(f"sent in time: {len(rush.refused)} refused, {lost} lost; {memory:.0f} MB")
    return Outcome(idle, rush.times, len(rush.refused) + lost, memory)


def slow(times):
    """The 95th percentile."""
    return sorted(times)[math.ceil(0.95 * len(times)) - 1]


def measure(quick):
    with released.unpacked() as release:
        game = json.loads(release.run(SET_UP.format(turn=1 if quick else TURN)))
        assert len(game[-1]) == PLAYERS
        released.take_over(release)
        ours, theirs = (rush_on(checkout, *game) for checkout in (released.today(), release))
    for name in ("save", "check and menu"):
        what = f"In the rush: {name}, 95th percentile"
        yield Pair(what, "The median when idle", slow(ours.rush[name]), ours.idle[name], "ms", most=10)
    tables = (slow(each.rush["table after the turn"]) for each in (ours, theirs))
    yield Pair(
        "In the rush: the table just after the turn, 95th percentile", released.NAME, *tables, "ms", most=0.2
    )
    yield Figure("In the rush: sent in time, but refused or lost", ours.wronged, "sheets", under=1)
    yield Figure(f"The same on {released.NAME.lower()}", theirs.wronged, "sheets")
    failed = sum(len(each) for name, each in ours.rush.items() if name.startswith("failed"))
    yield Figure("In the rush: other requests that failed", failed, "requests", under=1)
    yield Figure("Memory after the rush, with every process that it started", ours.megabytes, "MB")
