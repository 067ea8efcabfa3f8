"""Places and factions as a sheet names them."""

from collections.abc import Mapping
from functools import lru_cache

from rules.core.board import Banner, Board, Place
from rules.core.names import Names, stem
from rules.core.orders import Severity
from rules.core.records import Cause, cause


class Unreadable(Exception):
    def __init__(self, why: Cause, meant: tuple[str, str] | None = None) -> None:
        super().__init__(why)
        self.cause = why
        self.meant = meant  # what was typed, and what to put in its place
        self.severity = Severity.AMBIGUOUS if why.code.startswith("ambiguous") else Severity.UNREADABLE


def place(board: Board, typed: str) -> str:
    return _find("place", typed, board.place_names, _stems(board)[0])


def faction(board: Board, typed: str) -> str:
    return _find("faction", typed, board.faction_names, _stems(board)[1])


def names_place(board: Board, word: str) -> bool:
    """And no faction."""
    places, factions = _stems(board)
    return bool(places.find(stem(word))) and not factions.find(stem(word))


def _find(kind: str, typed: str, names: Names, stems: Names) -> str:
    found = names.find(typed) or stems.find(stem(typed))
    if len(found) == 1:
        return found[0]
    if found:
        raise Unreadable(cause(f"ambiguous_{kind}", name=typed, meant=list(found)))
    if not typed.isdigit() and (meant := names.suggest(typed)):
        raise Unreadable(cause(f"misspelt_{kind}", name=typed, meant=meant), (typed, meant))
    raise Unreadable(cause(f"unknown_{kind}", name=typed))


@lru_cache(maxsize=8)
def _stems(board: Board) -> tuple[Names, Names]:
    def index(named: Mapping[str, Place | Banner]) -> Names:
        return Names({id_: map(stem, _spellings(item)) for id_, item in named.items()})

    return index(board.places), index(board.factions)


def _spellings(item: Place | Banner) -> tuple[str, ...]:
    return (*item.names.values(), *(item.aliases if isinstance(item, Banner) else ()))
