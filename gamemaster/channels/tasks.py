"""Celery tasks. The work is rows, so a lost or repeated task does no harm."""

from gamemaster import jobs
from gamemaster.celery import app
from gamemaster.channels import polling

POLL = "gamemaster.channels.tasks.poll"


@app.task
def sweep() -> None:
    for connection_id in list(polling.due().values_list("pk", flat=True)):
        if not jobs.queue(POLL, connection_id):
            return


@app.task(soft_time_limit=90, time_limit=120)
def poll(connection_id: int) -> None:
    polling.poll(connection_id)
