"""Short SVG path data, simplified so that shared borders still match."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import shapely as sh

from tools.mapbuilder.shapes import Shape, polygons

TOLERANCE = 0.3  # map units
Corner = tuple[int, int]  # in tenths of a map unit


def corners_to_keep(shapes: Iterable[Shape]) -> set[Corner]:
    """Each stretch of border between two junctions is simplified once, for both its sides."""
    edges = {(min(ends), max(ends)) for shape in shapes for ring in _rings(shape) for ends in pairwise(ring)}
    stretches = sh.line_merge(sh.MultiLineString(sorted((a, b) for a, b in edges if a != b)))
    simple = sh.simplify(sh.get_parts(stretches), TOLERANCE * 10)
    return {(int(x), int(y)) for x, y in sh.get_coordinates(simple)}


def path_data(shape: Shape, keep: set[Corner]) -> str:
    rings = (list(dict.fromkeys(corner for corner in ring if corner in keep)) for ring in _rings(shape))
    return "".join(_ring_data(ring) for ring in rings if len(ring) > 2)


def _rings(shape: Shape) -> list[list[Corner]]:
    """Holes run against their shores, so that either fill rule draws them."""
    rings = sh.get_rings(sh.orient_polygons(polygons(shape)))
    return [[(x, y) for x, y in np.rint(sh.get_coordinates(r) * 10).astype(int).tolist()] for r in rings]


def _ring_data(ring: list[Corner]) -> str:
    moves = [ring[0], *((x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(ring))]
    start, *rest = (f"{x / 10:g} {y / 10:g}" for x, y in moves)
    return f"M{start}l{' '.join(rest)}z".replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")
