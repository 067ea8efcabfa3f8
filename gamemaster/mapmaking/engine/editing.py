"""Changing the shapes of a draft."""

from collections.abc import Sequence

import shapely as sh
from shapely.affinity import affine_transform

from gamemaster.mapmaking.drafts import Pair, borders, free_id, only, with_borders
from gamemaster.mapmaking.engine.assembly import crossing, drawn, frame_of, outline, union
from gamemaster.mapmaking.engine.paths import path_data, shape_of
from gamemaster.mapmaking.engine.shapes import Shape, border_length
from rules.core.board import MapFile, Place
from rules.core.geometry import Crossing, Geometry, Outline, Point
from rules.core.records import Refusal

NEAR = 1.5  # map units: neighbours drawn by others may leave a gap this wide


def _geometry(file: MapFile) -> Geometry:
    if not file.geometry or file.places.keys() - file.geometry.outlines.keys():
        raise Refusal("no_shapes")
    return file.geometry


def _shapes(file: MapFile) -> dict[str, Shape]:
    return {id_: shape_of(each.path) for id_, each in _geometry(file).outlines.items() if id_ in file.places}


def redraw(file: MapFile, shapes: dict[str, Shape] | None = None) -> MapFile:
    """Land that is out of play stays land, unless a sea now lies on it."""
    shapes = shapes or _shapes(file)
    wet, dry = ([shapes[id_] for id_, p in file.places.items() if p.sea is sea] for sea in (True, False))
    land = sh.difference(shape_of(_geometry(file).land), union(wet), grid_size=0.1)
    return drawn(file, shapes, union([land, *dry]))


def coast_to_coast(file: MapFile, ends: Pair) -> Crossing:
    return crossing(ends, _shapes(file))


def merge(file: MapFile, ids: Sequence[str]) -> MapFile:
    shapes, geometry, (first, *others) = _shapes(file), _geometry(file), ids
    shapes[first] = union([shapes[id_] for id_ in ids])
    kept = file.places[first]
    capital = any(file.places[id_].capital and file.places[id_].owner == kept.owner for id_ in ids)
    names = next((file.places[id_].names for id_ in ids if file.places[id_].names), {})

    def ends(pair: Pair) -> Pair:
        return first if pair[0] in others else pair[0], first if pair[1] in others else pair[1]

    links = [
        (a, b) for a, b in map(ends, file.links) if first not in (a, b) or not _meet(shapes[a], shapes[b])
    ]
    crossings = [each.but(ends=ends(each.ends)) for each in geometry.crossings if ends(each.ends) in links]
    merged = file.but(
        places={**file.places, first: kept.but(names=names, capital=capital)},
        links=tuple(links),
        geometry=geometry.but(
            outlines={**geometry.outlines, first: outline(shapes[first])}, crossings=tuple(crossings)
        ),
    )
    merged = with_borders(merged, map(ends, borders(file)))
    return redraw(only(merged, file.places.keys() - others), shapes)


def _meet(a: Shape, b: Shape) -> bool:
    return border_length(a, b) > NEAR or (a.boundary & b.buffer(NEAR, quad_segs=1)).length > 4 * NEAR


def split(file: MapFile, id_: str, line: Sequence[Point]) -> MapFile:
    """The larger side keeps the name. A neighbour goes to the sides that it meets, or to the nearer."""
    shapes, geometry, new, old = _shapes(file), _geometry(file), free_id(file.places), file.places[id_]
    shapes[id_], shapes[new] = _halves(shapes[id_], line)
    pairs, links = {pair for pair in borders(file) if id_ not in pair}, list(file.links)
    for other in old.neighbours:
        nearer = min((id_, new), key=lambda side: shapes[side].distance(shapes[other]))
        sides = [side for side in (id_, new) if _meet(shapes[side], shapes[other])] or [nearer]
        pairs |= {(side, other) for side in sides}
        links = [(sides[0], other) if {a, b} == {id_, other} else (a, b) for a, b in links]
    if not _meet(shapes[id_], shapes[new]):
        links.append((id_, new))
    crossings = [each for each in geometry.crossings if id_ not in each.ends]
    crossings += [crossing(ends, shapes) for ends in links if {id_, new} & set(ends)]
    outlines = {**geometry.outlines, id_: outline(shapes[id_]), new: outline(shapes[new])}
    place = Place(sea=old.sea, owner=old.owner, overseas=old.overseas, region=old.region)
    geometry = geometry.but(outlines=outlines, crossings=tuple(crossings))
    file = file.but(places={**file.places, new: place}, links=tuple(links), geometry=geometry)
    return with_borders(file, pairs | {(id_, new)})


