"""Celery tasks. Deadlines are rows, so a lost or repeated task does no harm: a sweep finds the work."""

import logging
from datetime import timedelta

from django.utils import timezone

from gamemaster import jobs
from gamemaster.celery import app
from gamemaster.games import heartbeat
from gamemaster.games.advance import PHASES_AT_A_GO, advance, pause
from gamemaster.games.locks import ADVANCE, locked
from gamemaster.games.models import Game

log = logging.getLogger(__name__)
TRIES = 5


@app.task
def sweep() -> None:
    heartbeat.beat()
    due = Game.objects.filter(status=Game.Status.RUNNING, due_at__lte=timezone.now()).order_by("due_at")
    for game_id in due.values_list("pk", flat=True):
        jobs.queue(ADVANCE, game_id)


@app.task
def advance_game(game_id: int) -> None:
    heartbeat.beat()  # after an outage, a task left in the queue may run before the first sweep
    if Game.objects.filter(pk=game_id, due_at__lte=timezone.now()).exists():
        try_to_advance(game_id)


def try_to_advance(game_id: int, most: int = PHASES_AT_A_GO) -> None:
    """A game that fails is tried again later, and holds up no other."""
    try:
        advance(game_id, most)
    except Exception:
        log.exception("Game %s could not advance", game_id)
        _back_off(game_id)


def _back_off(game_id: int) -> None:
    with locked(game_id) as game:
        game.failures += 1
        game.due_at = timezone.now() + timedelta(minutes=2 ** (game.failures - 1))
        game.save()
        if game.failures >= TRIES and game.status == Game.Status.RUNNING:
            pause(game, "paused_failing")
