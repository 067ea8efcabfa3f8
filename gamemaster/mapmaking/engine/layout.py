"""Shapes for a map whose file gives only a point for each place, and its borders."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely as sh

from gamemaster.mapmaking.drafts import MIN_SIDE, Made, Pair, Spot, borders
from gamemaster.mapmaking.engine.assembly import drawn, frame_of, touching, union, with_links
from gamemaster.mapmaking.engine.cells import cells_round
from gamemaster.mapmaking.engine.paths import shape_of
from gamemaster.mapmaking.engine.pictures import encoded, opened
from gamemaster.mapmaking.engine.shapes import Shape
from gamemaster.mapmaking.engine.survey import rippled
from gamemaster.mapmaking.engine.tracing import traced
from rules.core.board import MapFile
from rules.core.geometry import Geometry, Point


def laid_out(made: Made, spots: Sequence[Spot], picture: bytes, credit: str) -> Made:
    """Traced from the file's picture where that works. Without distinct points it stays a diagram."""
    points = [(spot.x, spot.y) for spot in spots]
    if len(set(points)) < max(2, 0.9 * len(points)):
        return made
    points = [(x + points[:n].count((x, y)) * 5, y) for n, (x, y) in enumerate(points)]
    spacing = float(
        np.median(
            sh.STRtree(sh.points(points)).query_nearest(
                sh.points(points), exclusive=True, return_distance=True
            )[1]
        )
    )
    size = np.maximum(np.max(points, axis=0) + 1.5 * spacing, MIN_SIDE).round().tolist()
    found = None
    if picture and (np.max(points, axis=0) < (image := opened(picture)).size).all():
        size, made, found = image.size, made.but(picture=encoded(image)), traced(image, spots, "en")
    geometry = Geometry(size[0], size[1], credit=credit)
    file = made.file.but(geometry=geometry)
    if found and found.file.geometry and _agree(file, found.file):
        shapes: dict[str, Shape] = {id_: shape_of(o.path) for id_, o in found.file.geometry.outlines.items()}
    else:
        shapes = _islands(file, points, spacing, frame_of(geometry))
    return made.but(file=with_links(drawn(file, shapes, union(list(shapes.values()))), shapes))


def _agree(file: MapFile, found: MapFile) -> bool:
    return len(borders(file) & borders(found)) > 0.6 * len(borders(file) | borders(found))


def _islands(file: MapFile, points: list[Point], spacing: float, frame: Shape) -> dict[str, Shape]:
    """The ground near each point and halfway to its neighbours, with water between those that are none."""
    at, pairs = dict(zip(file.places, points, strict=True)), borders(file)
    ways = _ways(at, pairs)
    along = {
        (round(x, 1), round(y, 1)): id_
        for (a, b), way in ways.items()
        for id_, shares in ((a, (0.15, 0.3, 0.45)), (b, (0.55, 0.7, 0.85)))
        for x, y in sh.get_coordinates(sh.line_interpolate_point(way, shares, normalized=True)).tolist()
    }
    sites = along | {point: id_ for id_, point in at.items()}
    own = defaultdict(list)
    for id_, cell in zip(sites.values(), cells_round(list(sites), frame), strict=True):
        own[id_].append(cell)
    cells: dict[str, Shape] = {id_: union(own[id_]) for id_ in at}
    near = sh.GeometryCollection([sh.MultiPoint(points), *ways.values()]).buffer(1.8 * spacing)
    gaps = [cells[a].buffer(0.2) & cells[b].buffer(0.2) for a, b in touching(cells, 0.1) - pairs]
    land = near.buffer(-1.1 * spacing) - sh.union_all(gaps).buffer(spacing / 8, quad_segs=3)
    shapes = {id_: rippled(union([cell & land]), spacing / 40) & frame for id_, cell in cells.items()}
    return {id_: shape if shape.area else cells[id_] for id_, shape in shapes.items()}


def _ways(at: dict[str, Point], pairs: set[Pair]) -> dict[Pair, sh.LineString]:
    """The line between each two neighbours, unless it crosses a shorter one."""
    lines = {(a, b): sh.LineString([at[a], at[b]]) for a, b in sorted(pairs) if a < b}
    ways: dict[Pair, sh.LineString] = {}
    for pair in sorted(lines, key=lambda pair: lines[pair].length):
        if not sh.crosses(lines[pair], list(ways.values())).any():
            ways[pair] = lines[pair]
    return ways
