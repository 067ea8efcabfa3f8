"""Measuring and joining shapes."""

import shapely as sh
from shapely.geometry.base import BaseGeometry as Shape

__all__ = ["GRID", "Shape", "border_length", "polygons", "room", "weld"]

GRID = 0.01  # shapes are snapped to this many map units, so that borders match exactly


def polygons(shape: Shape) -> list[sh.Polygon]:
    return [part for part in sh.get_parts(sh.get_parts(shape)) if part.area > 0]


def weld(pieces: list[sh.Polygon]) -> sh.MultiPolygon:
    """The union, without the pinholes that rounding leaves along its seams."""
    parts = polygons(sh.union_all(pieces, grid_size=GRID))
    return sh.MultiPolygon(
        [sh.Polygon(p.exterior, [ring for ring in p.interiors if sh.Polygon(ring).area > 1]) for p in parts]
    )


def border_length(a: Shape, b: Shape) -> float:
    near = sh.clip_by_rect(b.boundary, *a.envelope.buffer(1).bounds)
    return float((a.boundary & near.buffer(3 * GRID, quad_segs=1)).length)


def room(shape: Shape) -> tuple[float, float, float]:
    """Centre and radius of the largest circle that fits inside."""
    spoke = sh.maximum_inscribed_circle(sh.MultiPolygon(polygons(shape)), 0.3)
    x, y = spoke.coords[0]
    return x, y, spoke.length
