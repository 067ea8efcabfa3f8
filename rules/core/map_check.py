"""Everything that can be wrong with a map file, each fault in a line that names it."""

import re
from collections.abc import Iterable, Iterator, Mapping

from rules.core.board import MAP_FORMAT, Banner, MapFile, Place, steps
from rules.core.geometry import Geometry, Outline, Point
from rules.core.names import key
from rules.core.phrases import at, say
from rules.core.words import N_

MAX_PLACES, MAX_FACTIONS, MAX_BORDERS = 1000, 100, 10_000
MAX_NAME = 60
MAX_CREDIT = MAX_CAPTIONS = 200
MAX_BONUS = 9999
MAX_CELLS = 500
MAX_SIDE = 100_000
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_DIGEST = re.compile(r"[0-9a-f]{64}")
_PATH = re.compile(r"\s*[Mm][-+.,0-9eE\sMmLlHhVvCcSsQqTtAaZz]*", re.ASCII)
_KINDS = {
    "map": N_("map {id}"),
    "place": N_("place {id}"),
    "faction": N_("faction {id}"),
    "region": N_("region {id}"),
    "outline": N_("outline {id}"),
    "link": N_("link {id}"),
    "crossing": N_("crossing {id}"),
}
_NO_SUCH = {"place": say("there is no such place"), "region": say("there is no such region")}
_BAD_NAME = say("a name is one line of words, at most {longest} characters long", longest=MAX_NAME)
NOT_A_MAP = say("a map file is a mapping with the keys format, id, version and places")


def too_new(given: int) -> str:
    return say(
        "the map is in format {given}, and this server reads only format {own}", given=given, own=MAP_FORMAT
    )


def faults(file: MapFile) -> list[str]:
    if too_large := list(_size(file)):
        return too_large
    checks = (_ids, _borders, _reach, _names, _allegiance, _capitals, _banners, _geometry)
    return [fault for check in checks for fault in check(file)]


def malformed(file: MapFile) -> list[str]:
    """The faults that no draft has, however unfinished it is."""
    if too_large := list(past_limits(file)):
        return too_large
    named: list[Place | Banner] = [*file.places.values(), *file.factions.values(), *file.regions.values()]
    names = (name for each in named for name in each.names.values())
    if any(len(name) > MAX_NAME or not name.isprintable() for name in names):
        return [_BAD_NAME]
    return [fault for check in (_ids, _borders, _allegiance, _banners, _geometry) for fault in check(file)]


def _about(kind: str, id_: str, fault: str) -> str:
    return at(say(_KINDS[kind], id=id_), fault)


def _size(file: MapFile) -> Iterator[str]:
    if file.format != MAP_FORMAT:
        yield say("format must be {number}", number=MAP_FORMAT)
    if not file.places and not (file.geometry and file.geometry.grid):
        yield say("the map has no places")
    yield from past_limits(file)


def past_limits(file: MapFile) -> Iterator[str]:
    borders = sum(len(place.neighbours) for place in file.places.values()) // 2
    for fault, count, limit in (
        (N_("a map may have at most {limit} places"), len(file.places), MAX_PLACES),
        (N_("a map may have at most {limit} borders"), borders, MAX_BORDERS),
        (N_("a map may have at most {limit} factions"), len(file.factions), MAX_FACTIONS),
        (N_("a map may have at most {limit} regions"), len(file.regions), MAX_FACTIONS),
    ):
        if count > limit:
            yield say(fault, limit=limit)


def _ids(file: MapFile) -> Iterator[str]:
    kinds: dict[str, Iterable[str]]
    kinds = {"map": [file.id], "place": file.places, "faction": file.factions, "region": file.regions}
    for kind, ids in kinds.items():
        for id_ in ids:
            if not _ID.fullmatch(id_):
                yield _about(kind, repr(id_), say("an id is 1 to 40 small Latin letters, digits, - and _"))


def _borders(file: MapFile) -> Iterator[str]:
    neighbours = {id_: dict.fromkeys(place.neighbours) for id_, place in file.places.items()}
    for id_, others in neighbours.items():
        if len(others) < len(file.places[id_].neighbours):
            yield _about("place", id_, say("a neighbour is listed twice"))
        for other in others:
            if other == id_:
                yield _about("place", id_, say("it borders itself"))
            elif other not in neighbours:
                yield _about("place", id_, say("unknown neighbour {other}", other=other))
            elif id_ not in neighbours[other]:
                yield _about(
                    "place", id_, say("it borders {other}, but {other} does not border it", other=other)
                )
    for a, b in file.links:
        if b not in neighbours.get(a, ()):
            yield _about("link", f"{a} - {b}", say("its ends must be neighbours"))


def _reach(file: MapFile) -> Iterator[str]:
    """The largest connected part is taken to be the map."""
    neighbours = {id_: place.neighbours for id_, place in file.places.items()}
    seen: set[str] = set()
    largest: dict[str, int] = {}
    for id_ in neighbours:
        if id_ not in seen:
            part = steps([id_], neighbours, neighbours.__contains__)
            seen.update(part)
            largest = max(largest, part, key=len)
    for id_ in neighbours:
        if id_ not in largest:
            yield _about("place", id_, say("it cannot be reached from {other}", other=next(iter(largest))))


def _names(file: MapFile) -> Iterator[str]:
    yield from _spellings("place", {id_: place.names.values() for id_, place in file.places.items()})
    for kind, banners in (("faction", file.factions), ("region", file.regions)):
        yield from _spellings(kind, {id_: (*b.names.values(), *b.aliases) for id_, b in banners.items()})


