"""Places that are only points: for a picture that cannot be traced, and for an island that tracing missed."""

import cmath
import re

from django.utils.translation import gettext as _

from gamemaster.mapmaking.drafts import free_id
from rules.core.board import MapFile, Place
from rules.core.geometry import Crossing, Geometry, Outline, Point
from rules.core.records import FileError

CORNERS = 20
DISCS_ACROSS = 26  # the map's longer side
_POINT = re.compile(r"p[0-9]+")


def is_point(place: str) -> bool:
    return bool(_POINT.fullmatch(place))


def cleared(file: MapFile, picture: str) -> MapFile:
    """Nothing but the picture, which then stays underneath in play."""
    assert file.geometry
    geometry = Geometry(file.geometry.width, file.geometry.height, picture=picture)
    return file.but(places={}, links=(), regions={}, geometry=geometry)


def added(file: MapFile, at: Point, place: Place) -> MapFile:
    geometry = file.geometry
    assert geometry
    if not (0 <= at[0] <= geometry.width and 0 <= at[1] <= geometry.height):
        raise FileError(_("That is off the map."))
    id_, radius = free_id(file.places, "p"), round(max(geometry.width, geometry.height) / DISCS_ACROSS / 2, 1)
    rim = (complex(*at) + cmath.rect(radius, cmath.tau * n / CORNERS) for n in range(CORNERS))
    path = "M" + "L".join(f"{corner.real:.1f} {corner.imag:.1f}" for corner in rim) + "Z"
    outlines = {**geometry.outlines, id_: Outline(path, (round(at[0], 1), round(at[1], 1)), radius)}
    return file.but(places={**file.places, id_: place}, geometry=geometry.but(outlines=outlines))


def line_between(geometry: Geometry, a: str, b: str) -> Crossing:
    """Points touch nothing, so their borders are drawn, from rim to rim."""
    one, other = geometry.outlines[a], geometry.outlines[b]
    way = cmath.rect(1, cmath.phase(complex(*other.centre) - complex(*one.centre)))
    start, end = complex(*one.centre) + way * one.radius, complex(*other.centre) - way * other.radius
    return Crossing(
        (a, b), ((round(start.real, 1), round(start.imag, 1)), (round(end.real, 1), round(end.imag, 1)))
    )


def joined(file: MapFile) -> MapFile:
    """Adds a border between every two points that have no third between them."""
    geometry = file.geometry
    assert geometry
    at = {id_: complex(*geometry.outlines[id_].centre) for id_ in file.places if is_point(id_)}
    places, crossings = dict(file.places), list(geometry.crossings)
    for a in at:
        nearest = sorted((id_ for id_ in at if id_ != a), key=lambda id_: abs(at[id_] - at[a]))[:12]
        for b in (b for b in nearest if b not in places[a].neighbours):
            middle, reach = (at[a] + at[b]) / 2, abs(at[a] - at[b]) / 2
            if all(abs(at[third] - middle) >= reach for third in nearest if third != b):
                places[a] = places[a].but(neighbours=(*places[a].neighbours, b))
                places[b] = places[b].but(neighbours=(*places[b].neighbours, a))
                crossings.append(line_between(geometry, a, b))
    return file.but(places=places, geometry=geometry.but(crossings=tuple(crossings)))
