"""Shapes for a map whose file gives only a point for each place, and its borders."""

from collections.abc import Sequence

import numpy as np
import shapely as sh

from gamemaster.mapmaking.drafts import MIN_SIDE, Made, Spot, borders
from gamemaster.mapmaking.engine.assembly import drawn, frame_of, touching, union, with_links
from gamemaster.mapmaking.engine.cells import cells_round
from gamemaster.mapmaking.engine.paths import shape_of
from gamemaster.mapmaking.engine.pictures import encoded, opened
from gamemaster.mapmaking.engine.shapes import Shape
from gamemaster.mapmaking.engine.tracing import traced
from rules.core.board import MapFile
from rules.core.geometry import Geometry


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
    geometry = Geometry(*size, credit=credit)
    file = made.file.but(geometry=geometry)
    if found and found.file.geometry and _agree(file, found.file):
        shapes: dict[str, Shape] = {id_: shape_of(o.path) for id_, o in found.file.geometry.outlines.items()}
    else:
        shapes = _islands(file, points, spacing, frame_of(geometry))
    return made.but(file=with_links(drawn(file, shapes, union(list(shapes.values()))), shapes))


def _agree(file: MapFile, found: MapFile) -> bool:
    return len(borders(file) & borders(found)) > 0.6 * len(borders(file) | borders(found))


def _islands(
    file: MapFile, points: list[tuple[float, float]], spacing: float, frame: Shape
) -> dict[str, Shape]:
    """The ground near each point and on the way to its neighbours, with water between those that are none."""
    at, pairs = dict(zip(file.places, points, strict=True)), borders(file)
    cells = dict(zip(at, cells_round(points, frame), strict=True))
    meeting = touching(cells, 0.1)
    ways = [sh.LineString([at[a], at[b]]) for a, b in meeting & pairs]
    near = sh.GeometryCollection([sh.MultiPoint(points), *ways]).buffer(1.8 * spacing).buffer(-0.9 * spacing)
    gaps = [
        (cells[a].buffer(0.2) & cells[b].buffer(0.2)).buffer(spacing / 12, quad_segs=3)
        for a, b in meeting - pairs
    ]
    land = near - sh.union_all(gaps)
    shapes: dict[str, Shape] = {
        id_: union([sh.intersection(cells[id_], land, grid_size=0.1)]) for id_ in cells
    }
    return {id_: shape if shape.area else cells[id_] for id_, shape in shapes.items()}
