"""Places and factions as a sheet names them."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rules.core.board import Banner, Board, Place
from rules.core.names import Names
from rules.core.orders import Severity
from rules.core.records import Cause, cause

_RUSSIAN_ENDING = re.compile(
    r"(?<=[а-я]{3})(ами|ями|ого|его|ому|ему|[аяоеиы]м|[ое]в|[аяиы]х|[аяеиоуыюйь]+)\b"
)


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


def _find(kind: str, typed: str, names: Names, stems: Names) -> str:
    found = names.find(typed) or stems.find(_stem(typed))
    if len(found) == 1:
        return found[0]
    if found:
        raise Unreadable(cause(f"ambiguous_{kind}", name=typed, meant=list(found)))
    if not typed.isdigit() and (meant := names.suggest(typed)):
        raise Unreadable(cause(f"misspelt_{kind}", name=typed, meant=meant), (typed, meant))
    raise Unreadable(cause(f"unknown_{kind}", name=typed))


def _stem(name: str) -> str:
    """Russian declines its names: «из Этрурии в Корсику»."""
    return _RUSSIAN_ENDING.sub("", name.lower())


@lru_cache(maxsize=8)
def _stems(board: Board) -> tuple[Names, Names]:
    def index(named: Mapping[str, Place | Banner]) -> Names:
        return Names({id_: [_stem(item.names.get("ru", id_))] for id_, item in named.items()})

    return index(board.places), index(board.factions)
