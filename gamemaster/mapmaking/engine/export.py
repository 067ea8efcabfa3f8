"""A survey as a map file."""

import shapely as sh
from shapely.affinity import scale

from gamemaster.mapmaking.engine.coast import CREDIT
from gamemaster.mapmaking.engine.gazetteer import Area, Group, Link
from gamemaster.mapmaking.engine.paths import corners_to_keep, path_data
from gamemaster.mapmaking.engine.projection import frame, project
from gamemaster.mapmaking.engine.shapes import Shape, polygons, room, weld
from gamemaster.mapmaking.engine.survey import Survey
from rules.core.board import MAP_FORMAT, Banner, MapFile, Place
from rules.core.geometry import Caption, Crossing, Geometry, Outline, Point

WIDE = 1.5  # a name over its counters is this much wider than tall


def map_file(survey: Survey) -> MapFile:
    gazetteer = survey.gazetteer
    return MapFile(
        format=MAP_FORMAT,
        id=gazetteer.id,
        version=gazetteer.version,
        places={str(area.id): _place(survey, area) for area in gazetteer.played},
        factions={nation.id: _banner(nation) for nation in gazetteer.nations},
        regions={region.id: _banner(region) for region in gazetteer.regions},
        links=tuple(_ends(link) for link in gazetteer.links),
        geometry=_geometry(survey),
    )


def _place(survey: Survey, area: Area) -> Place:
    return Place(
        names=area.names,
        neighbours=tuple(sorted(survey.neighbours[str(area.id)])),
        sea=area in survey.gazetteer.seas,
        owner=area.owner,
        capital=area.capital,
        overseas=area.overseas,
        region=area.region,
    )


def _banner(group: Group) -> Banner:
    return Banner(group.names, group.colour, group.tag, group.aliases)


def _ends(link: Link) -> tuple[str, str]:
    return str(link.ends[0]), str(link.ends[1])


def _geometry(survey: Survey) -> Geometry:
    gazetteer, regions = survey.gazetteer, _regions(survey)
    keep = corners_to_keep([*survey.shapes.values(), survey.land, *regions.values()])
    shallows = survey.land.buffer(gazetteer.label_size * 0.45).simplify(0.6)
    _, _, width, height = frame(gazetteer.projection).bounds
    return Geometry(
        width=width,
        height=height,
        outlines={
            str(area.id): Outline(path_data(survey.shapes[str(area.id)], keep), *_spot(survey, area))
            for area in gazetteer.played
        },
        credit=CREDIT,
        land=path_data(survey.land, keep),
        shallows=path_data(shallows, corners_to_keep([shallows])),
        regions={id_: Outline(path_data(shape, keep), *roomiest(shape)) for id_, shape in regions.items()},
        crossings=tuple(_crossing(survey, link) for link in gazetteer.links),
        captions=tuple(Caption(area.names, *_spot(survey, area)) for area in gazetteer.fillers if area.names),
    )


def _regions(survey: Survey) -> dict[str, Shape]:
    pieces: dict[str, list[sh.Polygon]] = {}
    for area in survey.gazetteer.provinces:
        if area.region:
            pieces.setdefault(area.region, []).extend(polygons(survey.shapes[str(area.id)]))
    return {id_: weld(parts) for id_, parts in pieces.items()}


def _spot(survey: Survey, area: Area) -> tuple[Point, float]:
    """The roomiest spot near the first site."""
    near = survey.city(area).buffer(survey.gazetteer.label_size * 9)
    return roomiest(sh.MultiPolygon(polygons(survey.shapes[str(area.id)] & near)))


def roomiest(shape: Shape) -> tuple[Point, float]:
    x, y, _ = room(scale(shape, 1 / WIDE, 1, origin=(0, 0)))
    return (round(x * WIDE, 1), round(y, 1)), round(shape.boundary.distance(sh.Point(x * WIDE, y)), 1)


def _crossing(survey: Survey, link: Link) -> Crossing:
    a, b = (survey.shapes[end].buffer(-survey.gazetteer.label_size / 5) for end in _ends(link))
    shortest = sh.get_coordinates(sh.shortest_line(a, b))
    line = project(survey.gazetteer.projection, link.line) if link.line else shortest
    (x0, y0), (x1, y1) = line.round(1).tolist()
    return Crossing(_ends(link), ((x0, y0), (x1, y1)))
