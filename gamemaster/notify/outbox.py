"""A row's life: claimed by one worker, then finished or put off. It is never marked sent before it is."""

from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from gamemaster.notify.models import Outbox

LEASE = timedelta(minutes=5)  # a worker that is silent for so long has died
TRIES = 10  # with back-off, over eight and a half hours
Sender = Callable[[Outbox], None]
SENDERS: dict[str, Sender] = {}  # by kind, for rows that are neither a notice nor a webhook's


def sends(kind: str) -> Callable[[Sender], Sender]:
    """A decorator, by which a higher floor delivers claimed rows of its own."""
    return lambda sender: SENDERS.setdefault(kind, sender)


def due() -> list[int]:
    return list(Outbox.objects.filter(due_at__lte=timezone.now()).values_list("pk", flat=True))


@transaction.atomic
def claim(row_id: int) -> Outbox | None:
    """None if it is not due, or if a webhook is still owed an earlier report."""
    row = Outbox.objects.select_for_update().filter(pk=row_id, due_at__lte=timezone.now()).first()
    if row is None or (
        row.webhook and row.webhook.posts.filter(pk__lt=row.pk, due_at__isnull=False).exists()
    ):
        return None
    row.lapsed = row.state == Outbox.State.SENDING
    row.failures += row.lapsed
    if row.failures >= TRIES:  # it kills each worker that takes it
        finish(row, Outbox.State.FAILED)
        return None
    hold(row)
    return row


def hold(row: Outbox) -> None:
    _save(row, Outbox.State.SENDING, LEASE)


def put_off(row: Outbox, wait: timedelta) -> None:
    _save(row, Outbox.State.WAITING, wait)


def back_off(row: Outbox) -> None:
    """Tries again after 1, 2, 4... minutes, and at last gives up."""
    row.failures += 1
    if row.failures >= TRIES:
        finish(row, Outbox.State.FAILED)
    else:
        put_off(row, timedelta(minutes=2 ** (row.failures - 1)))


def finish(row: Outbox, state: Outbox.State) -> None:
    row.parts = []
    _save(row, state, None)


def _save(row: Outbox, state: Outbox.State, wait: timedelta | None) -> None:
    """By `update`, since `save` would bring back a row that went with its webhook meanwhile."""
    row.state, row.due_at = state, None if wait is None else timezone.now() + wait
    fields = ("state", "due_at", "failures", "parts", "parts_done", "fault", "reason", "held", "unconfirmed")
    Outbox.objects.filter(pk=row.pk).update(**{name: getattr(row, name) for name in fields})
