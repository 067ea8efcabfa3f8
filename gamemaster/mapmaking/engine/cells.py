"""Places round points, for a picture that cannot be traced."""

from collections.abc import Sequence

import shapely as sh

from gamemaster.mapmaking.drafts import Made, Spot, ids_for, named, new_file, with_borders
from gamemaster.mapmaking.engine.assembly import drawn, frame_of, touching, union
from gamemaster.mapmaking.engine.paths import path_data
from gamemaster.mapmaking.engine.shapes import Shape
from rules.core.board import Place
from rules.core.geometry import Geometry, Outline
from rules.core.records import Refusal


def check_spots(spots: Sequence[Spot], ground: Shape) -> None:
    seen: dict[tuple[float, float], str] = {}
    for number, spot in enumerate(spots, 1):
        name, at = spot.name or f"#{number}", (round(spot.x), round(spot.y))
        if not ground.intersects(sh.Point(spot.x, spot.y)):
            raise Refusal("spot_outside", name=name)
        if at in seen:
            raise Refusal("spots_together", name=name, other=seen[at])
        seen[at] = name


def cells_round(points: Sequence[tuple[float, float]], ground: Shape) -> list[Shape]:
    if len(points) < 2:
        return [ground] * len(points)
    cells = sh.voronoi_polygons(sh.MultiPoint(points), extend_to=ground.envelope, ordered=True)
    return list(sh.intersection(sh.get_parts(cells), ground, grid_size=0.1))


def from_points(width: float, height: float, spots: Sequence[Spot], language: str) -> Made:
    geometry = Geometry(width, height)
    check_spots(spots, frame_of(geometry))
    at = dict(zip(ids_for(spot.name for spot in spots), spots, strict=True))
    shapes = dict(zip(at, cells_round([(s.x, s.y) for s in spots], frame_of(geometry)), strict=True))
    outlines = {
        id_: Outline(
            path_data(shapes[id_]),
            (s.x, s.y),
            max(1, round(shapes[id_].boundary.distance(sh.Point(s.x, s.y)), 1)),
        )
        for id_, s in at.items()
    }
    file = new_file({id_: Place(named(s.name, language), sea=bool(s.sea)) for id_, s in at.items()})
    file = with_borders(
        file.but(geometry=geometry.but(outlines=outlines)), touching(shapes, max(width, height) / 200)
    )
    return Made(drawn(file, shapes, union([shapes[id_] for id_, spot in at.items() if not spot.sea])))
