"""Celery tasks. Deadlines are rows, so a lost or repeated task does no harm: a sweep finds the work."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from gamemaster import jobs
from gamemaster.celery import app
from gamemaster.games import heartbeat
from gamemaster.games.advance import PHASES_AT_A_GO, advance, pause
from gamemaster.games.locks import ADVANCE, due_games, locked_if_due, with_people
from gamemaster.games.outages import DATABASE_AWAY

log = logging.getLogger(__name__)
TRIES = 5
SECONDS_FOR_A_GAME = 120  # after which a worker takes it for a failure


@app.task
def sweep() -> None:
    heartbeat.beat()
    for game_id in due_games().order_by(with_people().desc(), "due_at").values_list("pk", flat=True):
        if not jobs.queue(ADVANCE, game_id):
            return


@app.task(soft_time_limit=SECONDS_FOR_A_GAME, time_limit=SECONDS_FOR_A_GAME + 30)
def advance_game(game_id: int) -> None:
    heartbeat.beat()  # after an outage, a task left in the queue may run before the first sweep
    # Each sweep queues a slow game again, and workers that all took it up would serve no other.
    if try_to_advance(game_id, wait=False):
        jobs.carry_on(ADVANCE, game_id)


def try_to_advance(game_id: int, most: int = PHASES_AT_A_GO, *, wait: bool = True) -> bool:
    """A game that fails is tried again later, and holds up no other."""
    try:
        return advance(game_id, most, wait=wait)
    except DATABASE_AWAY:
        log.exception("The database failed, so game %s waits for the next sweep", game_id)
    except Exception:
        log.exception("Game %s could not advance", game_id)
        with suppress(*DATABASE_AWAY):
            _back_off(game_id)
    return False


def _back_off(game_id: int) -> None:
    with locked_if_due(game_id) as game:
        if game is None:
            return  # another worker has tried it meanwhile
        game.failures += 1
        game.due_at = timezone.now() + timedelta(minutes=2 ** (game.failures - 1))
        game.save()
        if game.failures >= TRIES:
            pause(game, "paused_failing")
