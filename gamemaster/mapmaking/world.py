"""What a GM sees while framing a part of the real world."""

import csv
from functools import cache
from pathlib import Path

from gamemaster.mapmaking import child
from rules.core.records import Record

CREDIT = "Made with Natural Earth and GeoNames"


class City(Record, frozen=True):
    names: dict[str, str]
    lon: float
    lat: float


@cache
def outline(detailed: bool = False) -> str:
    """SVG path data of all land, in degrees east and south."""
    return child.run("real_world:outline", str, 0.02 if detailed else 0.25)


def cities() -> list[City]:
    """Capitals first, and then the others by their population."""
    with (Path(__file__).parent / "data" / "cities.csv").open(encoding="utf-8") as file:
        return [City({"en": name}, float(lon), float(lat)) for name, lon, lat in csv.reader(file)]
