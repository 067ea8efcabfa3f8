"""The ways that units can take in one turn. A route begins with the place where the unit stands."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from rules.core.board import Board
from rules.diplomacy3.model.figures import USUAL, Figures
from rules.diplomacy3.model.ground import Passable
from rules.diplomacy3.model.orders import Kind

Route = tuple[str, ...]
_Leg = tuple[int, Route]  # with the number of zones that it crosses
RAIL_STEPS = (5, 3, 2, 0)  # the most that go with 0, 1, 2 and 3 sea zones (D5.6)


def first_to(target: str, routes: Iterator[Route], via: Sequence[str] = ()) -> Route | None:
    for route in routes:
        if route[-1] == target and (not via or _passed(route, via) == len(via)):
            return route
    return None


def by_target(routes: Iterator[Route]) -> dict[str, Route]:
    """The best route to each place that can be reached."""
    best: dict[str, Route] = {}
    for route in routes:
        best.setdefault(route[-1], route)
    return best


def _passed(route: Route, via: Sequence[str]) -> int:
    """How many of the waypoints the route has passed in their order."""
    count = 0
    for place in route:
        count += count < len(via) and place == via[count]
    return count


def marches(
    board: Board, passable: Passable, origin: str, kind: Kind, rules: Figures = USUAL
) -> Iterator[Route]:
    """D5.5, the shortest first. The last step may be onto any province."""
    routes: list[Route] = [(origin,)]
    for _ in range(rules.units[kind].moves):
        routes = [
            (*route, place)
            for route in routes
            if len(route) == 1 or passable(route[-1])
            for place in board.land_neighbours[route[-1]]
            if place not in route
        ]
        yield from routes


def moves(
    board: Board, passable: Passable, origin: str, kind: Kind, rules: Figures = USUAL
) -> Iterator[Route]:
    """The marches that are no attack."""
    return (route for route in marches(board, passable, origin, kind, rules) if passable(route[-1]))


def transports(board: Board, passable: Passable, origin: str, via: Sequence[str] = ()) -> Iterator[Route]:
    """D5.6, the cheapest first."""
    return (route for route in _carriage(board, passable, origin, via) if route[-1] not in board.seas)


def landings(board: Board, passable: Passable, origin: str, via: Sequence[str] = ()) -> Iterator[Route]:
    """D5.7, the cheapest first. The last step is from a sea onto any province."""
    for route in _carriage(board, passable, origin, via):
        if route[-1] in board.seas:
            yield from ((*route, shore) for shore in board.land_neighbours[route[-1]] if shore != origin)


def _carriage(board: Board, passable: Passable, origin: str, via: Sequence[str]) -> Iterator[Route]:
    """Every place that rail and ships can reach, by fewest paid steps, then fewest zones."""
    passable = cache(passable)  # the search meets each province from many sides
    seen = {(origin, 0, _passed((origin,), via))}
    ring: list[_Leg] = [(0, (origin,))]
    for steps in range(RAIL_STEPS[0]):
        legs, ring = _next_steps(board, passable, ring, steps), []
        for zones, route in legs:
            here = route[-1]
            if (state := (here, zones, _passed(route, via) if via else 0)) not in seen and here != origin:
                seen.add(state)
                ring.append((zones, route))
                yield route


def _next_steps(board: Board, passable: Passable, ring: list[_Leg], steps: int) -> Iterator[_Leg]:
    """One more paid step, by rail or into a zone. Coming ashore from that zone is free."""
    for crossed, limit in enumerate(RAIL_STEPS):
        for zones, route in ring:
            here = route[-1]
            if zones == crossed and steps - zones < limit and here not in board.seas:
                for place in filter(passable, board.land_neighbours[here]):
                    yield zones, (*route, place)
            elif zones + 1 == crossed and steps - zones <= limit:
                for sea in board.sea_neighbours[here]:
                    yield crossed, (*route, sea)
                    for shore in filter(passable, board.land_neighbours[sea]):
                        yield crossed, (*route, sea, shore)


def paid_steps(board: Board, route: Route) -> int:
    """Provinces entered by rail and zones crossed."""
    ashore = sum(a in board.seas and b not in board.seas for a, b in pairwise(route))
    return len(route) - 1 - ashore


def voyages(board: Board, passable: Passable, origin: str, rules: Figures = USUAL) -> Iterator[Route]:
    """D8.1, the shortest first: staying, then through zones to a zone or a passable port."""
    return _spreading(board, origin, rules.units[Kind.FLEET].moves, passable, overland=False)


def command_moves(board: Board, passable: Passable, origin: str, rules: Figures = USUAL) -> Iterator[Route]:
    """A naval command goes from port to port, by sea or over passable ground."""
    routes = _spreading(board, origin, rules.units[Kind.COMMAND].moves, passable, overland=True)
    return (route for route in routes if len(route) > 1 and board.is_port(route[-1]))


def bombardments(board: Board, origin: str, rules: Figures = USUAL) -> Iterator[Route]:
    """D8.4: a voyage to a zone, and then the province on its coast that is fired on."""
    for route in voyages(board, lambda _: False, origin, rules):
        if route[-1] in board.seas:
            yield from ((*route, shore) for shore in board.land_neighbours[route[-1]])


def _spreading(
    board: Board, origin: str, steps: int, passable: Passable, *, overland: bool
) -> Iterator[Route]:
    seen = {origin}
    ring: list[Route] = [(origin,)]
    yield from ring
    for _ in range(steps):
        reached: dict[str, Route] = {}
        for route in ring:
            afloat = route[-1] in board.seas
            if afloat or overland or len(route) == 1:
                for place in (board.neighbours if afloat or overland else board.sea_neighbours)[route[-1]]:
                    if place not in seen and (place in board.seas or passable(place)):
                        reached.setdefault(place, (*route, place))
        seen.update(reached)
        ring = [reached[place] for place in sorted(reached)]
        yield from ring
