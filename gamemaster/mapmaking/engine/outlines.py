"""From labelled pixels to smooth shapes whose shared borders match exactly."""

from collections import defaultdict

import cv2
import numpy as np
import shapely as sh

from gamemaster.mapmaking.drafts import MIN_SIDE
from gamemaster.mapmaking.engine.labels import Labels, grown
from gamemaster.mapmaking.engine.projection import Points

TOLERANCE = 0.45  # pixels
CANVAS = 3000  # pixels along the longer side


def shapes_of(labels: Labels, scale: float) -> dict[int, sh.MultiPolygon]:
    """Each stretch of border is smoothed once, for both its sides. A pixel is `scale` map units wide."""
    height, width = labels.shape
    stretches = sh.get_parts(sh.line_merge(sh.multilinestrings(_pixel_edges(labels))))
    smooth = [sh.LineString(_smoothed(sh.get_coordinates(each), width, height)) for each in stretches]
    lines = sh.transform(sh.simplify(np.array(smooth), TOLERANCE), lambda xy: xy * scale)
    faces = sh.get_parts(sh.polygonize(sh.get_parts(sh.union_all(lines, grid_size=0.1))))
    middles = sh.get_coordinates(sh.get_point(sh.maximum_inscribed_circle(faces, scale), 0)) / scale
    parts = defaultdict(list)
    for face, (x, y) in zip(faces, middles, strict=True):
        parts[int(labels[min(int(y), height - 1), min(int(x), width - 1)])].append(face)
    return {label: sh.MultiPolygon(list(sh.get_parts(sh.union_all(own)))) for label, own in parts.items()}


def _pixel_edges(labels: Labels) -> Points:
    padded = np.pad(labels, 1, constant_values=-1)
    y, x = np.nonzero(padded[1:-1, 1:] != padded[1:-1, :-1])
    down = np.column_stack([x, y, x, y + 1])
    y, x = np.nonzero(padded[1:, 1:-1] != padded[:-1, 1:-1])
    across = np.column_stack([x, y, x + 1, y])
    return np.vstack([down, across]).reshape(-1, 2, 2).astype(np.float64)


def _smoothed(xy: Points, width: int, height: int) -> Points:
    """Without the steps of the pixels. The ends and the picture's frame stay where they are."""
    free = ((xy > 0) & (xy < (width, height)))[1:-1].all(axis=1, keepdims=True)
    for _ in range(5):
        xy[1:-1] = np.where(free, (xy[:-2] + 2 * xy[1:-1] + xy[2:]) / 4, xy[1:-1])
    return xy


def shapes_of_rings(
    rings: dict[str, list[sh.Polygon]], beneath: set[str]
) -> tuple[dict[str, sh.MultiPolygon], tuple[int, int]]:
    """Polygons that overlap or leave gaps, as shapes that fit together; and the size of the whole.

    They are painted and traced again: first those `beneath`, and small ones over large ones.
    """
    parts = [(number, name, ring) for number, name in enumerate(rings, 1) for ring in rings[name]]
    corner = sh.total_bounds([ring for *_, ring in parts])[2:] + 1
    scale = max(1.0, corner.max() / CANVAS)
    width, height = np.maximum(corner / scale, MIN_SIDE).round().astype(int).tolist()
    labels = np.zeros((height, width), np.int32)
    for number, _, ring in sorted(parts, key=lambda part: (part[1] not in beneath, -part[2].area)):
        cv2.fillPoly(labels, [(sh.get_coordinates(ring) / scale).astype(np.int32)], [number])
    seams = cv2.morphologyEx((labels > 0).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    shapes = shapes_of(grown(labels, within=seams > 0), 1)
    return {name: shapes[number] for number, name in enumerate(rings, 1) if number in shapes}, (width, height)
