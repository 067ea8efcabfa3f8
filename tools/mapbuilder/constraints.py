"""What must hold of a built map. Each check yields claims, and whether they are true."""

import math
from collections.abc import Iterable, Iterator

import msgspec
import shapely as sh

from gamemaster.mapmaking.engine.projection import project
from gamemaster.mapmaking.engine.shapes import polygons, room
from gamemaster.mapmaking.engine.survey import Survey
from rules.core.board import Board, steps

Claims = Iterator[tuple[str, bool]]


def broken(survey: Survey, board: Board) -> list[str]:
    checks = (_counts, _networks, _nations, _colours, _shapes, _links, _examples)
    return [claim for check in checks for claim, holds in check(survey, board) if not holds]


def _connected(board: Board, members: Iterable[object]) -> bool:
    ids = sorted(map(str, members))
    return len(steps(ids[:1], board.neighbours, set(ids).__contains__)) == len(ids)


def _corridors(board: Board) -> list[tuple[str, str]]:
    return [ends for ends in board.file.links if ends[0] not in board.seas]


def _counts(survey: Survey, board: Board) -> Claims:
    gazetteer = survey.gazetteer
    yield "ids are unique", len(survey.shapes) == len(gazetteer.played + gazetteer.fillers)
    for kind, (low, high) in gazetteer.checks.counts.items():
        count = len(_corridors(board) if kind == "corridors" else getattr(gazetteer, kind))
        yield f"{low} to {high} {kind}, not {count}", low <= count <= high
    rebels = sum(area.owner is None for area in gazetteer.provinces)
    yield f"{gazetteer.checks.rebels} rebel provinces", gazetteer.checks.rebels in (None, rebels)


def _networks(survey: Survey, board: Board) -> Claims:
    gazetteer = survey.gazetteer
    yield "the seas are one network", _connected(board, (sea.id for sea in gazetteer.seas if not sea.inland))
    passable = board.places if gazetteer.landings else board.provinces
    reached = steps(board.provinces[:1], board.neighbours, set(passable).__contains__)
    for id_ in passable:
        yield f"{id_} is reachable", id_ in reached


def _nations(survey: Survey, board: Board) -> Claims:
    for nation in survey.gazetteer.nations:
        own = {id_: place for id_, place in board.places.items() if place.owner == nation.id}
        home = [id_ for id_, place in own.items() if not place.overseas]
        capitals = [id_ in home for id_, place in own.items() if place.capital]
        yield f"{nation.id} has {nation.provinces} provinces", nation.provinces in (None, len(own))
        yield f"{nation.id} has one capital, at home", capitals == [True] or not own
        yield f"{nation.id} is contiguous", _connected(board, home)
        yield f"{nation.id} has a port", any(map(board.is_port, home)) or not nation.fleet


def _colours(survey: Survey, board: Board) -> Claims:
    rgb = {id_: bytes.fromhex(banner.colour[1:]) for id_, banner in board.factions.items()}
    owner = {id_: place.owner for id_, place in board.places.items() if place.owner in rgb and place.owner}
    for one, other in sorted(
        {(owner[a], owner[b]) for a in owner for b in board.neighbours[a] if b in owner}
    ):
        if one < other:
            gap = math.dist(rgb[one], rgb[other])
            yield f"{one} and {other} differ in colour", gap >= survey.gazetteer.checks.min_colour_gap


def _shapes(survey: Survey, board: Board) -> Claims:
    gazetteer, landmasses = survey.gazetteer, sh.STRtree(polygons(survey.land))
    for area in gazetteer.provinces:
        shape = survey.shapes[str(area.id)]
        under = landmasses.query(sh.point_on_surface(polygons(shape)), "within")[1]
        yield f"{area.id} has no exclave", len(under) == len(set(under))
        yield f"{area.id} holds its city", shape.distance(survey.city(area)) < gazetteer.min_border
        yield f"{area.id} has room for a counter", room(shape)[2] >= gazetteer.checks.min_radius
    for (a, b), length in survey.touching.items():
        yield f"{a} and {b} touch clearly or not at all", b in board.neighbours[a] or length == 0


def _links(survey: Survey, board: Board) -> Claims:
    for a, b in _corridors(board):
        yield f"link {a} - {b} crosses water", not {(a, b), (b, a)} & survey.touching.keys()
    for link in survey.gazetteer.links:
        if link.line:
            tips = sh.points(project(survey.gazetteer.projection, link.line))
            ends = [survey.shapes[str(end)] for end in link.ends]
            yield f"the line of {link.ends} ends in them", bool(sh.covers(ends, tips).all())


def _examples(survey: Survey, board: Board) -> Claims:
    """What the rulebook's worked examples take for granted."""
    checks = survey.gazetteer.checks
    for a, b in checks.adjacent:
        yield f"{a} borders {b}", str(b) in board.neighbours[str(a)]
    for id_, count in checks.neighbours.items():
        yield f"{id_} has {count} neighbours", len(board.neighbours[str(id_)]) == count
    for id_ in checks.ports:
        yield f"{id_} is a port", board.is_port(str(id_))
    for block in checks.blocks:
        yield f"{block} is one block", _connected(board, block)
    for id_, fields in checks.places.items():
        place = board.places[str(id_)]
        known = {**msgspec.structs.asdict(place), **place.names}
        yield f"{id_} has {fields}", fields.items() <= known.items()
