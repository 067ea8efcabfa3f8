"""Where each request is answered. Waitress has read it whole, so a slow client holds nothing."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from time import monotonic
from typing import Any
from wsgiref.types import StartResponse

from django.utils import timezone

from gamemaster.games import arrivals
from gamemaster.ops.serving import work
from gamemaster.ops.serving.lanes import Lane, game_saved_to, lane_of
from gamemaster.ops.serving.pools import Pool
from gamemaster.processes import Gone, Pipe

CROWDED_SECONDS = 0.5  # spent on requests that had to share a process, after which another is started
FORGOTTEN_EACH_SECOND = 0.1

_lane: ContextVar[Lane] = ContextVar("lane")


class Crowding:
    """Tells load from the few requests that one visitor sends at once."""

    def __init__(self) -> None:
        self.seconds, self.at = 0.0, monotonic()

    def is_too_much(self, more: float) -> bool:
        now = monotonic()
        self.seconds = max(self.seconds - (now - self.at) * FORGOTTEN_EACH_SECOND, 0) + more
        too_much, self.at = self.seconds > CROWDED_SECONDS, now
        if too_much:
            self.seconds = 0
        return too_much


class Front:
    """Waitress's dispatcher and its application. Under load, only saves and files stay in this process."""

    def __init__(self, processes: int) -> None:
        checkers = (processes + 1) // 2
        threads = dict.fromkeys(Lane, 4) | {Lane.PAGES: 2 + 2 * processes, Lane.CHECKS: 2 * checkers or 2}
        self.threads = {lane: ThreadPoolExecutor(count, lane) for lane, count in threads.items()}
        pages = Pool(
            "pages", processes, threads[Lane.PAGES] + threads[Lane.PICTURES], work.prepare_for_requests
        )
        checks = Pool("checks", checkers, threads[Lane.CHECKS], work.prepare_for_requests, niceness=0)
        self.pools = {Lane.PAGES: pages, Lane.PICTURES: pages, Lane.CHECKS: checks}
        self.crowding = {pool.name: Crowding() for pool in (pages, checks)}
        self.here: set[int] = set()  # the threads that are answering in this process

    def add_task(self, channel: Any) -> None:
        """Called as a request's last byte is read, which is its arrival."""
        request = channel.requests[0]
        method, path = (
            ("", "") if request.error else (request.command.upper(), "/" + request.path.lstrip("/"))
        )
        code, lane = game_saved_to(method, path), lane_of(method, path, request.body_bytes_received)
        ticket, arrived_at = arrivals.begin(code) if code else (None, timezone.now())
        self.threads[lane].submit(self._serve, channel, lane, ticket, arrived_at)

    def _serve(self, channel: Any, lane: Lane, ticket: str | None, arrived_at: datetime) -> None:
        _lane.set(lane)
        try:
            with arrivals.arrived(arrived_at):
                channel.service()
        finally:
            if ticket:
                arrivals.finish(ticket)

    def shutdown(self) -> None:
        """Saves that have arrived are still carried out."""
        for lane, threads in self.threads.items():
            threads.shutdown(wait=lane is Lane.SAVES, cancel_futures=lane is not Lane.SAVES)
        for pool in self.pools.values():
            pool.close()

    def __call__(self, environ: dict[str, Any], start_response: StartResponse) -> Iterable[bytes]:
        if (pool := self.pools.get(_lane.get())) is None:
            return self._answer_here(environ, start_response)
        with pool.lend() as lent, self._timed(pool, crowded=lent[0].calls > 1 if lent else bool(self.here)):
            if lent is None:
                return self._answer_here(environ, start_response)
            return _answer_there(lent[1], environ, start_response)

    @contextmanager
    def _timed(self, pool: Pool, *, crowded: bool) -> Iterator[None]:
        began = monotonic()
        yield
        if crowded and self.crowding[pool.name].is_too_much(monotonic() - began):
            pool.grow()
            if pool is self.pools[Lane.CHECKS]:
                self.pools[Lane.PAGES].grow(fully=True)  # all who are typing will load the next turn at once

    def _answer_here(self, environ: dict[str, Any], start_response: StartResponse) -> Iterable[bytes]:
        thread = threading.get_ident()
        if _lane.get() is not Lane.FILES:
            self.here.add(thread)
        try:
            return work.site()(environ, start_response)
        finally:
            self.here.discard(thread)


def _answer_there(pipe: Pipe, environ: dict[str, Any], start_response: StartResponse) -> list[bytes]:
    plain = {name: value for name, value in environ.items() if isinstance(value, str | bool | tuple)}
    try:
        status, headers, body = pipe.call(
            work.respond, plain, environ["wsgi.input"].read(), arrivals.of_request() or timezone.now()
        )
    except Gone:
        status, headers, body = "503 Service Unavailable", [("Retry-After", "1")], b""
    start_response(status, headers)
    return [body]
