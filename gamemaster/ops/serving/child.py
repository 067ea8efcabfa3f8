"""The life of a process that `serve` starts. It is imported before Django is set up."""

import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.connection import Connection
from typing import Any

import django
from django.conf import settings

from gamemaster import processes

# Python lets a busy thread keep the others waiting for 5 ms, and a query gives way several times.
SWITCH_SECONDS = 0.0005
SHARED_CACHE: dict[str, Any] = {"BACKEND": "gamemaster.ops.serving.cache.FirstProcessCache"}


def live(to_first: Connection, ends: list[Connection], niceness: int, changed: dict[str, Any]) -> None:
    """Answers calls until the first process ends, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches all, and the first stops the rest
    sys.setswitchinterval(SWITCH_SECONDS)
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    _lower_priority(niceness)
    processes.to_first = processes.Pipe(to_first)
    for name, value in changed.items():
        setattr(settings, name, value)
    if not settings.REDIS_URL:
        settings.CACHES["default"] = SHARED_CACHE
    django.setup()
    for end in ends:
        threading.Thread(target=processes.answer_calls, args=[end], daemon=True).start()
    first = multiprocessing.parent_process()
    assert first is not None
    first.join()
    os._exit(0)


def _lower_priority(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        from ctypes import c_void_p, windll

        this_process, below_normal = c_void_p(-1), 0x4000
        windll.kernel32.SetPriorityClass(this_process, below_normal)
