"""Handing a Celery task to whoever runs tasks: a worker over Redis, or the embedded server's own thread."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import close_old_connections, transaction
from kombu.exceptions import OperationalError

from gamemaster.celery import app

log = logging.getLogger(__name__)
_wake = threading.Event()


def queue(task: str, *args: Any) -> None:
    """For sweeps: run the task now in the embedded server, or send it to a worker."""
    if not settings.REDIS_URL:
        app.tasks[task].apply(args)
        return
    try:
        app.send_task(task, args)
    except OperationalError:
        log.warning("The broker is away; the next sweep will queue %s again", task)


def hasten(task: str, *args: Any) -> None:
    """For requests: the work is already a row that the sweep would find, and this only saves the wait."""
    transaction.on_commit(lambda: queue(task, *args) if settings.REDIS_URL else _wake.set())


def sweep_once() -> None:
    app.loader.import_default_modules()
    for entry in settings.CELERY_BEAT_SCHEDULE.values():
        app.tasks[str(entry["task"])].apply()


@contextmanager
def embedded_worker() -> Iterator[None]:
    """A thread that does the work of beat and a worker."""
    stop = threading.Event()

    def work() -> None:
        while not stop.is_set():
            _wake.clear()
            sweep_once()
            close_old_connections()
            _wake.wait(settings.SWEEP_SECONDS)

    thread = threading.Thread(target=work, name="jobs", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        _wake.set()
        thread.join()
