"""A published report for guests, against the simplest page that uses the database."""

import gzip

from tests.benchmarks import games
from tests.benchmarks.figures import Figure, Pair, in_turns
from tests.benchmarks.server import YARDSTICK, serving


def measure(quick):
    games.migrate()
    game = games.world_war(2 if quick else 10)
    *_, earlier, last = (report.get_absolute_url() for report in game.reports.all())
    games.settle(game)
    with serving() as (_, guest):
        guest.fetch(earlier)
        first = guest.latency(1, last)
        size = len(gzip.decompress(guest.fetch(last))) / 1000
        rates = in_turns(
            15, lambda: 1000 / guest.latency(50, last), lambda: 1000 / guest.latency(50, "/one-query/")
        )
    yield Pair(f"A published report of {size:.0f} KB, for guests", YARDSTICK, *rates, "requests/s", least=0.5)
    yield Figure("A new report, for its first guest", first, "ms")
