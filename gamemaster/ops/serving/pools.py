"""Processes that are started when there is work for them, and ended when there has been none for a while.

They are spawned, never forked, so every system runs the same code and an idle server is one process.
"""

import logging
import multiprocessing
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

from django.conf import settings

from gamemaster.ops.serving import child
from gamemaster.processes import Gone, Pipe, answer_calls

log = logging.getLogger(__name__)
R = TypeVar("R")
LOW_PRIORITY = 5  # not the lowest, since a save may be waiting for such a process to finish a write
SECONDS_BETWEEN_LOOKS = 10
_SET_BY_SERVE = ("SITE_URL", "ALLOWED_HOSTS")
_spawning = multiprocessing.get_context("spawn")


class Child:
    """A process, and a pipe for each call that it can answer at once."""

    def __init__(self, name: str, threads: int, niceness: int) -> None:
        (from_child, *ours), theirs = zip(*(_spawning.Pipe() for _ in range(threads + 1)), strict=True)
        changed = {setting: getattr(settings, setting) for setting in _SET_BY_SERVE}
        arguments = theirs[0], list(theirs[1:]), niceness, changed
        self.process = _spawning.Process(target=child.live, args=arguments, name=name, daemon=True)
        self.process.start()
        for end in theirs:
            end.close()
        threading.Thread(target=answer_calls, args=[from_child], daemon=True).start()
        self.free, self.calls, self.used_at = [Pipe(end) for end in ours], 0, monotonic()

    def end(self) -> None:
        self.process.kill()
        self.process.join()


@dataclass
class Pool:
    name: str
    most: int  # processes
    threads: int  # that may call it at once
    prepare: Callable[[], None]  # runs in a new process before it is given work
    niceness: int = LOW_PRIORITY
    idle_seconds: float = 30 * 60
    ready: list[Child] = field(default_factory=list)
    _starting: Child | None = None
    _closed: bool = False
    _changed: threading.Condition = field(default_factory=threading.Condition)

    def grow(self, *, fully: bool = False) -> None:
        """Starts one more process if it may, or all that it may, one after another. It waits for none."""
        with self._changed:
            if not (self._starting or self._closed) and len(self.ready) < self.most:
                self._starting = new = Child(self.name, self.threads, self.niceness)
                threading.Thread(target=self._look_after, args=[new, fully], daemon=True).start()

    def call(self, function: Callable[..., R], *args: Any) -> R:
        """In one of the processes, which is started if there is none."""
        with self._changed:
            if not self.ready:
                self.grow()
                self._changed.wait_for(lambda: self.ready or not self._starting)
        with self.lend() as lent:
            if lent is None:
                raise Gone
            return lent[1].call(function, *args)

    @contextmanager
    def lend(self) -> Iterator[tuple[Child, Pipe] | None]:
        """The least busy process with a pipe to it, or none if none is ready."""
        with self._changed:
            living = (its for its in self.ready if its.process.is_alive())
            if chosen := min(living, key=lambda its: its.calls, default=None):
                pipe, chosen.calls = chosen.free.pop(), chosen.calls + 1
        try:
            yield (chosen, pipe) if chosen else None
        finally:
            if chosen:
                with self._changed:
                    chosen.free.append(pipe)
                    chosen.calls, chosen.used_at = chosen.calls - 1, monotonic()

    def close(self) -> None:
        with self._changed:
            self._closed, children = True, list(filter(None, [*self.ready, self._starting]))
        for its in children:
            its.end()

    def _look_after(self, its: Child, then_the_rest: bool) -> None:
        if self._admit(its):
            if then_the_rest:
                self.grow(fully=True)
            while not self._retire(its):
                its.process.join(min(SECONDS_BETWEEN_LOOKS, self.idle_seconds))
        its.end()

    def _admit(self, its: Child) -> bool:
        prepared = False
        try:
            its.free[-1].call(self.prepare)
            prepared = True
        except Exception:
            if not self._closed:
                log.exception("A process for %s could not start", self.name)
        with self._changed:
            self.ready += [its] if prepared else []
            self._starting, its.used_at = None, monotonic()
            self._changed.notify_all()
        return prepared

    def _retire(self, its: Child) -> bool:
        with self._changed:
            idle = not its.calls and monotonic() - its.used_at > self.idle_seconds
            if over := idle or not its.process.is_alive():
                self.ready.remove(its)
        return over
