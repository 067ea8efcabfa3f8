"""How soon `serve --demo` is ready on an empty data folder, and the memory that it then takes."""

import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event

from django.urls import reverse

from gamemaster.games.demo import PLAYERS
from gamemaster.games.models import Game
from tests.benchmarks import games
from tests.benchmarks.figures import Figure
from tests.benchmarks.server import serving, session_of
from tests.services.stack import children_of

PAGES = ("play:table", "play:players", "reports:index", "reports:standings", "reports:rulebook")


def programs_started_by(pid):
    """Between fork and exec a child is still its parent, whose memory would count twice."""
    own = Path(f"/proc/{pid}/cmdline").read_bytes()
    for child in children_of(pid):
        with suppress(OSError):  # it has just ended
            if Path(f"/proc/{child}/cmdline").read_bytes() != own:
                yield child


def megabytes(pid):
    """The PSS of a process and its descendants, which counts a shared page once. Linux only."""
    with suppress(OSError, TypeError):  # it has just ended
        own = int(re.search(r"Pss:\s*(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) * 1024 / 1e6
        return own + sum(map(megabytes, programs_started_by(pid)))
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


def peak_until(done):
    """Of the server that this process starts."""
    peak = 0
    while not done.wait(0.02):
        peak = max(peak, sum(map(megabytes, programs_started_by(os.getpid()))))
    return peak


def measure(quick):
    started, done = time.perf_counter(), Event()
    with ThreadPoolExecutor(1) as watcher:
        peak = watcher.submit(peak_until, done)
        try:
            with serving("--demo") as (server, browser):
                browser.fetch("/")
                seconds = time.perf_counter() - started
                visit(browser)
                after = megabytes(server.pid)
        finally:
            done.set()
    yield Figure("`serve --demo` on an empty data folder, to its first page", seconds, "s", 30)
    yield Figure("Its memory after each game's pages and PNG", after, "MB", 250)
    yield Figure("Its peak, with the processes that play the bots and draw a PNG", peak.result(), "MB", 250)
