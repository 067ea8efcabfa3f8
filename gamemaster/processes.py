"""Calls between `serve` and the processes that it starts. What they share lives in the first process."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from multiprocessing.connection import Connection
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
R = TypeVar("R")


class Gone(Exception):
    """The process at the other end has ended."""


class Pipe:
    """One end of a pipe, whose other end is in `answer_calls`. Threads take turns at it."""

    def __init__(self, end: Connection) -> None:
        self.end, self.turn = end, threading.Lock()

    def call(self, function: Callable[..., R], *args: Any, **kwargs: Any) -> R:
        with self.turn:
            try:
                self.end.send((function, args, kwargs))
                result, error = self.end.recv()
            except (EOFError, OSError) as broken:
                raise Gone from broken
        if error:
            raise error
        return cast(R, result)


def answer_calls(end: Connection) -> None:
    """Until the other end is closed."""
    with end, suppress(EOFError, OSError):
        while True:
            function, args, kwargs = end.recv()
            answer: tuple[Any, Exception | None]
            try:
                answer = function(*args, **kwargs), None
            except Exception as error:
                answer = None, error
            end.send(answer)


to_first: Pipe | None = None  # set in a process that `serve` has started


def in_first_process(function: Callable[P, R]) -> Callable[P, R]:
    """A decorator for a module's own function, which then runs there, whichever process calls it."""

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        return to_first.call(call, *args, **kwargs) if to_first else function(*args, **kwargs)

    return call
