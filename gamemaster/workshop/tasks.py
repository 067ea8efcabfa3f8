"""The workshop's Celery tasks. A trial is a row, so a lost or repeated task does no harm."""

from gamemaster import jobs
from gamemaster.celery import app
from gamemaster.workshop.library import trials

SECONDS_FOR_A_STRETCH = 60  # after which a worker takes the trial for a failure
PLAY_ON = "gamemaster.workshop.tasks.play_on"


@app.task
def sweep() -> None:
    if trials.any_waiting():
        jobs.queue(PLAY_ON)


@app.task(soft_time_limit=SECONDS_FOR_A_STRETCH, time_limit=SECONDS_FOR_A_STRETCH + 30)
def play_on() -> None:
    if trials.play_on():
        jobs.carry_on(trials.TASK)
