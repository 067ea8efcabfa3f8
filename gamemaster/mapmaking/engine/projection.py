"""From longitude and latitude to map units."""

import numpy as np
import shapely as sh
from numpy.typing import ArrayLike, NDArray

from gamemaster.mapmaking.engine.gazetteer import Projection

Points = NDArray[np.float64]


def project(spec: Projection, lonlat: ArrayLike) -> Points:
    """Miller cylindrical, then each lens in turn, then the frame scaled to the map's width."""
    lon, lat = np.vstack([*(lens.at for lens in spec.lenses), spec.frame, lonlat]).T
    y = -np.degrees(1.25 * np.arcsinh(np.tan(np.radians(0.8 * lat))))
    xy = np.column_stack([lon * spec.aspect, y])
    for i, lens in enumerate(spec.lenses):
        offset = xy - xy[i]
        u = np.hypot(*offset.T)[:, None] / lens.radius + 1e-9
        xy = xy + offset * (np.array(lens.zoom) - 1) * np.arctan(u) / u
    edge, xy = np.split(xy[len(spec.lenses) :], [len(spec.frame)])
    return np.asarray((xy - edge.min(axis=0)) * spec.width / np.ptp(edge[:, 0]))


def frame(spec: Projection) -> sh.Polygon:
    return sh.box(*sh.MultiPoint(project(spec, spec.frame).round()).bounds)
