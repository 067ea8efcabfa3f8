"""A draft's geometry, from the shapes of its places."""

from collections.abc import Mapping

import shapely as sh

from gamemaster.mapmaking.drafts import Pair, borders
from gamemaster.mapmaking.engine.export import roomiest
from gamemaster.mapmaking.engine.paths import corners_to_keep, path_data
from gamemaster.mapmaking.engine.shapes import Shape, border_length, polygons, weld
from rules.core.board import MapFile
from rules.core.geometry import Crossing, Geometry, Outline

Shapes = Mapping[str, Shape]


def outline(shape: Shape, main: Shape | None = None) -> Outline:
    """Its name goes in the roomiest spot of `main`, if that is given."""
    centre, radius = roomiest(shape if main is None else main)
    return Outline(path_data(shape), centre, max(radius, 1))


def drawn(file: MapFile, shapes: Shapes, land: Shape) -> MapFile:
    """With the outlines that it lacks, and with its land and regions drawn afresh."""
    geometry = file.geometry
    assert geometry
    outlines = {
        id_: geometry.outlines.get(id_) or outline(shapes[id_]) for id_ in file.places if id_ in shapes
    }
    members: dict[str, list[sh.Polygon]] = {}
    for id_, place in file.places.items():
        if place.region in file.regions and place.region and id_ in shapes:
            members.setdefault(place.region, []).extend(polygons(shapes[id_]))
    margin = max(geometry.width, geometry.height) / 300
    shallows = land.simplify(margin / 5).buffer(margin, quad_segs=3) & frame_of(geometry)
    return file.but(
        geometry=geometry.but(
            outlines=outlines,
            land=path_data(land),
            shallows=path_data(shallows, corners_to_keep([shallows])),
            regions={id_: outline(weld(parts)) for id_, parts in members.items()},
        )
    )


def frame_of(geometry: Geometry) -> sh.Polygon:
    return sh.box(0, 0, geometry.width, geometry.height)


def union(shapes: list[Shape]) -> sh.MultiPolygon:
    return weld([part for shape in shapes for part in polygons(shape)])


def touching(shapes: Shapes, least: float) -> set[Pair]:
    ids, parts = list(shapes), list(shapes.values())
    pairs = sh.STRtree(parts).query(parts, "dwithin", 0.05).T.tolist() if parts else ()
    return {(ids[i], ids[j]) for i, j in pairs if i < j and border_length(parts[i], parts[j]) >= least}


def crossing(ends: Pair, shapes: Shapes) -> Crossing:
    """The shortest way between two places, from a little inside each."""
    a, b = (inner if (inner := shapes[end].buffer(-3)).area else shapes[end] for end in ends)
    (x0, y0), (x1, y1) = sh.get_coordinates(sh.shortest_line(a, b)).round(1).tolist()
    return Crossing(ends, ((x0, y0), (x1, y1)))


def with_links(file: MapFile, shapes: Shapes) -> MapFile:
    """Neighbours whose shapes do not meet are joined by a line, so that the border can be seen."""
    assert file.geometry
    near = max(file.geometry.width, file.geometry.height) / 400
    links = sorted((a, b) for a, b in borders(file) if a < b and not shapes[a].dwithin(shapes[b], near))
    crossings = tuple(crossing(ends, shapes) for ends in links)
    return file.but(links=tuple(links), geometry=file.geometry.but(crossings=crossings))
