"""A TripleA map: shapes from `polygons.txt`, colours from `map.properties`, the rest from a game's XML."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

import numpy as np
import shapely as sh

from gamemaster.mapmaking.drafts import Made, ids_for, named, new_file, with_borders, with_capitals
from gamemaster.mapmaking.engine.assembly import drawn, union, with_links
from gamemaster.mapmaking.engine.colours import distinct_colour
from gamemaster.mapmaking.engine.outlines import shapes_of_rings
from rules.core.board import Banner, Place
from rules.core.geometry import Geometry
from rules.core.map_check import MAX_PLACES
from rules.core.records import Refusal, cause


def from_triplea(game_name: str, read: Callable[[str], bytes], language: str) -> Made:
    try:
        game = fromstring(read(game_name))  # expat loads no outside entity, and limits those inside
    except (ParseError, ValueError, LookupError) as error:
        raise Refusal("damaged_xml", name=game_name, error=str(error)) from error
    water = {t.get("name", ""): t.get("water", "").lower() == "true" for t in game.iterfind("map/territory")}
    if len(water) > MAX_PLACES:
        raise Refusal("too_many_places", limit=MAX_PLACES)
    rings = _rings(read("polygons.txt").decode("utf-8-sig", errors="replace"))
    seas_first = {name: rings[name] for name in sorted(water, key=lambda n: not water[n]) if rings.get(name)}
    if not seas_first:
        raise Refusal("no_rows")
    shapes, size = shapes_of_rings(seas_first, {name for name in water if water[name]})
    closed = {name for name, value in _options(game, "isimpassable", "isimpassible") if value == "true"}
    playable = [name for name in water if name in shapes and name not in closed]
    ids = dict(zip(playable, ids_for(playable), strict=True))
    owners = {each.get("territory", ""): each.get("owner", "") for each in game.iter("territoryOwner")}
    owners = {name: owners[name] for name in ids if owners.get(name) and not water[name]}
    players = [name for name in dict.fromkeys(owners.values()) if not name.lower().startswith("neutral")]
    factions = dict(zip(players, ids_for(players), strict=True))
    capitals = {owner: name for name, owner in _options(game, "capital") if owners.get(name) == owner}
    places = {
        id_: Place(
            named(name.replace("_", " "), language),
            sea=water[name],
            owner=(owner := factions.get(owners.get(name, ""))),
            capital=bool(owner) and name in capitals.values(),
        )
        for name, id_ in ids.items()
    }
    banners = _banners(factions, read("map.properties").decode("latin-1"), language)
    pairs = [(ids.get(c.get("t1", ""), ""), ids.get(c.get("t2", ""), "")) for c in game.iter("connection")]
    file = with_capitals(
        with_borders(new_file(places).but(factions=banners, geometry=Geometry(*size)), pairs)
    )
    own = {id_: shapes[name] for name, id_ in ids.items()}
    file = with_links(drawn(file, own, union([shapes[name] for name in shapes if not water[name]])), own)
    left_out = {"no_outline": water.keys() - shapes.keys(), "impassable": closed & shapes.keys()}
    return Made(file, tuple(cause(code, names=", ".join(sorted(n))) for code, n in left_out.items() if n))


def _rings(text: str) -> dict[str, list[sh.Polygon]]:
    """A line is a name, and then polygons written as `< (x,y) (x,y) >`."""
    found: dict[str, list[sh.Polygon]] = {}
    for line in text.splitlines():
        name, *parts = line.split("<")
        rings = (re.findall(r"\( *(-?\d{1,5}) *, *(-?\d{1,5}) *\)", part) for part in parts)
        found[name.strip()] = [sh.Polygon(np.array(ring, float)) for ring in rings if len(ring) > 2]
    return found


def _options(game: Element, *names: str) -> Iterator[tuple[str, str]]:
    """Each territory with such an option, and its value. Older games spell it attatchment."""
    for attachment in (*game.iter("attachment"), *game.iter("attatchment")):
        territory = attachment.get("attachTo") or attachment.get("attatchTo") or ""
        for option in attachment.iter("option"):
            if option.get("name", "").lower() in names:
                yield territory, option.get("value", "")


def _banners(factions: dict[str, str], properties: str, language: str) -> dict[str, Banner]:
    colours = dict(re.findall(r"(?m)^color\.(\S+?) *= *([0-9a-fA-F]{6})\b", properties))
    return {
        id_: Banner(
            named(name.replace("_", " "), language),
            f"#{colours[name].lower()}" if name in colours else distinct_colour(number),
        )
        for number, (name, id_) in enumerate(factions.items())
    }
