"""Borders and seas that an incident has closed."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from rules.core.board import Board
from rules.core.incidents import Effect, Incident, Setting, in_force
from rules.core.records import Cause, cause


def _bars(board: Board, closure: Incident, origin: str, target: str) -> bool:
    """Whoever is caught in a closed sea may leave it. A closed province is closed both ways."""
    if closure.other:
        return {origin, target} == {closure.place, closure.other}
    return target == closure.place or (origin == closure.place and origin not in board.seas)


def barrier(world: Setting, route: Iterable[str]) -> Cause | None:
    """Why that route cannot be taken this turn."""
    closures = in_force(world, Effect.CLOSURE)
    for step in pairwise(route if closures else ()):
        for closure in closures:
            if _bars(world.board, closure, *step):
                code = "closed_border" if closure.other else "closed_place"
                return cause(code, place=closure.place, other=closure.other)
    return None


class _OpenWays(Board):
    """A board without the steps that are barred. A port stays a port while its sea is closed."""

    def __init__(self, board: Board, closures: Sequence[Incident]) -> None:
        places = {
            id_: place.but(
                neighbours=tuple(
                    other
                    for other in place.neighbours
                    if not any(_bars(board, c, id_, other) for c in closures)
                )
            )
            for id_, place in board.places.items()
        }
        super().__init__(board.file.but(places=places))
        self._whole = board

    def is_port(self, place: str) -> bool:
        return self._whole.is_port(place)


_open_ways = lru_cache(maxsize=16)(_OpenWays)


def open_ways(world: Setting) -> Board:
    """The board on which to look for routes this turn."""
    closures = in_force(world, Effect.CLOSURE)
    return _open_ways(world.board, tuple(closures)) if closures else world.board
