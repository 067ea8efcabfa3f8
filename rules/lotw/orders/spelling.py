"""One place or faction by its name, for programs. Players know provinces by number, so a mend is an id."""

from rules.core.board import Board
from rules.core.spelling import identify, is_name


def place(board: Board, typed: str) -> str:
    return identify(board, "place", typed, by_id=True)


def faction(board: Board, typed: str) -> str:
    return identify(board, "faction", typed, by_id=True)


def names_place(board: Board, word: str) -> bool:
    """And no faction."""
    return is_name(board, "place", word) and not is_name(board, "faction", word)
