"""Dice that depend only on the seed and on what is rolled for, so that a retry rerolls nothing."""

import hashlib
import hmac
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def seed_hash(seed: str) -> str:
    """Published when a game starts, so that the seed revealed at its end can be checked."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Dice:
    """A subject names one roll: the turn, the step and what it is about. Events record the results."""

    def __init__(self, seed: str) -> None:
        self._seed = seed.encode()

    def _draw(self, subject: tuple[object, ...]) -> int:
        return int.from_bytes(hmac.digest(self._seed, "\x1f".join(map(str, subject)).encode(), "sha256"))

    def roll(self, sides: int, *subject: object) -> int:
        """From 1 to `sides`."""
        return self._draw(subject) % sides + 1

    def shuffle(self, items: Iterable[T], *subject: object) -> list[T]:
        drawn = sorted(enumerate(items), key=lambda pair: self._draw((*subject, pair[0])))
        return [item for _, item in drawn]

    def pick(self, items: Iterable[T], *subject: object) -> T:
        pool = list(items)
        return pool[self._draw(subject) % len(pool)]


class ScriptedDice(Dice):
    """For cases: `roll` gives the listed results first."""

    def __init__(self, seed: str, results: Iterable[int]) -> None:
        super().__init__(seed)
        self._results = iter(results)

    def roll(self, sides: int, *subject: object) -> int:
        return min(next(self._results, 0), sides) or super().roll(sides, *subject)