def _spellings(kind: str, names: Mapping[str, Iterable[str]]) -> Iterator[str]:
    """Orders are matched by `names.key`, so two names with one key could not be told apart."""
    holders: dict[str, str] = {}
    for id_, spellings in names.items():
        for spelt, name in {key(name[:MAX_NAME]): name for name in (id_, *spellings)}.items():
            if not spelt or len(name) > MAX_NAME or not name.isprintable():
                yield _about(kind, id_, _BAD_NAME)
            elif holders.setdefault(spelt, id_) != id_:
                yield _about(
                    kind, id_, say("the name {name} is also that of {other}", name=name, other=holders[spelt])
                )


def _allegiance(file: MapFile) -> Iterator[str]:
    for id_, place in file.places.items():
        if place.owner is not None and place.owner not in file.factions:
            yield _about("place", id_, say("unknown owner {owner}", owner=place.owner))
        if place.region is not None and place.region not in file.regions:
            yield _about("place", id_, say("unknown region {region}", region=place.region))
        if place.sea and (place.owner or place.capital):
            yield _about("place", id_, say("a sea has no owner and is no capital"))


def _capitals(file: MapFile) -> Iterator[str]:
    for faction in file.factions:
        own = {id_: place for id_, place in file.places.items() if place.owner == faction}
        capitals = [id_ for id_, place in own.items() if place.capital]
        if own and len(capitals) != 1:
            yield _about(
                "faction",
                faction,
                say("it needs one capital, and has {capitals}", capitals=", ".join(capitals))
                if capitals
                else say("it needs one capital, and has none"),
            )


def _banners(file: MapFile) -> Iterator[str]:
    kinds: dict[str, Mapping[str, Banner]] = {"faction": file.factions, "region": file.regions}
    for kind, banners in kinds.items():
        holders: dict[str, str] = {}
        for id_, banner in banners.items():
            if not _COLOUR.fullmatch(banner.colour):
                yield _about(kind, id_, say('a colour is written like "#e8788a"'))
            if banner.bonus is not None and (kind != "region" or not 0 <= banner.bonus <= MAX_BONUS):
                yield _about(
                    kind, id_, say("only a region has a bonus, and it is from 0 to {most}", most=MAX_BONUS)
                )
            if len(banner.tag) > 3:
                yield _about(kind, id_, say("a tag has at most 3 letters"))
            elif banner.tag and holders.setdefault(banner.tag, id_) != id_:
                yield _about(
                    kind,
                    id_,
                    say("the tag {tag} is also that of {other}", tag=banner.tag, other=holders[banner.tag]),
                )


def _geometry(file: MapFile) -> Iterator[str]:
    if (geometry := file.geometry) is None:
        return
    if not all(100 <= side <= MAX_SIDE for side in (geometry.width, geometry.height)):
        yield at("geometry", say("width and height are from 100 to {most}", most=MAX_SIDE))
    if geometry.grid and not all(1 <= cells <= MAX_CELLS for cells in geometry.grid):
        yield at("geometry", say("a grid has from 1 to {most} columns and rows", most=MAX_CELLS))
    if len(geometry.credit) > MAX_CREDIT:
        yield at("geometry", say("the credit has at most {most} characters", most=MAX_CREDIT))
    if geometry.picture and not _DIGEST.fullmatch(geometry.picture):
        yield at("geometry", say("picture is the SHA-256 digest of a picture uploaded in the workshop"))
    captions = [name for caption in geometry.captions for name in caption.names.values()]
    if len(geometry.captions) > MAX_CAPTIONS or any(len(name) > MAX_NAME for name in captions):
        yield at(
            "geometry",
            say(
                "there are at most {most} captions, of at most {longest} characters",
                most=MAX_CAPTIONS,
                longest=MAX_NAME,
            ),
        )
    for name, path in (("land", geometry.land), ("shallows", geometry.shallows)):
        if path and not _PATH.fullmatch(path):
            yield at("geometry", say("{name} is not SVG path data", name=name))
    if not geometry.grid:
        yield from (
            _about("place", id_, say("it has no outline"))
            for id_ in file.places
            if id_ not in geometry.outlines
        )
    yield from _outlines("place", geometry, geometry.outlines, file.places)
    yield from _outlines("region", geometry, geometry.regions, file.regions)
    for a, b in (crossing.ends for crossing in geometry.crossings):
        if a not in file.places or b not in file.places[a].neighbours:
            yield _about("crossing", f"{a} - {b}", say("its ends must be neighbours"))


def _outlines(
    kind: str, geometry: Geometry, outlines: Mapping[str, Outline], known: Mapping[str, object]
) -> Iterator[str]:
    for id_, outline in outlines.items():
        if id_ not in known:
            yield _about("outline", id_, _NO_SUCH[kind])
        if not _PATH.fullmatch(outline.path):
            yield _about("outline", id_, say("its path is not SVG path data"))
        if not _on_the_map(outline.centre, geometry):
            yield _about("outline", id_, say("its centre is off the map"))
        if not 1 <= outline.radius <= MAX_SIDE:
            yield _about("outline", id_, say("its radius is from 1 to {most}", most=MAX_SIDE))


def _on_the_map(point: Point, geometry: Geometry) -> bool:
    return 0 <= point[0] <= geometry.width and 0 <= point[1] <= geometry.height
