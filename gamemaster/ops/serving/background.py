"""Running the embedded server's tasks away from the requests, at a low priority."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.conf import settings

from gamemaster import jobs
from gamemaster.games.locks import ADVANCE
from gamemaster.ops.serving import work
from gamemaster.ops.serving.pools import Pool
from gamemaster.processes import Gone

log = logging.getLogger(__name__)


@contextmanager
def worker() -> Iterator[None]:
    """Turns have a process of their own: another thread in it would slow them while they hold the lock."""
    sweeps = len(settings.CELERY_BEAT_SCHEDULE)
    turns = Pool("turns", most=1, threads=1, prepare=work.prepare_for_tasks)
    others = Pool("other tasks", most=1, threads=sweeps, prepare=work.prepare_for_tasks, idle_seconds=5 * 60)

    def run(task: str, args: tuple[Any, ...]) -> None:
        try:
            (turns if task == ADVANCE else others).call(work.run_task, task, args)
        except Gone:
            log.error("The process that ran %s has ended, so the task waits for the next sweep", task)

    with closing(turns), closing(others), jobs.embedded_worker(run):
        yield
