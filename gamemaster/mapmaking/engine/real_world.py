"""A draft from a frame and some cities, on real coastlines."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
import shapely as sh

from gamemaster.mapmaking.drafts import Made, Pair, Spot, borders, ids_for, named, with_borders
from gamemaster.mapmaking.engine.assembly import crossing
from gamemaster.mapmaking.engine.cells import check_spots
from gamemaster.mapmaking.engine.coast import land_of, read_world
from gamemaster.mapmaking.engine.export import map_file
from gamemaster.mapmaking.engine.gazetteer import Area, Gazetteer, Projection
from gamemaster.mapmaking.engine.paths import path_data
from gamemaster.mapmaking.engine.projection import frame, project
from gamemaster.mapmaking.engine.shapes import Shape
from gamemaster.mapmaking.engine.survey import Survey, survey
from rules.core.board import MapFile, steps
from rules.core.records import Refusal, cause

SIDE = 2000  # the map's longer side
OFFSHORE = 40  # map units: a city clicked further out to sea is a mistake


def from_world(box: tuple[float, float, float, float], spots: Sequence[Spot], language: str) -> Made:
    spec = _projection(*box)
    xy = project(spec, [(spot.x, spot.y) for spot in spots]).tolist()
    flat = [spot.but(x=x, y=y) for spot, (x, y) in zip(spots, xy, strict=True)]
    check_spots(flat, frame(spec))
    ids = ids_for(spot.name for spot in spots)
    areas = [
        (Area(i, ((s.x, s.y),), named(s.name, language)), s.sea) for i, s in zip(ids, spots, strict=True)
    ]
    provinces, seas = (tuple(area for area, sea in areas if bool(sea) is wet) for wet in (False, True))
    gazetteer = Gazetteer("own", spec, provinces, seas=seas, min_island=30, ripple=2)
    land = land_of(gazetteer, _near(read_world(), *box))
    for id_, spot in zip(ids, flat, strict=True):
        ground = frame(spec) - land if spot.sea else land
        if not ground.dwithin(sh.Point(spot.x, spot.y), OFFSHORE):
            raise Refusal("sea_on_land" if spot.sea else "city_at_sea", name=spot.name or id_)
    surveyed = survey(gazetteer, land)
    file, straits = _with_straits(map_file(surveyed), surveyed)
    names = {id_: spot.name or id_ for id_, spot in zip(ids, spots, strict=True)}
    return Made(file, tuple(cause("strait_added", name=names[a], other=names[b]) for a, b in straits))


def _projection(west: float, south: float, east: float, north: float) -> Projection:
    """Shapes are true at the frame's middle latitude."""
    middle = math.radians((south + north) / 2)
    aspect = math.cos(middle) / math.cos(0.8 * middle)
    spec = Projection(SIDE, ((west, south), (east, north)), aspect)
    spec = spec.but(width=round(SIDE * min(1, SIDE / max(1, frame(spec).bounds[3]))))
    if spec.width < 100 or frame(spec).bounds[3] < 100:
        raise Refusal("bad_frame")
    return spec


def _near(world: list[sh.Polygon], west: float, south: float, east: float, north: float) -> list[Shape]:
    """The land round a frame, which may reach past the date line."""
    around = sh.box(west - 1, south - 1, east + 1, north + 1)
    turns = [sh.transform(world, partial(np.add, (by, 0))) for by in (-360, 0, 360)]
    return [
        sh.make_valid(part) & around for turn in turns for part in turn if part.envelope.intersects(around)
    ]


def _with_straits(file: MapFile, surveyed: Survey) -> tuple[MapFile, list[Pair]]:
    """Provinces that nothing joins to the rest get a strait where the water is narrowest."""
    shapes, straits = surveyed.shapes, []
    provinces = [id_ for id_, place in file.places.items() if not place.sea]
    while True:
        reached = steps(provinces[:1], {id_: place.neighbours for id_, place in file.places.items()})
        near, far = ([id_ for id_ in provinces if (id_ in reached) is side] for side in (True, False))
        if not far:
            break
        tree = sh.STRtree([shapes[id_] for id_ in near])
        pairs, distances = tree.query_nearest([shapes[id_] for id_ in far], return_distance=True)
        there, here = pairs[:, distances.argmin()]
        straits.append((near[here], far[there]))
        file = with_borders(file, [*borders(file), straits[-1]])
    geometry = file.geometry and file.geometry.but(crossings=tuple(crossing(e, shapes) for e in straits))
    return file.but(links=tuple(straits), geometry=geometry), straits


def outline(tolerance: float) -> str:
    """SVG path data in degrees east and south."""
    world = [sh.simplify(part, tolerance) for part in read_world() if part.area > 4 * tolerance**2]
    return "".join(path_data(sh.transform(part, lambda xy: xy * (1, -1)), digits=2) for part in world)
