"""What the first process asks of the others."""

import sys
from contextlib import closing
from datetime import datetime
from functools import cache
from io import BytesIO
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, connection
from django.urls import get_resolver

from gamemaster import jobs
from gamemaster.games import arrivals, sheets
from gamemaster.games.models import Game

Headers = list[tuple[str, str]]
GAMES_TO_LOAD = 2


@cache
def site() -> WSGIHandler:
    return WSGIHandler()


def prepare_for_requests() -> None:
    """Loads the views, and the maps and readers of the games that are due next: they bring the crowd."""
    site()
    get_resolver().reverse_dict  # noqa: B018
    with closing(connection):
        for game in Game.objects.filter(due_at__isnull=False).order_by("due_at")[:GAMES_TO_LOAD]:
            for faction in game.current_phase().awaiting.factions[:1]:
                sheets.read_ahead(game, faction, "1")


def prepare_for_tasks() -> None:
    """Nothing is loaded ahead, since a task is already waiting."""


def respond(environ: dict[str, Any], body: bytes, arrived_at: datetime) -> tuple[str, Headers, bytes]:
    """The status, the headers and the whole body."""
    started: list[Any] = []
    environ |= {"wsgi.input": BytesIO(body), "wsgi.errors": sys.stderr}
    application: Any = site()
    with (
        arrivals.arrived(arrived_at),
        closing(application(environ, lambda *its: started.extend(its))) as answer,
    ):
        return started[0], started[1], b"".join(answer)


def run_task(task: str, args: tuple[Any, ...]) -> None:
    jobs.run_here(task, args)
    close_old_connections()
