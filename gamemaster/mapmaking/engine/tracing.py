"""A draft from a picture of a map."""

from collections.abc import Sequence

import numpy as np
import shapely as sh
from PIL import Image

from gamemaster.mapmaking.drafts import (
    MIN_SIDE,
    Made,
    Spot,
    ids_for,
    named,
    new_file,
    with_borders,
    with_capitals,
)
from gamemaster.mapmaking.engine.areas import Areas, Pixel, named_areas, unnamed_areas
from gamemaster.mapmaking.engine.assembly import drawn, union
from gamemaster.mapmaking.engine.cells import check_spots, from_points
from gamemaster.mapmaking.engine.colours import hex_of, realms
from gamemaster.mapmaking.engine.outlines import shapes_of
from gamemaster.mapmaking.engine.patches import Patches, find_patches
from gamemaster.mapmaking.engine.pictures import encoded, opened
from gamemaster.mapmaking.engine.shapes import Shape, room
from rules.core.board import Banner, MapFile, Place
from rules.core.geometry import Geometry
from rules.core.map_check import MAX_PLACES, MAX_SIDE
from rules.core.records import Refusal, cause

WORKING_PIXELS = 5_000_000  # a larger picture is traced at this size
MIN_BORDER = 4  # pixels


def trace(data: bytes, spots: Sequence[Spot], language: str) -> Made:
    image = opened(data)
    if min(image.size) < MIN_SIDE or max(image.size) > MAX_SIDE:
        raise Refusal("picture_sides", least=MIN_SIDE, most=MAX_SIDE)
    check_spots(spots, sh.box(0, 0, *image.size))
    made = traced(image, spots, language)
    if made is None:
        note = cause("not_traced_points" if spots else "not_traced")
        made = from_points(*image.size, spots, language).but(failed=True, notes=(note,))
    return made.but(picture=encoded(image))


def traced(image: Image.Image, spots: Sequence[Spot], language: str) -> Made | None:
    """None if the picture is not made of plain areas."""
    scale = max(1.0, (image.width * image.height / WORKING_PIXELS) ** 0.5)
    small = image.resize((round(image.width / scale), round(image.height / scale)), Image.Resampling.BOX)
    patches = find_patches(np.asarray(small))
    if patches is None:
        return None
    points = [_pixel(spot, scale, patches) for spot in spots]
    areas, found = (
        named_areas(patches, points, with_seas=any(spot.sea for spot in spots))
        if spots
        else unnamed_areas(patches)
    )
    if not 2 <= len(found) <= MAX_PLACES or len(set(found)) < len(found):
        return None
    shapes = shapes_of(areas.labels, scale)
    if not spots:
        found = _reading_order({area: shapes[area] for area in found if area in shapes}, image.height / 8)
    wet = areas.waters()
    spots = spots or [Spot("", 0, 0, None)] * len(found)
    ids = dict(zip(found, ids_for(spot.name for spot in spots), strict=True))
    places = {
        ids[area]: Place(named(spot.name, language), sea=area in wet if spot.sea is None else spot.sea)
        for area, spot in zip(found, spots, strict=True)
    }
    file = _with_neighbours(new_file(places).but(geometry=Geometry(*image.size)), areas, ids)
    dry = [
        shape for area, shape in shapes.items() if not (places[ids[area]].sea if area in ids else area in wet)
    ]
    file = drawn(file, {ids[area]: shapes[area] for area in found if area in shapes}, union(list(dry)))
    typical = np.median(areas.size[found])
    left = sum(areas.size[area] > 0.3 * typical for area in areas.edges if area not in ids)
    return Made(file, (cause("areas_left_out", count=int(left)),) if left else ())


def _pixel(spot: Spot, scale: float, patches: Patches) -> Pixel:
    height, width = patches.labels.shape
    return min(int(spot.y / scale), height - 1), min(int(spot.x / scale), width - 1)


def _reading_order(shapes: dict[int, Shape], row_height: float) -> list[int]:
    middles = {area: room(shape) for area, shape in shapes.items()}
    return sorted(shapes, key=lambda area: (middles[area][1] // row_height, middles[area][0]))


def _with_neighbours(file: MapFile, areas: Areas, ids: dict[int, str]) -> MapFile:
    """With its borders, and with the factions that its colours suggest."""
    least = MIN_BORDER * areas.scale
    pairs = [(a, b) for a in ids for b, length in areas.edges[a].items() if b in ids and length >= least]
    places, factions = dict(file.places), {}
    provinces = [area for area, id_ in ids.items() if not places[id_].sea]
    for number, realm in enumerate(realms(provinces, areas.colours, pairs), 1):
        factions[f"f{number}"] = Banner(colour=hex_of(areas.colours[realm[0]]))
        places |= {ids[area]: places[ids[area]].but(owner=f"f{number}") for area in realm}
    file = file.but(places=places, factions=factions)
    return with_capitals(with_borders(file, [(ids[a], ids[b]) for a, b in pairs]))
