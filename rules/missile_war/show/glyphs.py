"""How each object looks: a tile of one colour, and a little picture in relative SVG path data on 20 x 20."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.missile_war.model.buildings import Kind, Role


class Glyph(NamedTuple):
    tile: str
    picture: str


_HOMES, _WORKS, _ARMS, _FOOD, _STATE, _SEA = "#4b4457", "#8a5a2b", "#a32a20", "#3c7032", "#6a3f9c", "#1f5f8f"
_TOWERS = "m3 17v-9h4v3h1v-8h5v6h1v-2h3v10z"
_FACTORY = "m3 16v-8l4 3v-3l4 3v-3l3 2v-7h3v13z"
_ROCKET = "m10 2l3 5v6l3 4h-12l3-4v-6z"
_ANCHOR = "m9 3h2v2h3v2h-3v8q3-1 4-4h2q-1 6-7 7q-6-1-7-7h2q1 3 4 4v-8h-3v-2h3z"
_FLASK = "m7 3h6v2h-1v3l5 9h-14l5-9v-3h-1z"
_FORT = "m3 16v-11h3v3h2.5v-3h3v3h2.5v-3h3v11h-5v-4h-4v4z"

GLYPHS: Mapping[str, Glyph] = {
    Role.CAPITAL: Glyph(
        "#8f6a00", "m10 2l2.2 5.4l5.8 .4l-4.4 3.7l1.4 5.6l-5-3.1l-5 3.1l1.4-5.6l-4.4-3.7l5.8-.4z"
    ),
    Role.BREAKAWAY: Glyph(_STATE, "m4 3h2v14h-2zm3 0h10l-3 3.5l3 3.5h-10z"),
    Role.SELF_FED: Glyph(_FOOD, "m3 10l2-2l3 3l7-7l2 2l-9 9z"),
    Kind.CITY: Glyph(_HOMES, _TOWERS),
    Kind.FACTORY: Glyph(_WORKS, _FACTORY),
    Kind.VILLAGE: Glyph(_FOOD, "m10 3l8 7h-2v7h-4v-5h-4v5h-4v-7h-2z"),
    Kind.STATION: Glyph(_ARMS, _ROCKET),
    Kind.DEFENCE: Glyph("#1c6b6b", "m10 2l7 3q0 9-7 13q-7-4-7-13z"),
    Kind.PORT: Glyph(_SEA, _ANCHOR),
    Kind.BUNKER: Glyph("#33373b", "m2 15a8 9 0 0 1 16 0zm4-5v2h8v-2z"),
    Kind.COLONY: Glyph("#a04a78", "m4 2h2v16h-2zm3 1l11 4l-11 4z"),
    Kind.SLAVES: Glyph("#5c4632", "m3 4h2v12h-2zm4 0h2v12h-2zm4 0h2v12h-2zm4 0h2v12h-2z"),
    Kind.ROAD: Glyph("#6b5b45", "m2 9h4v2h-4zm6 0h4v2h-4zm6 0h4v2h-4z"),
    Kind.BRIDGE: Glyph("#7a4a1d", "m2 6h16v9h-3a5 6 0 0 0-10 0h-3z"),
    Kind.HQ: Glyph(_STATE, "m4 3h3v5.5h6v-5.5h3v14h-3v-5.5h-6v5.5h-3z"),
    Kind.PARLIAMENT: Glyph(_STATE, "m10 2l8 5h-16zm-6 6h2v6h-2zm5 0h2v6h-2zm5 0h2v6h-2zm-12 7h16v2h-16z"),
    Kind.CLUB: Glyph(_STATE, "m2 9a8 3 0 0 1 16 0a8 3 0 0 1-16 0zm3 4h2v4h-2zm8 0h2v4h-2z"),
    Kind.CHURCH: Glyph(_STATE, "m8.5 2h3v4h4v3h-4v9h-3v-9h-4v-3h4z"),
    Kind.FOOD_PLANT: Glyph(_FOOD, "m2 9h16a8 8 0 0 1-16 0zm4-6h2v4h-2zm6 0h2v4h-2z"),
    Kind.DISTRICT: Glyph(_HOMES, "m11 2l-7 9h5l-1 7l8-10h-5z"),
    Kind.ROBOTS: Glyph(_WORKS, "m9 2h2v3h5v12h-12v-12h5zm-3 6v3h3v-3zm5 0v3h3v-3zm-4 5v2h6v-2z"),
    Kind.WATER_CITY: Glyph(_SEA, "m4 13v-7h4v-3h4v5h4v5zm-2 2q2-2 4 0t4 0t4 0t4 0v2h-16z"),
    Kind.QUARTER: Glyph("#5c4632", "m4 9h2v-2a4 4 0 0 1 8 0v2h2v8h-12zm4 0h4v-2a2 2 0 0 0-4 0z"),
    Kind.MILITARY_TOWN: Glyph("#55602b", _FORT),
    Kind.BARRACKS: Glyph("#55602b", "m10 3l8 14h-6l-2-5l-2 5h-6z"),
    Kind.MILITARY_FACTORY: Glyph("#55602b", _FACTORY),
    Kind.MILITARY_PORT: Glyph("#55602b", _ANCHOR),
    Kind.SEA_STATION: Glyph(_SEA, _ROCKET),
    Kind.SCIENCE_CENTRE: Glyph(_HOMES, "m10 4l9 4l-9 4l-9-4zm-5 7.5l5 2.2l5-2.2v3.5q-5 3-10 0z"),
    Kind.LABORATORY: Glyph(_STATE, _FLASK),
    Kind.SECRET_LABORATORY: Glyph("#33373b", _FLASK),
}
