"""Loading maps: those bundled with a ruleset, and those written inline in a case."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import msgspec

from rules.core.board import MAP_FORMAT, Banner, Board, MapFile, Place
from rules.core.records import FileError, Record

_COLOURS = ("#e8788a", "#6f9fe0", "#e9b44c", "#6fbf73", "#b48ad0", "#4fb3a5", "#ee7f5b", "#9aa4b0")


@cache
def bundled(package: str, version: int = 1) -> Board:
    """Every released version ships for good: `map.json`, then `map-2.json` and so on."""
    name = "map.json" if version == 1 else f"map-{version}.json"
    path = Path(__file__).parents[1] / package / "data" / name
    if not path.exists():
        raise FileError(f"this program has no version {version} of the map of {package}")
    return Board(msgspec.json.decode(path.read_bytes(), type=MapFile))


class InlineMap(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    borders: Mapping[str, tuple[str, ...]] = {}  # either way round
    seas: Mapping[str, tuple[str, ...]] = {}  # each sea's coasts and neighbouring seas
    corridors: tuple[tuple[str, str], ...] = ()
    names: Mapping[str, str] = {}
    regions: Mapping[str, tuple[str, ...]] = {}


def inline(spec: InlineMap, factions: Iterable[str], known: Mapping[str, Banner]) -> Board:
    """Factions keep the names and colours that they have in `known`."""
    lists = [*spec.borders.items(), *spec.seas.items()]
    neighbours: dict[str, set[str]] = {place: set() for place, _ in lists}
    for a, b in [*((a, b) for a, others in lists for b in others), *spec.corridors]:
        neighbours.setdefault(a, set()).update({b} - {a})
        neighbours.setdefault(b, set()).update({a} - {b})
    region_of = {place: region for region, members in spec.regions.items() for place in members}
    places = {
        id_: Place(
            names={"en": spec.names.get(id_, _title(id_))},
            neighbours=tuple(sorted(others)),
            sea=id_ in spec.seas,
            region=region_of.get(id_),
        )
        for id_, others in sorted(neighbours.items())
    }
    banners = {
        id_: known.get(id_) or Banner({"en": _title(id_)}, _COLOURS[i % len(_COLOURS)], id_[:3].upper())
        for i, id_ in enumerate(sorted(factions))
    }
    regions = {id_: Banner({"en": _title(id_)}) for id_ in spec.regions}
    return Board(MapFile(MAP_FORMAT, "inline", 1, places, banners, regions, spec.corridors))


def _title(id_: str) -> str:
    return id_.replace("-", " ").title()
