"""The ways that units can take in one turn. A route begins with the place where the unit stands."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise

from rules.core.board import Board
from rules.diplomacy3.model.figures import USUAL, Figures
from rules.diplomacy3.model.ground import Passable
from rules.diplomacy3.model.orders import Kind

Route = tuple[str, ...]
_Ring = dict[int, list[Route]]  # by the number of zones that they cross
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


def landing(
    board: Board, passable: Passable, origin: str, target: str, via: Sequence[str] = ()
) -> Route | None:
    """The first of the `landings` on one province. The last zone is one of its own, and needs no search."""
    seas = board.sea_neighbours[target] if target != origin else ()
    ways = (
        (*route, sea, target)
        for steps, ring in enumerate(_Search(board, passable, origin, via).rings())
        for zones, routes in ring.items()
        if _in_range(steps + 1, zones + 1)
        for route in routes
        for sea in board.sea_neighbours[route[-1]]
        if sea in seas
    )
    return first_to(target, ways, via)


def _carriage(board: Board, passable: Passable, origin: str, via: Sequence[str]) -> Iterator[Route]:
    """Every place that rail and ships can reach, by fewest paid steps, then fewest zones."""
    for ring in islice(_Search(board, passable, origin, via).rings(), 1, None):
        for routes in ring.values():
            yield from routes


def _in_range(steps: int, zones: int) -> bool:
    return zones < len(RAIL_STEPS) and 0 <= steps - zones <= RAIL_STEPS[zones]


class _Search:
    """Outwards by rail and sea. A place is tried once for each count of zones and waypoints behind it."""

    def __init__(self, board: Board, passable: Passable, origin: str, via: Sequence[str]) -> None:
        self.board, self.passable, self.origin, self.via = board, passable, origin, via
        self.tried: dict[tuple[int, int], set[str]] = defaultdict(lambda: {origin})

    def rings(self) -> Iterator[_Ring]:
        """The routes of no paid step, then those of one, and so on."""
        ring: _Ring = {0: [(self.origin,)]}
        yield ring
        for steps in range(1, RAIL_STEPS[0] + 1):
            ring = {
                zones: self._by_sea(ring.get(zones - 1, ()), zones)
                + self._by_rail(ring.get(zones, ()), zones)
                for zones in range(steps + 1)
                if _in_range(steps, zones)
            }
            yield ring

    def _by_rail(self, routes: Iterable[Route], zones: int) -> list[Route]:
        longer: list[Route] = []
        for route in routes:
            if route[-1] not in self.board.seas:
                longer += self._onward(route, zones, self.board.land_neighbours)
        return longer

    def _by_sea(self, routes: Iterable[Route], zones: int) -> list[Route]:
        """Coming ashore from the zone is free."""
        longer: list[Route] = []
        for route in routes:
            for afloat in self._onward(route, zones, self.board.sea_neighbours):
                longer += afloat, *self._onward(afloat, zones, self.board.land_neighbours)
        return longer

    def _onward(self, route: Route, zones: int, neighbours: Mapping[str, Sequence[str]]) -> list[Route]:
        tried, longer = self.tried[zones, _passed(route, self.via) if self.via else 0], []
        for place in neighbours[route[-1]]:
            if place not in tried:
                tried.add(place)
                if place in self.board.seas or self.passable(place):
                    longer.append((*route, place))
        return longer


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
