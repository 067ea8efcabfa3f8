"""Places, factions and regions as a sheet names them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz import process

from rules.core.board import Board
from rules.core.misread import Misread, misread
from rules.core.names import Names, stem
from rules.core.orders import Problem, Severity
from rules.core.records import cause

Kind = Literal["place", "faction", "region"]


class _Index(NamedTuple):
    spellings: Mapping[str, tuple[str, ...]]
    names: Names
    stems: Names


@lru_cache(maxsize=64)
def _index(board: Board, kind: Kind) -> _Index:
    if kind == "place":
        spellings = {id_: (*place.names.values(),) for id_, place in board.places.items()}
    else:
        banners = board.factions if kind == "faction" else board.regions
        spellings = {id_: (*banner.names.values(), *banner.aliases) for id_, banner in banners.items()}
    stems = Names({id_: map(stem, names) for id_, names in spellings.items()})
    return _Index(spellings, Names(spellings), stems)


def identify(board: Board, kind: Kind, typed: str, *, by_id: bool = False) -> str:
    """The id that a name means. A ruleset whose orders name regions words those three causes itself.

    With `by_id`, for a map whose places are known by number, a misspelling is mended to the id, and a number
    is never taken for one.
    """
    index = _index(board, kind)
    found = index.names.find(typed) or index.stems.find(stem(typed))
    if len(found) == 1:
        return found[0]
    if found:
        raise misread(f"ambiguous_{kind}", name=typed, meant=list(found))
    if not (by_id and typed.isdigit()) and (meant := index.names.suggest(typed)):
        problem = Problem(Severity.AMBIGUOUS, cause(f"misspelt_{kind}", name=typed, meant=meant))
        raise Misread(problem, (typed, meant if by_id else nearest(typed, index.spellings[meant] or [meant])))
    raise misread(f"unknown_{kind}", name=typed)


def is_name(board: Board, kind: Kind, words: str) -> bool:
    """With any case ending."""
    return bool(_index(board, kind).stems.find(" ".join(map(stem, words.split()))))


def nearest(typed: str, spellings: Sequence[str]) -> str:
    """Of one thing's names in several languages, the one that the writer was after."""
    return process.extract(typed, spellings, processor=str.lower, limit=1)[0][0]
