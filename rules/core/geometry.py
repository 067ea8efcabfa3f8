"""How a map is drawn. The rules never look at it."""

from collections.abc import Mapping

from rules.core.records import Record

Point = tuple[float, float]


class Outline(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    path: str  # SVG path data
    centre: Point  # where counters stand and arrows end
    radius: float  # of the largest circle that fits there


class Crossing(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where a link is drawn. A link without one is drawn between its places' centres."""

    ends: tuple[str, str]
    line: tuple[Point, Point]


class Caption(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The name of something out of play."""

    names: Mapping[str, str]
    centre: Point
    radius: float


class Geometry(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    width: float
    height: float
    outlines: Mapping[str, Outline] = {}
    credit: str = ""
    land: str = ""  # SVG path data of all land, in play or not
    shallows: str = ""  # the same with a margin: filling it is far quicker than stroking every coast
    regions: Mapping[str, Outline] = {}
    crossings: tuple[Crossing, ...] = ()
    captions: tuple[Caption, ...] = ()
    grid: tuple[int, int] | None = None  # columns and rows: each cell "x,y" is a place with no outline
    picture: str = ""  # the digest of an uploaded picture, drawn underneath and as large as the map
