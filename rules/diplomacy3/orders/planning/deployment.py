"""Deploying: anywhere in the homeland while setting up (D1.3), and afterwards as a move (D5.1)."""

from collections.abc import Sequence
from itertools import filterfalse

from rules.core.board import Board
from rules.core.records import Refusal
from rules.diplomacy3.model import ground, routes
from rules.diplomacy3.model.amounts import evenly, total
from rules.diplomacy3.model.forces import Entry, Force, Task
from rules.diplomacy3.model.ground import Passable
from rules.diplomacy3.model.orders import CORPS, CommandMove, Deploy, FleetMove, Kind, NavyMove
from rules.diplomacy3.model.routes import Route
from rules.diplomacy3.orders.planning.land import check_free, send_half
from rules.diplomacy3.orders.planning.planner import Planner

Leg = tuple[Force, Route]


def _listed(planner: Planner, order: Deploy) -> list[tuple[list[Force], tuple[str, ...]]]:
    """Each kind's units with the provinces listed for them."""
    hq = planner.hq(order.army)
    listed: list[tuple[list[Force], tuple[str, ...]]] = [([hq], (order.hq,))] if order.hq else []
    for kind in CORPS:
        if places := getattr(order, kind):
            if not (parts := planner.parts(order.army, kind)):
                raise Refusal("none_of_kind", army=order.army, kind=kind.value)
            listed.append((parts, places))
    return listed


def deploy(planner: Planner, entry: Entry, order: Deploy) -> None:
    wholes: list[Leg] = []
    halves: list[Leg] = []
    for parts, places in _listed(planner, order):
        leaving = [_leg(planner, entry, [check_free(p)], places) for p in parts if p.place not in places]
        filled = {part.place for part in parts} | {route[-1] for _, route in leaving}
        # A fare has been paid for the whole of a part that travels.
        donors = [part for part in parts if not (part.task and part.task.entry.cost)] or [
            check_free(parts[0])
        ]
        halves += [_leg(planner, entry, donors, [place]) for place in sorted(set(places) - filled)]
        wholes += leaving
    for part, route in halves:
        send_half(planner, part, Task("move", entry, route))
    for part, route in wholes:
        part.task = Task("move", entry, route)


def _leg(planner: Planner, entry: Entry, parts: list[Force], places: Sequence[str]) -> Leg:
    """The shortest move of any of the parts to any of the places."""
    kind = parts[0].kind

    def find(board: Board, passable: Passable) -> Route | None:
        ways = (
            way for part in parts for way in routes.moves(board, passable, part.place, kind, planner.rules)
        )
        return min((way for way in ways if way[-1] in places), key=lambda w: (len(w), w[-1], w), default=None)

    if route := planner.way(entry, find):
        return next(part for part in parts if part.place == route[0]), route
    if len(places) == 1:
        raise Refusal("out_of_range", kind=kind.value, place=places[0], steps=planner.rules.units[kind].moves)
    raise Refusal("nowhere_to_deploy", kind=kind.value, place=parts[0].place)


def deploy_freely(planner: Planner, _: Entry, order: Deploy) -> None:
    listed = _listed(planner, order)
    for _parts, places in listed:
        for place in filterfalse(ground.starting_ground(planner.world, planner.nation), places):
            raise Refusal("not_homeland", place=place)
    for parts, places in listed:
        if parts[0].kind is Kind.HQ:
            parts[0].place = places[0]
        else:
            _spread_over(planner, parts, sorted(places))


def _spread_over(planner: Planner, parts: list[Force], places: list[str]) -> None:
    army, kind = parts[0].army, parts[0].kind
    corps = evenly(total(part.corps for part in parts), len(places))
    strengths = evenly(total(part.strength for part in parts), len(places))
    for part in parts:
        planner.forces.remove(planner.troops.pop((army, kind, part.place)))
    for place, count, strength in zip(places, corps, strengths, strict=True):
        planner.forces.append(force := Force(planner.nation, army, kind, place, strength, count))
        planner.enrol(force, army)


def berth_freely(planner: Planner, _: Entry, order: FleetMove | NavyMove | CommandMove) -> None:
    if isinstance(order, FleetMove):
        forces = [planner.fleet(order.fleet)]
    else:
        command = planner.command(order.navy)
        fleets = [
            f for name, f in planner.fleets.items() if f.army == order.navy and name not in planner.named
        ]
        forces = fleets if isinstance(order, NavyMove) else [command]
    planner.check_homeland(order.target)
    if not planner.board.is_port(order.target):
        raise Refusal("not_a_port", place=order.target)
    for force in forces:
        force.place = order.target
