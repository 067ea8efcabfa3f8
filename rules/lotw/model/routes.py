"""Where money can go in one turn (L2.2, L2.3)."""

from rules.core import closures
from rules.core.board import Board
from rules.core.records import Cause
from rules.lotw.model.land import in_order, owner
from rules.lotw.model.position import Position


def by_land(board: Board, origin: str, target: str) -> bool:
    """Over a border or through a corridor."""
    return origin not in board.seas and target in board.land_neighbours[origin]


def by_sea(board: Board, origin: str) -> list[str]:
    """The sea regions in reach, and the coasts on which the money could land."""
    seas = board.sea_neighbours[origin]
    sailed = (origin, *seas) if origin in board.seas else seas
    coasts = {coast for sea in sailed for coast in board.land_neighbours[sea]}
    return in_order((coasts | set(seas)) - {origin})


def is_landing(board: Board, origin: str, target: str) -> bool:
    return target not in board.seas and not by_land(board, origin, target)


def may_land(position: Position, faction: str, place: str) -> bool:
    host = owner(position, place)
    return host is not None and (host == faction or faction in position.factions[host].allows)


def destinations(position: Position, faction: str, origin: str) -> list[str]:
    """With the permissions as they stand."""
    board = position.board
    marches = () if origin in board.seas else board.land_neighbours[origin]
    voyages = [to for to in by_sea(board, origin) if to in board.seas or may_land(position, faction, to)]
    return in_order(to for to in {*marches, *voyages} if not barrier(position, origin, to))


def barrier(position: Position, origin: str, target: str) -> Cause | None:
    """L7.4: why a move that is in reach cannot be made this turn. A voyage needs one open sea."""
    board = position.board
    if not position.incidents or by_land(board, origin, target) or target in board.seas:
        return closures.barrier(position, (origin, target))
    seas = [sea for sea in board.sea_neighbours[target] if sea in (origin, *board.sea_neighbours[origin])]
    ways = [(origin, target) if sea == origin else (origin, sea, target) for sea in seas]
    barriers = [closures.barrier(position, way) for way in ways]
    return barriers[0] if barriers and all(barriers) else None