def _halves(shape: Shape, line: Sequence[Point]) -> tuple[Shape, Shape]:
    """A line that stops short is carried straight on, and one that returns to its start cuts out a piece."""
    drawn_line = sh.remove_repeated_points(sh.LineString(line))
    if not drawn_line.length or not drawn_line.intersects(shape.convex_hull):
        raise Refusal("line_misses")
    xy, box = sh.get_coordinates(drawn_line), shape.envelope.buffer(5).envelope
    if len(xy) > 3 and sh.Point(xy[0]).distance(sh.Point(xy[-1])) < drawn_line.length / 10:
        side: Shape = sh.make_valid(sh.Polygon(xy))
    else:
        tips = [a + (a - b) / sh.Point(a).distance(sh.Point(b)) * box.length for a, b in (xy[:2], xy[:-3:-1])]
        cut = sh.union_all([sh.LineString([tips[0], *xy, tips[1]]), box.boundary])
        side = max(sh.get_parts(sh.polygonize(sh.get_parts(cut))), key=lambda face: (face & shape).area)
    halves = [union([cut_by(shape, side, grid_size=0.1)]) for cut_by in (sh.intersection, sh.difference)]
    small, large = sorted(halves, key=lambda half: half.area)
    if small.area < max(4, shape.area / 500):
        raise Refusal("line_misses")
    return large, small


def crop(part: MapFile) -> MapFile:
    """The places, enlarged to the map's former size. Seas are cut short a little way from the land."""
    shapes, geometry = _shapes(part), _geometry(part)
    dry = union([shapes[id_] for id_, place in part.places.items() if not place.sea] or list(shapes.values()))
    view: Shape = dry.envelope.buffer(dry.envelope.length / 50, join_style="mitre")
    for shape in shapes.values():
        if (shape & view).area < min(shape.area, view.area / 200) / 2:
            view = (view | shape).envelope
    view &= frame_of(geometry)
    left, top, right, bottom = view.bounds
    zoom = max(geometry.width, geometry.height) / max(right - left, bottom - top)

    def moved(shape: Shape) -> Shape:
        return union([affine_transform(shape & view, [zoom, 0, 0, zoom, -left * zoom, -top * zoom])])

    def at(point: Point) -> Point:
        return round((point[0] - left) * zoom, 1), round((point[1] - top) * zoom, 1)

    cut = {id_: moved(shape) for id_, shape in shapes.items()}
    cropped = Geometry(
        width=round((right - left) * zoom, 1),
        height=round((bottom - top) * zoom, 1),
        outlines={
            id_: Outline(path_data(cut[id_]), at(each.centre), round(each.radius * zoom, 1))
            for id_, each in geometry.outlines.items()
            if view.covers(shapes[id_])
        },
        credit=geometry.credit,
        crossings=tuple(
            each.but(line=(at(each.line[0]), at(each.line[1])))
            for each in geometry.crossings
            if view.covers(sh.MultiPoint(each.line))
        ),
        captions=tuple(
            each.but(centre=at(each.centre), radius=round(each.radius * zoom, 1))
            for each in geometry.captions
            if view.covers(sh.Point(each.centre).buffer(each.radius / 2))
        ),
    )
    return drawn(part.but(geometry=cropped), cut, moved(shape_of(geometry.land)))
