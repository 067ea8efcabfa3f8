"""A draft is a map file that may have faults and unnamed places."""

import re
from collections.abc import Container, Iterable, Mapping
from itertools import count

from anyascii import anyascii

from rules.core.board import MAP_FORMAT, MapFile, Place
from rules.core.names import key
from rules.core.records import Cause, Record

MAX_UPLOAD = 20 * 1024 * 1024
MAX_PIXELS = 40_000_000
MAX_UNPACKED = 200 * 1024 * 1024
MAX_FILES = 20_000
MIN_SIDE = 100
Pair = tuple[str, str]


class Spot(Record, frozen=True):
    """A named point: in a picture's pixels, or in degrees east and north."""

    name: str
    x: float
    y: float
    sea: bool | None = False  # None leaves it to the picture's colours


class Picture(Record, frozen=True):
    data: bytes
    content_type: str
    width: int
    height: int


class Draft(Record, frozen=True):
    file: MapFile
    notes: tuple[str, ...] = ()  # what was guessed, mended or left out
    failed: bool = False  # the picture has no areas that can be traced
    picture: Picture | None = None  # to be stretched over the geometry's width and height


class Made(Record, frozen=True):
    """A draft whose notes are not worded yet."""

    file: MapFile
    notes: tuple[Cause, ...] = ()
    failed: bool = False
    picture: Picture | None = None


def new_file(places: Mapping[str, Place]) -> MapFile:
    return MapFile(MAP_FORMAT, "own", 1, places)


def free_id(taken: Container[str], prefix: str = "a") -> str:
    return next(id_ for number in count(1) if (id_ := f"{prefix}{number}") not in taken)


def ids_for(names: Iterable[str]) -> list[str]:
    """An id for each name. Orders may name a place by its id, so no two ids are spelt alike."""
    ids: dict[str, str] = {}
    for name in names:
        stem = re.sub(r"[^a-z0-9]+", "-", anyascii(name).lower()).strip("-")[:34].strip("-")
        tries = (f"{stem}-{n}" if stem else f"a{n}" for n in count(2 if stem else 1))
        id_ = stem if stem and key(stem) not in ids else next(each for each in tries if key(each) not in ids)
        ids[key(id_)] = id_
    return list(ids.values())


def named(name: str, language: str) -> dict[str, str]:
    return {language: name} if name else {}


def borders(file: MapFile) -> set[Pair]:
    return {(a, b) for a, place in file.places.items() for b in place.neighbours}


def with_borders(file: MapFile, pairs: Iterable[Pair]) -> MapFile:
    """These borders alone, from both sides. Links that are no longer borders go."""
    found: dict[str, set[str]] = {id_: set() for id_ in file.places}
    for a, b in pairs:
        if a != b and a in found and b in found:
            found[a].add(b)
            found[b].add(a)
    places = {id_: place.but(neighbours=tuple(sorted(found[id_]))) for id_, place in file.places.items()}
    links = {frozenset((a, b)): (a, b) for a, b in file.links if b in found.get(a, ())}
    geometry = file.geometry and file.geometry.but(
        crossings=tuple(c for c in file.geometry.crossings if c.ends[1] in found.get(c.ends[0], ()))
    )
    return file.but(places=places, links=tuple(links.values()), geometry=geometry)


def only(file: MapFile, keep: Container[str]) -> MapFile:
    """Without the other places, whose land stays on the map, out of play."""
    geometry = file.geometry and file.geometry.but(
        outlines={id_: outline for id_, outline in file.geometry.outlines.items() if id_ in keep}
    )
    places = {id_: place for id_, place in file.places.items() if id_ in keep}
    return with_borders(file.but(places=places, geometry=geometry), borders(file))


def with_capitals(file: MapFile) -> MapFile:
    """A faction with land and no capital gets the home province that borders most of its others."""
    places = dict(file.places)
    for faction in file.factions:
        own = {id_: place for id_, place in places.items() if place.owner == faction}
        if own and not any(place.capital for place in own.values()):
            ranks = {i: (not p.overseas, len(own.keys() & p.neighbours)) for i, p in own.items()}
            best = max(ranks, key=ranks.__getitem__)
            places[best] = own[best].but(capital=True, overseas=False)
    return file.but(places=places)


def with_ids_from_names(file: MapFile) -> MapFile:
    """Places and factions with ids that people can read, such as `east-thrace` for `a17`."""

    def renamed(names: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
        firsts = (each.get("en") or next(iter(each.values()), id_) for id_, each in names.items())
        return dict(zip(names, ids_for(firsts), strict=True))

    new = renamed({id_: place.names for id_, place in file.places.items()})
    owners = renamed({id_: banner.names for id_, banner in file.factions.items()})
    places = {
        new[id_]: place.but(
            neighbours=tuple(sorted(new.get(other, other) for other in place.neighbours)),
            owner=place.owner and owners.get(place.owner, place.owner),
        )
        for id_, place in file.places.items()
    }

    def ends(pair: Pair) -> Pair:
        return new.get(pair[0], pair[0]), new.get(pair[1], pair[1])

    geometry = file.geometry and file.geometry.but(
        outlines={new.get(id_, id_): outline for id_, outline in file.geometry.outlines.items()},
        crossings=tuple(crossing.but(ends=ends(crossing.ends)) for crossing in file.geometry.crossings),
    )
    factions = {owners[id_]: banner for id_, banner in file.factions.items()}
    return file.but(places=places, factions=factions, links=tuple(map(ends, file.links)), geometry=geometry)
