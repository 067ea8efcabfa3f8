"""The ways to a draft. Each raises a FileError, in the user's language, if it cannot make one."""

import re
from collections.abc import Collection, Sequence

from gamemaster.atlas.custom import read_draft
from gamemaster.language import active_language
from gamemaster.mapmaking import child
from gamemaster.mapmaking.banners import with_named_factions
from gamemaster.mapmaking.drafts import MIN_SIDE, Draft, Made, Spot, only, with_capitals
from gamemaster.mapmaking.edits import check_places
from gamemaster.mapmaking.kinds import is_picture, seems
from gamemaster.mapmaking.messages import refusal, worded
from gamemaster.mapmaking.spots import read_spots
from gamemaster.mapmaking.uploads import check_size
from rules.core.board import Banner, MapFile, Place
from rules.core.map_check import MAX_PLACES, MAX_SIDE
from rules.core.records import cause

__all__ = ["from_bundled", "from_file", "from_points", "from_world", "read_spots"]

_SECTION = re.compile(rb"\[ *(territories|countries) *\]", re.IGNORECASE)
_OUR_KEY = re.compile(rb'^places *:|"places"\s*:', re.MULTILINE)


def from_file(data: bytes, spots: Sequence[Spot] = (), language: str = "en") -> Draft:
    """From a picture, another game's map or one of ours. Names are taken to be in `language`."""
    check_size(data)
    _check_count(spots)
    if is_picture(data):
        return _draft(child.run("tracing:trace", Made, data, spots, language), language)
    made = None
    if data.startswith(b"PK"):
        made = child.run("archives:from_archive", Made, data, language)
    elif _SECTION.search(data):
        made = child.run("conquest:from_conquest", Made, data, language)
    elif _OUR_KEY.search(data):
        made = Made(read_draft(data))
    if made is None or not made.file.places:
        raise refusal("not_a_map", seems=seems(data))
    if spots:
        raise refusal("spots_need_picture")
    return _draft(made, language)


def from_points(width: float, height: float, spots: Sequence[Spot], language: str = "en") -> Draft:
    """Each place is the ground nearest to its point, and borders those that it touches."""
    _check_count(spots)
    if not all(MIN_SIDE <= side <= MAX_SIDE for side in (width, height)):
        raise refusal("picture_sides", least=MIN_SIDE, most=MAX_SIDE)
    return _draft(child.run("cells:from_points", Made, width, height, spots, language), language)


def from_world(
    frame: tuple[float, float, float, float], spots: Sequence[Spot], language: str = "en"
) -> Draft:
    """`frame` is west, south, east and north. It crosses the date line if its east is less than its west."""
    _check_count(spots)
    west, south, east, north = frame
    east += 360 * (east < west)
    if not (-360 <= west <= east - 1 <= west + 359 <= 720 and -60 <= south <= north - 1 <= 84):
        raise refusal("bad_frame")
    if all(spot.sea for spot in spots):
        raise refusal("no_cities")
    spots = [spot.but(x=west + (spot.x - west) % 360) for spot in spots]
    made = child.run("real_world:from_world", Made, (west, south, east, north), spots, language)
    return _draft(made, language)


def from_bundled(file: MapFile, keep_ids: Collection[str] | None = None) -> Draft:
    """A part is cropped, and loses the factions and regions that have no land in it."""
    if keep_ids is None or file.places.keys() == set(keep_ids):
        return Draft(file)
    check_places(file, keep_ids)
    if not keep_ids:
        raise refusal("no_rows")
    part = only(file, set(keep_ids))
    owners, regions = ({getattr(p, field) for p in part.places.values()} for field in ("owner", "region"))
    mended = with_capitals(
        part.but(
            factions={id_: banner for id_, banner in file.factions.items() if id_ in owners},
            regions={id_: banner for id_, banner in file.regions.items() if id_ in regions},
        )
    )
    notes = [
        cause("capital_moved", name=_name(place.owner, file.factions[place.owner]), other=_name(id_, place))
        for id_, place in mended.places.items()
        if place.owner and place.capital and not file.places[id_].capital
    ]
    if gone := [_name(id_, banner) for id_, banner in file.factions.items() if id_ not in owners]:
        notes.append(cause("left_out", names=", ".join(gone)))
    cropped = child.run("editing:crop", MapFile, mended) if mended.geometry else mended
    return Draft(cropped, tuple(map(worded, notes)))


def _name(id_: str, named: Place | Banner) -> str:
    return named.names.get(active_language()) or next(iter(named.names.values()), id_)


def _check_count(spots: Sequence[Spot]) -> None:
    if len(spots) > MAX_PLACES:
        raise refusal("too_many_places", limit=MAX_PLACES)


def _draft(made: Made, language: str) -> Draft:
    file = with_named_factions(made.file, language)
    return Draft(file, tuple(map(worded, made.notes)), made.failed, made.picture)
