"""Sharing land and water among the places, and finding who borders whom."""

from dataclasses import dataclass

import numpy as np
import shapely as sh

from gamemaster.mapmaking.engine.gazetteer import Area, Gazetteer, Projection
from gamemaster.mapmaking.engine.projection import Points, frame, project
from gamemaster.mapmaking.engine.shapes import GRID, Shape, border_length, polygons, weld
from rules.core.records import Refusal

WAVES = [(47, 0.4), (37, 2.1), (21, 1.2), (17, 2.8), (9, 0.1), (8, 1.7)]  # length and direction
Holdings = dict[str, list[sh.Polygon]]
Stray = tuple[str, sh.Polygon]  # a piece without a site, and whose cell it lies in


@dataclass(frozen=True)
class Survey:
    gazetteer: Gazetteer
    land: Shape
    shapes: dict[str, Shape]  # of provinces, seas and fillers
    touching: dict[tuple[str, str], float]  # the length of every shared border and coast
    neighbours: dict[str, set[str]]

    def city(self, area: Area) -> sh.Point:
        return sh.Point(project(self.gazetteer.projection, area.sites)[0])


def survey(gazetteer: Gazetteer, land: Shape) -> Survey:
    spec = gazetteer.projection
    dry = gazetteer.provinces + tuple(area for area in gazetteer.fillers if not area.water)
    wet = gazetteer.seas + tuple(area for area in gazetteer.fillers if area.water)
    held, strays = _divide(spec, dry, land, gazetteer.ripple)
    while islands := _join_strays(held, strays):
        (id_, largest), *strays = islands
        held[id_].append(largest)
    if wet:
        waters, strays = _divide(spec, wet, frame(spec) - land, 0)
        _join_strays(waters, strays)  # what is left is lakes, which belong to no sea
        held |= waters
    shapes: dict[str, Shape] = {id_: weld(pieces) for id_, pieces in held.items()}
    touching = _touching({str(area.id): shapes[str(area.id)] for area in gazetteer.played})
    return Survey(gazetteer, land, shapes, touching, _neighbours(gazetteer, touching))


def _divide(
    spec: Projection, areas: tuple[Area, ...], ground: Shape, ripple: float
) -> tuple[Holdings, list[Stray]]:
    """Each area's Voronoi cells clipped to the ground: the pieces that hold its sites, and the rest."""
    ids = np.array([str(area.id) for area in areas for _ in area.sites])
    sites = sh.MultiPoint(project(spec, [site for area in areas for site in area.sites]))
    reach = frame(spec).buffer(50).envelope
    cells = sh.get_parts(sh.voronoi_polygons(sites, extend_to=reach, ordered=True))
    held: Holdings = {}
    strays: list[Stray] = []
    for id_ in (str(area.id) for area in areas):
        region = rippled(sh.union_all(cells[ids == id_], grid_size=GRID), ripple)
        pieces = polygons(sh.intersection(region, ground, grid_size=GRID))
        if not pieces:
            raise Refusal("no_ground", name=id_)
        anchored = {int(sh.distance(pieces, site).argmin()) for site in sh.get_parts(sites)[ids == id_]}
        held[id_] = [piece for i, piece in enumerate(pieces) if i in anchored]
        strays += [(id_, piece) for i, piece in enumerate(pieces) if i not in anchored]
    return held, sorted(strays, key=lambda stray: -stray[1].area)


def rippled(region: Shape, size: float) -> sh.MultiPolygon:
    if size:
        region = sh.make_valid(sh.transform(sh.segmentize(region, 2), lambda xy: _wobble(xy, size)))
    return sh.MultiPolygon(polygons(region))


def _wobble(xy: Points, size: float) -> Points:
    """A fixed, smooth ripple that takes the ruler out of Voronoi edges."""
    for phase, (length, angle) in enumerate(WAVES):
        along = np.array([np.cos(angle), np.sin(angle)])
        wave = np.sin(xy @ along * 2 * np.pi / (length * size) + phase)
        xy = xy + np.outer(wave, [-along[1], along[0]]) * length * size * 0.036
    return xy


def _join_strays(held: Holdings, strays: list[Stray]) -> list[Stray]:
    """Gives each stray to the place that it touches most, and returns those that touch none."""
    flat = [(id_, piece) for id_, pieces in held.items() for piece in pieces]
    tree, left = sh.STRtree([piece for _, piece in flat]), []
    for id_, stray in strays:
        if near := [flat[i] for i in tree.query(stray, "dwithin", GRID)]:
            held[max(near, key=lambda other: border_length(stray, other[1]))[0]].append(stray)
        else:
            left.append((id_, stray))
    return left if len(left) == len(strays) else _join_strays(held, left)


def _touching(shapes: dict[str, Shape]) -> dict[tuple[str, str], float]:
    ids, parts = list(shapes), list(shapes.values())
    pairs = sh.STRtree(parts).query(parts, "dwithin", GRID).T
    return {(ids[i], ids[j]): border_length(parts[i], parts[j]) for i, j in pairs if i < j}


def _neighbours(gazetteer: Gazetteer, touching: dict[tuple[str, str], float]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {str(area.id): set() for area in gazetteer.played}
    borders = [pair for pair, length in touching.items() if length >= gazetteer.min_border]
    for a, b in [*borders, *(link.ends for link in gazetteer.links)]:
        found[str(a)].add(str(b))
        found[str(b)].add(str(a))
    return found
