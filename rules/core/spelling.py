"""Places, factions and regions as a sheet names them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz import process

from rules.core.board import Board
from rules.core.misread import Misread, misread
from rules.core.names import Names, key, latin_stems, stem
from rules.core.orders import Problem, Severity
from rules.core.records import cause

Kind = Literal["place", "faction", "region"]
_PIECE = re.compile(r"[^\W\d_]+|\d+")
_SEAL = "ǂ"  # a letter to any grammar, and in nobody's orders
_SEALED = re.compile(f"{_SEAL}([a-p]+)")
_HEX, _HEX_IN_LETTERS = "0123456789abcdef", "abcdefghijklmnop"
_MOST_SEALINGS = 8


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


def called(board: Board, kind: Kind, typed: str) -> tuple[str, ...]:
    """Every id of that name, with any case ending and in either script. No misspelling is guessed at."""
    index = _index(board, kind)
    return (
        index.names.find(typed)
        or index.stems.find(stem(typed))
        or index.names.find_in_latin(typed)
        or next(filter(None, map(index.stems.find_in_latin, latin_stems(typed))), ())
    )


def identify(board: Board, kind: Kind, typed: str, *, by_id: bool = False) -> str:
    """The id that a name means. A ruleset whose orders name regions words those three causes itself.

    With `by_id`, for a map whose places are known by number, a misspelling is mended to the id, and a number
    is never taken for one.
    """
    index, typed = _index(board, kind), unsealed(typed)
    found = called(board, kind, typed)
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


@lru_cache(maxsize=64)
def _keys(board: Board) -> tuple[frozenset[str], frozenset[str]]:
    """Of every name on the map, and of every way in which one begins."""
    kinds: tuple[Kind, ...] = ("place", "faction", "region")
    names = (
        name
        for kind in kinds
        for id_, names in _index(board, kind).spellings.items()
        for name in (id_, *names)
    )
    pieces = [[key(piece) for piece in _PIECE.findall(name)] for name in names if not name.isdigit()]
    beginnings = ("".join(keys[:count]) for keys in pieces for count in range(1, len(keys) + 1))
    return frozenset(map("".join, pieces)), frozenset(beginnings)


def name_spans(board: Board, line: str) -> list[tuple[int, int]]:
    """Where a line holds names of the map, whatever is in them. The longest wins; a number is none."""
    whole, beginnings = _keys(board)
    pieces = [(piece.span(), key(piece[0])) for piece in _PIECE.finditer(line)]
    spans: list[tuple[int, int]] = []
    for first, ((start, _), _) in enumerate(pieces):
        if spans and start < spans[-1][1]:
            continue
        joined, longest = "", 0
        for index in range(first, len(pieces)):
            (_, end), piece = pieces[index]
            if (joined := joined + piece) not in beginnings:
                break
            longest = end if joined in whole else longest
        if longest:
            unclosed = line.count("(", start, longest) > line.count(")", start, longest)
            spans.append((start, longest + (unclosed and line.startswith(")", longest))))
    return spans


def sealings(board: Board, line: str) -> Iterator[str]:
    """The line with its names made single words, which `identify` opens. Try each when a grammar fails.

    That lets "Trinidad and Tobago" or "Area 51" through. A place called "March" may also be a verb, so later
    tries leave one name as it was typed.
    """
    spans = name_spans(board, line)
    for left in (None, *spans[:_MOST_SEALINGS]) if spans else ():
        sealed = line
        for start, end in reversed(spans):
            if (start, end) != left:
                letters = line[start:end].encode().hex().translate(str.maketrans(_HEX, _HEX_IN_LETTERS))
                sealed = f"{sealed[:start]}{_SEAL}{letters}{sealed[end:]}"
        yield sealed


def unsealed(text: str) -> str:
    def opened(match: re.Match[str]) -> str:
        digits = match[1].translate(str.maketrans(_HEX_IN_LETTERS, _HEX))
        return match[0] if len(digits) % 2 else bytes.fromhex(digits).decode(errors="replace")

    return _SEALED.sub(opened, text) if _SEAL in text else text
