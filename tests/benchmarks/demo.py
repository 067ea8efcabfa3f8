"""How soon `serve --demo` is ready on an empty data folder, and the memory that it then takes."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from django.urls import reverse

from gamemaster.games.demo import PLAYERS
from gamemaster.games.models import Game
from tests.benchmarks import games
from tests.benchmarks.figures import Figure
from tests.benchmarks.server import serving, session_of

PAGES = ("play:table", "play:players", "reports:index", "reports:standings", "reports:rulebook")


def megabytes(pid):
    """The PSS of a process and its descendants, which counts a shared page once. Linux only."""
    with suppress(OSError, TypeError):  # it has just ended
        process = Path(f"/proc/{pid}")
        own = int(re.search(r"Pss:\s*(\d+)", (process / "smaps_rollup").read_text())[1]) * 1024 / 1e6
        children = [child for task in process.glob("task/*/children") for child in task.read_text().split()]
        # Between fork and exec a child is still its parent, whose memory would count twice.
        started = [
            c
            for c in children
            if Path(f"/proc/{c}/cmdline").read_bytes() != (process / "cmdline").read_bytes()
        ]
        return own + sum(map(megabytes, started))
    return 0


def visit(browser):
    """Each game's pages, as a guest and as a player, and its last report's picture."""
    player = session_of(games.client_of(PLAYERS[0]))
    for game in Game.objects.all():
        report = game.reports.exclude(published_at=None).last()
        for path in (*(reverse(name, args=[game.code]) for name in PAGES), report.get_absolute_url()):
            browser.fetch(path)
            browser.fetch(path, headers=player)
        picture = reverse("reports:picture", args=[game.code, report.number, "en"])
        assert browser.fetch(picture, headers={"Accept-Encoding": "identity"})[1:4] == b"PNG"


def measure(quick):
    started = time.perf_counter()
    with serving("--demo") as (server, browser), ThreadPoolExecutor(1) as visitor:
        browser.fetch("/")
        yield Figure(
            "`serve --demo` on an empty data folder, to its first page",
            time.perf_counter() - started,
            "s",
            30,
        )
        visits, peak = visitor.submit(visit, browser), 0
        while not visits.done():
            peak = max(peak, megabytes(server.pid))
            time.sleep(0.01)
        visits.result()
        yield Figure("Its memory after each game's pages and PNG", megabytes(server.pid), "MB", 250)
        yield Figure("Its peak, with the process that draws a PNG", peak, "MB", 250)
