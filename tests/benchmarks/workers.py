"""Many games due at once on PostgreSQL and Redis: two workers against one."""

import os
import time
from contextlib import contextmanager, redirect_stdout
from datetime import timedelta
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import connection
from django.utils import timezone

from gamemaster.games import models
from rules import registry
from tests.benchmarks import games
from tests.benchmarks.figures import Figure, Pair, progress
from tests.services.stack import Stack, eventually

PLAYERS = 6
OF_A_PHASE = (models.Faction, models.Province, models.Army, models.Loan, models.Sheet)
DUE = "SELECT count(*) FROM games_game WHERE due_at <= now()"
# A turn is two phases, manoeuvres and battles, each with its report.
RESOLVED_ONCE = """
    SELECT count(*) FROM games_game game
    WHERE ARRAY(SELECT state::text FROM games_phase WHERE game_id = game.id ORDER BY serial)
        = '{published, published, open}'
    AND (SELECT count(*) FROM games_report WHERE game_id = game.id) = 2
"""


def copy_of(row, **changes):
    row.pk = None
    for name, value in changes.items():
        setattr(row, name, value)
    row.save()
    return row.pk


def copy_rows(table, parent, original, copies):
    """Gives each copy the rows that the original has in that table."""
    names = [f'"{f.column}"' for f in table._meta.concrete_fields if f.column not in ("id", parent)]
    columns, name = ", ".join(names), table._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {name} ({parent}, {columns}) SELECT copy, {columns} "
            f"FROM unnest(%s::bigint[]) copy, {name} WHERE {parent} = %s ORDER BY copy, id",
            [copies, original],
        )


def fill(count):
    """Runs on the stack: copies of one game in its fourth turn, with every sheet in and the deadline past."""
    ruleset = registry.get("lotw")
    people = ruleset.seats_on(ruleset.board())[:PLAYERS]
    game = games.play_through(games.started("lotw", PLAYERS, people), 3)
    games.hand_in(game)
    phase, past = game.current_phase(), timezone.now() - timedelta(seconds=1)
    game_id, phase_id = game.pk, phase.pk
    models.Game.objects.update(status=models.Game.Status.PAUSED, due_at=None)
    game_ids = [copy_of(game, code=f"copy{n}", seed=f"seed {n}", due_at=past) for n in range(count)]
    phase_ids = [copy_of(phase, game_id=id_, deadline=past) for id_ in game_ids]
    copy_rows(models.Player, "game_id", game_id, game_ids)
    for table in OF_A_PHASE:
        copy_rows(table, "phase_id", phase_id, phase_ids)


@contextmanager
def fresh_stack():
    with TemporaryDirectory(prefix="gamemaster-stack-") as folder:
        stack = Stack(folder)
        try:
            yield stack
        finally:
            with redirect_stdout(StringIO()):  # its logs
                stack.close()


def busy_seconds():
    """Of all cores together, since the machine started."""
    user, nice, system, _, _, *interrupts = map(int, Path("/proc/stat").read_text().split()[1:8])
    return (user + nice + system + sum(interrupts)) / os.sysconf("SC_CLK_TCK")


def resolve_all(stack, workers, count):
    """The seconds from the first sweep until no game is due, and how many cores were busy meanwhile."""
    stack.env |= {"WORKERS": str(workers), "EMAIL_URL": "dummymail://"}
    del stack.env["SWEEP_SECONDS"]
    worker = stack.product("worker", "--loglevel=INFO").start()
    eventually(lambda: "ready." in worker.log.read_text(), "the workers")
    stack.beat.start()
    eventually(lambda: stack.sql("SELECT 1 FROM games_heartbeat"), "the first sweep")
    started, busy, shown = time.monotonic(), busy_seconds(), count
    while due := stack.sql(DUE)[0][0]:
        assert time.monotonic() - started < 300 + count, f"{due} games are still due"
        if shown - due >= count / 4:
            progress(f"{workers} at work: {(shown := due)} games left")
        time.sleep(0.5)
    seconds = time.monotonic() - started
    return seconds, (busy_seconds() - busy) / seconds


def measure(quick):
    count, runs = 100 if quick else 1000, {}
    with fresh_stack() as original:
        original.make_cluster()
        original.postgres.start()
        original.python(f"from tests.benchmarks.workers import fill; fill({count})", REDIS_URL="")
        original.sql("ANALYZE")
        original.postgres.stop()
        for workers in (1, 2):
            with fresh_stack() as stack:
                stack.copy_cluster(original.cluster)
                stack.postgres.start()
                stack.redis.start()
                runs[workers] = resolve_all(stack, workers, count)
                assert stack.sql(RESOLVED_ONCE) == [(count,)], "not every game was resolved exactly once"
    what = f"{count:,} Lord of the World games due at once, each resolved once: two workers"
    yield Pair(what, "One worker", count / runs[2][0], count / runs[1][0], "games/s", least=1.4)
    yield Figure("Cores kept busy by one worker, with PostgreSQL and Redis", runs[1][1], "cores")
    yield Figure("Cores kept busy by two", runs[2][1], "cores")
