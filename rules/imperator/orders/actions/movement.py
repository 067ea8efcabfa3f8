"""I3.1: movement."""

from rules.core.board import steps
from rules.core.turns import Result, require
from rules.imperator.model.events import Moved
from rules.imperator.model.orders import Move
from rules.imperator.model.position import ARMY_BORDERS, MOST_ARMIES
from rules.imperator.model.turn import Turn


def distances(turn: Turn, start: str) -> dict[str, int]:
    """Borders to cross to each country that can be reached through its owner's land."""
    return steps([start], turn.board.land_neighbours, lambda c: turn.owner.get(c) == turn.owner[start])


def most(turn: Turn, source: str, target: str, borders: int) -> int:
    """How many armies can still make that way."""
    allowed = (ARMY_BORDERS - turn.go.moved) // borders
    return min(turn.armies[source] - 1, allowed, MOST_ARMIES - turn.armies[target])


def check(turn: Turn, player: str, order: Move) -> None:
    source, target = order.source, order.target
    require(turn.go.stage != "placement", "I1.4", "movement_over")
    require(order.armies > 0, "I3.1", "no_armies")
    for country in (source, target):
        require(turn.owner.get(country) == player, "I3.1", "not_yours", country=country)
    borders = distances(turn, source).get(target, 0)
    require(borders, "I3.1", "no_way", source=source, target=target)
    require(order.armies < turn.armies[source], "I3.1", "one_stays", country=source)
    cost, left = order.armies * borders, ARMY_BORDERS - turn.go.moved
    require(cost <= left, "I3.1", "too_far", cost=cost, left=left)
    require(
        turn.armies[target] + order.armies <= MOST_ARMIES, "I1.3", "full", country=target, most=MOST_ARMIES
    )


def path(turn: Turn, source: str, target: str) -> tuple[str, ...]:
    to_go, way = distances(turn, target), [source]
    while way[-1] != target:
        way.append(min((c for c in turn.board.land_neighbours[way[-1]] if c in to_go), key=to_go.__getitem__))
    return tuple(way)


def move(turn: Turn, player: str, order: Move) -> Result:
    way = path(turn, order.source, order.target)
    turn.armies[order.source] -= order.armies
    turn.join(order.target, order.armies, turn.energy[order.source])
    turn.go = turn.go.but(stage="movement", moved=turn.go.moved + order.armies * (len(way) - 1))
    turn.events.append(Moved(clause="I3.1", player=player, armies=order.armies, path=way))
    return Result("I3.1")
