"""Lets a lower floor of the server say what happened, without knowing who acts on it."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Happening(Generic[P]):
    """Its listeners run at once, in the caller's transaction, so their rows are saved or undone with it."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def listen(self, listener: Callable[P, R]) -> Callable[P, R]:
        """A decorator. The listener's app imports its module in `AppConfig.ready`."""
        self._listeners.append(listener)
        return listener

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self._listeners:
            listener(*args, **kwargs)
