"""Moving and placing armies: first to guard its continents, and then to the best front."""

from collections.abc import Iterator

from rules.core.board import steps
from rules.imperator.bot.aims import Aims
from rules.imperator.model import orders as o
from rules.imperator.orders.actions import movement, placement


def _fronts(aims: Aims) -> list[str]:
    """Our countries, the best to strike from first."""
    turn = aims.turn

    def promise(country: str) -> float:
        force = min(turn.armies[country], 12) + 4
        return max((aims.worth[c] * force / (turn.armies[c] + 3) for c in aims.foes(country)), default=0)

    return sorted(turn.countries(aims.me), key=promise, reverse=True)


def _gates(aims: Aims) -> list[str]:
    """The countries of our continents that are too weak, the easiest to mend first."""
    return sorted((c for c in aims.homeland if aims.is_hard and aims.shortfall(c) > 0), key=aims.shortfall)


def moves(aims: Aims) -> Iterator[o.AnyOrder]:
    yield from _to_the_gates(aims)
    yield from _to_the_front(aims)


def _to_the_gates(aims: Aims) -> Iterator[o.AnyOrder]:
    turn = aims.turn
    for gate in _gates(aims):
        for source, borders in movement.distances(turn, gate).items():
            if 0 < borders <= 2:
                spare = min(aims.shortfall(gate), -aims.shortfall(source))
                if (armies := min(spare, movement.most(turn, source, gate, borders))) > 0:
                    yield o.Move(armies, source, gate)


def _to_the_front(aims: Aims) -> Iterator[o.AnyOrder]:
    """Armies behind the lines go one border toward the nearest front."""
    turn = aims.turn
    fronts = [country for country in _fronts(aims) if aims.foes(country)]
    depth = steps(fronts, turn.board.land_neighbours, lambda c: turn.owner.get(c) == aims.me)
    for source in sorted((c for c in depth if depth[c]), key=lambda c: (-depth[c], -turn.armies[c])):
        ahead = next(c for c in depth if depth[c] < depth[source] and c in turn.board.land_neighbours[source])
        spare = turn.armies[source] - _garrison(aims)
        if (armies := min(spare, movement.most(turn, source, ahead, 1))) > 0:
            yield o.Move(armies, source, ahead)


def _garrison(aims: Aims) -> int:
    """What its mission wants in each country, once it has enough of them."""
    task = aims.task
    return task.armies if task and len(aims.turn.countries(aims.me)) >= task.countries else 1


def placings(aims: Aims) -> Iterator[o.AnyOrder]:
    turn, me = aims.turn, aims.me
    for country in turn.countries(me):
        yield from _place(aims, country, _garrison(aims) - turn.armies[country])
    guards = int(turn.players[me].stock * aims.caution)
    for gate in _gates(aims):
        armies = min(aims.shortfall(gate), guards)
        guards -= armies
        yield from _place(aims, gate, armies)
    if not aims.is_hard:
        for country in _fronts(aims)[:3]:
            yield from _place(aims, country, turn.players[me].stock // 2)
    for country in _fronts(aims):
        yield from _place(aims, country, turn.players[me].stock)


def _place(aims: Aims, country: str, wanted: int) -> Iterator[o.AnyOrder]:
    if (armies := min(wanted, aims.turn.players[aims.me].stock, placement.room(aims.turn, country))) > 0:
        yield o.Place(armies, country)
