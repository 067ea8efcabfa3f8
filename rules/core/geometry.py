"""How a map is drawn. The rules never look at it."""

from collections.abc import Mapping

from rules.core.records import Record

Point = tuple[float, float]


class Outline(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    path: str  # SVG path data
    centre: Point  # where counters stand and arrows end
    radius: float  # of the largest circle that fits there


class Geometry(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    width: float
    height: float
    outlines: Mapping[str, Outline]
    credit: str = ""
