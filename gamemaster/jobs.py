"""Handing a Celery task to whoever runs tasks: a worker over Redis, or the embedded server's threads."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import close_old_connections, transaction
from django.utils.module_loading import import_string
from kombu.exceptions import OperationalError

from gamemaster.celery import app
from gamemaster.processes import in_first_process

log = logging.getLogger(__name__)
REST_SECONDS = 15  # after a failure, so that a frozen Redis does not cost every request a timeout
Runner = Callable[[str, tuple[Any, ...]], None]
_alarms: dict[str, threading.Event] = {}  # of the embedded server's threads, by their sweeps
_sweeping = threading.local()  # in one of those threads, its `alarm` and how it will `run` a task
_resting_until = 0.0


def queue(task: str, *args: Any) -> bool:
    """For sweeps: runs the task now in the embedded server, or sends it.

    False if the sweep may stop: the broker is away, or there is news and it is about to start again.
    """
    if settings.REDIS_URL:
        return _send(task, args)
    if not hasattr(_sweeping, "run"):
        run_here(task, args)
        return True
    _sweeping.run(task, args)
    return not _sweeping.alarm.is_set()


def run_here(task: str, args: tuple[Any, ...]) -> None:
    import_string(task).apply(args)


def hasten(task: str, *args: Any) -> None:
    """For requests: the work is already a row that the sweep would find, and this only saves the wait.

    A worker sends none: a thousand turns would queue a thousand sweeps, each of which queues all the mail.
    """
    if not (settings.REDIS_URL and app.current_task):
        transaction.on_commit(lambda: carry_on(task, *args))


def carry_on(task: str, *args: Any) -> None:
    """Has the task run soon, after whatever is waiting. It lapses once a sweep would have done the same."""
    if not settings.REDIS_URL:
        _ring(task)
    elif time.monotonic() >= _resting_until:
        _send(task, args, expires=3 * settings.SWEEP_SECONDS)


@in_first_process
def _ring(task: str) -> None:
    """Wakes the sweeps of that task's module."""
    for sweep, alarm in _alarms.items():
        if sweep.rpartition(".")[0] == task.rpartition(".")[0]:
            alarm.set()


def _send(task: str, args: tuple[Any, ...], **options: Any) -> bool:
    global _resting_until
    try:
        app.send_task(task, args, **options)
    except OperationalError as error:
        log.warning("The broker is away, so %s waits for a sweep: %s", task, error)
        _resting_until = time.monotonic() + REST_SECONDS
        return False
    return True


def sweep_once() -> None:
    for entry in settings.CELERY_BEAT_SCHEDULE.values():
        import_string(str(entry["task"])).apply()


@contextmanager
def embedded_worker(run: Runner = run_here) -> Iterator[None]:
    """Does the work of beat and a worker. Each sweep has a thread, so a slow service holds up no turn.

    A sweep only looks for work. The tasks that it queues go to `run`, which may use another process.
    """
    stop = threading.Event()

    def work(task: str, alarm: threading.Event) -> None:
        _sweeping.run, _sweeping.alarm = run, alarm
        while not stop.is_set():
            alarm.clear()
            import_string(task).apply()
            close_old_connections()
            if not stop.is_set():
                alarm.wait(settings.SWEEP_SECONDS)

    alarms = {str(entry["task"]): threading.Event() for entry in settings.CELERY_BEAT_SCHEDULE.values()}
    threads = [threading.Thread(target=work, args=each, name=each[0], daemon=True) for each in alarms.items()]
    _alarms.update(alarms)
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for alarm, thread in zip(alarms.values(), threads, strict=True):
            alarm.set()
            thread.join()
