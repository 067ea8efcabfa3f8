"""Short SVG path data, simplified so that shared borders still match, and shapes read back from it."""

import re
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import shapely as sh

from gamemaster.mapmaking.engine.shapes import Shape, polygons
from rules.core.records import Refusal

TOLERANCE = 0.3  # map units
Corner = tuple[int, int]  # in tenths of a map unit


def corners_to_keep(shapes: Iterable[Shape]) -> set[Corner]:
    """Each stretch of border between two junctions is simplified once, for both its sides."""
    edges = {(min(ends), max(ends)) for shape in shapes for ring in _rings(shape) for ends in pairwise(ring)}
    stretches = sh.line_merge(sh.MultiLineString(sorted((a, b) for a, b in edges if a != b)))
    simple = sh.simplify(sh.get_parts(stretches), TOLERANCE * 10)
    return {(int(x), int(y)) for x, y in sh.get_coordinates(simple)}


def path_data(shape: Shape, keep: set[Corner] | None = None, digits: int = 1) -> str:
    unit = 10**digits
    rings = (
        list(dict.fromkeys(c for c in ring if keep is None or c in keep)) for ring in _rings(shape, unit)
    )
    return "".join(_ring_data(ring, unit) for ring in rings if len(ring) > 2)


def _rings(shape: Shape, unit: int = 10) -> list[list[Corner]]:
    """Holes run against their shores, so that either fill rule draws them."""
    rings = sh.get_rings(sh.orient_polygons(polygons(shape)))
    return [[(x, y) for x, y in np.rint(sh.get_coordinates(r) * unit).astype(int).tolist()] for r in rings]


def _ring_data(ring: list[Corner], unit: int) -> str:
    moves = [ring[0], *((x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(ring))]
    start, *rest = (f"{x / unit:g} {y / unit:g}" for x, y in moves)
    return f"M{start}l{' '.join(rest)}z".replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")


def shape_of(path: str) -> sh.MultiPolygon:
    """The shape of path data that has only straight lines."""
    rings: list[list[complex]] = []
    at = 0j
    for command, text in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", path):
        numbers = [float(each) for each in re.findall(r"[-+]?(?:\d*\.\d+|\d+\.?)(?:[eE][-+]?\d+)?", text)]
        kind, relative = command.upper(), command.islower()
        if kind not in "MLHVZ" or not (rings or kind == "M"):
            raise Refusal("curves")
        if kind == "M":
            rings.append([])
        if kind == "Z" and rings[-1]:
            at = rings[-1][0]
        pairs = map(complex, numbers[::2], numbers[1::2])
        for step in [y * 1j for y in numbers] if kind == "V" else numbers if kind == "H" else pairs:
            at = step + (at if relative else {"H": at.imag * 1j, "V": at.real}.get(kind, 0))
            rings[-1].append(at)
    parts = [sh.make_valid(sh.Polygon([(z.real, z.imag) for z in ring])) for ring in rings if len(ring) > 2]
    return _even_odd([sh.set_precision(part, 0.1) for each in parts for part in polygons(each)])


def _even_odd(rings: list[Shape]) -> sh.MultiPolygon:
    """A ring inside another is a hole in it, and a ring inside a hole is an island."""
    if not (parts := [part for ring in rings for part in polygons(ring)]):
        return sh.MultiPolygon()
    lines = sh.union_all(sh.boundary(parts), grid_size=0.1)
    faces = sh.get_parts(sh.polygonize(sh.get_parts(lines)))
    inside = sh.STRtree(parts).query(sh.point_on_surface(faces), "within")[0]
    odd = np.bincount(inside, minlength=len(faces)) % 2 == 1
    return sh.MultiPolygon(polygons(sh.union_all(faces[odd])))
