"""The builder's input: named places, each with a few sites in longitude and latitude."""

from collections.abc import Mapping
from typing import Any

from rules.core.geometry import Point
from rules.core.records import Record

Id = str | int  # numbered provinces are written without quotes


class Lens(Record, frozen=True, forbid_unknown_fields=True):
    at: Point
    zoom: float | Point
    radius: float


class Projection(Record, frozen=True, forbid_unknown_fields=True):
    width: int
    frame: tuple[Point, ...]
    aspect: float = 1
    lenses: tuple[Lens, ...] = ()


class Group(Record, frozen=True, forbid_unknown_fields=True):
    """A nation or a region."""

    id: str
    names: Mapping[str, str]
    colour: str
    tag: str = ""
    aliases: tuple[str, ...] = ()
    provinces: int | None = None  # how many the rulebook gives it
    fleet: bool = False


class Area(Record, frozen=True, forbid_unknown_fields=True):
    """A province, a sea or a filler."""

    id: Id
    sites: tuple[Point, ...]
    names: Mapping[str, str] = {}
    owner: str | None = None
    region: str | None = None
    capital: bool = False
    overseas: bool = False
    inland: bool = False
    water: bool = False


class Link(Record, frozen=True, forbid_unknown_fields=True):
    ends: tuple[Id, Id]
    name: str = ""
    line: tuple[Point, Point] | None = None


class Checks(Record, frozen=True, forbid_unknown_fields=True):
    counts: Mapping[str, tuple[int, int]] = {}
    rebels: int | None = None
    min_radius: float = 0
    min_colour_gap: float = 0
    adjacent: tuple[tuple[Id, Id], ...] = ()
    neighbours: Mapping[Any, int] = {}
    ports: tuple[Id, ...] = ()
    blocks: tuple[tuple[Id, ...], ...] = ()
    places: Mapping[Any, Mapping[str, Any]] = {}


class Gazetteer(Record, frozen=True, forbid_unknown_fields=True):
    id: str
    projection: Projection
    provinces: tuple[Area, ...]
    version: int = 1
    landings: bool = False
    min_border: float = 6
    min_island: float = 60
    ripple: float = 1.2
    label_size: float = 15
    nations: tuple[Group, ...] = ()
    regions: tuple[Group, ...] = ()
    seas: tuple[Area, ...] = ()
    fillers: tuple[Area, ...] = ()
    links: tuple[Link, ...] = ()
    checks: Checks = Checks()

    @property
    def played(self) -> tuple[Area, ...]:
        return self.provinces + self.seas
