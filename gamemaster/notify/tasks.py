"""Celery tasks. The work is rows, so a lost or repeated task does no harm."""

from time import monotonic

from gamemaster import jobs
from gamemaster.celery import app
from gamemaster.limits import allowances
from gamemaster.notify import battle_times, mail, outbox, webhooks

DELIVER = "gamemaster.notify.tasks.deliver"
SECONDS_AT_A_GO = 10  # after which the embedded server can stop, or start again with what is oldest


@app.task
def sweep() -> None:
    allowances.forget_unused()
    battle_times.remind()
    until = monotonic() + SECONDS_AT_A_GO
    for row_id in outbox.due():
        jobs.queue(DELIVER, row_id)
        if monotonic() > until:
            return


@app.task
def deliver(row_id: int) -> None:
    if row := outbox.claim(row_id):
        if row.kind in outbox.SENDERS:
            outbox.SENDERS[row.kind](row)
        elif row.webhook:
            webhooks.deliver(row, row.webhook)
        elif row.user:
            mail.deliver(row, row.user)
