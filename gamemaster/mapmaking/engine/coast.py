"""Natural Earth's land, read from the TopoJSON of the world-atlas package."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely as sh

from gamemaster.mapmaking.engine.gazetteer import Gazetteer
from gamemaster.mapmaking.engine.projection import Points, frame, project
from gamemaster.mapmaking.engine.shapes import GRID, Shape, polygons

CREDIT = "Made with Natural Earth"
ANTARCTIC = -60
ATLAS = Path(__file__).parents[1] / "data"


def read_world(atlas: Path = ATLAS) -> list[sh.Polygon]:
    topology = json.loads((atlas / "land-50m.json").read_bytes())
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
    landmasses = topology["objects"]["land"]["geometries"][0]["arcs"]
    rings = [[_ring(arcs, indices) for indices in landmass] for landmass in landmasses]
    return [sh.Polygon(shore, lakes) for shore, *lakes in rings if shore[:, 1].max() > ANTARCTIC]


def _ring(arcs: list[Points], indices: list[int]) -> Points:
    """A ring that crosses the date line is kept in one piece."""
    xy = np.vstack([arcs[i] if i >= 0 else arcs[~i][::-1] for i in indices])
    xy[:, 0] = np.unwrap(xy[:, 0], period=360)
    xy[:, 0] -= 360 * round(xy[:, 0].mean() / 360)
    return xy


def land_of(gazetteer: Gazetteer, world: Sequence[Shape]) -> Shape:
    """The land inside the frame, without the islets that hold no site."""
    spec = gazetteer.projection
    flat = sh.make_valid(sh.transform(world, lambda xy: project(spec, xy)))
    land = sh.union_all(sh.make_valid(sh.simplify(flat, 0.4))) & frame(spec)
    sites = sh.MultiPoint(project(spec, [site for area in gazetteer.provinces for site in area.sites]))
    kept = [part for part in polygons(land) if part.area >= gazetteer.min_island or part.intersects(sites)]
    return sh.set_precision(sh.MultiPolygon(kept), GRID)
