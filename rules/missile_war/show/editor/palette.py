"""What the editor offers under a design's government: inks to paint with, and options to take."""

from collections.abc import Iterator
from typing import Any, Literal

from rules.core.records import Record
from rules.core.words import Words
from rules.missile_war.model.buildings import BUILDINGS, ROLES, Kind
from rules.missile_war.model.country import Country
from rules.missile_war.model.governments import GOVERNMENTS, Government, Policy
from rules.missile_war.model.position import OPEN_LAND, PROVINCE_LETTERS
from rules.missile_war.show import drawing
from rules.missile_war.show.editor.edits import ERASER, LAND, SEA_ROUTE, WATER
from rules.missile_war.show.glyphs import GLYPHS

_WAVES = "m2 8q2-3 4 0t4 0t4 0t4 0v2q-2 3-4 0t-4 0t-4 0t-4 0z"
_HILLS = "m2 15l5-9l4 6l3-4l4 7z"
_CROSS = "m4 6l2-2l4 4l4-4l2 2l-4 4l4 4l-2 2l-4-4l-4 4l-2-2l4-4z"
_LANE = "m2 9h3v3h-3zm6.5 0h3v3h-3zm6.5 0h3v3h-3z"


class Ink(Record, frozen=True):
    id: str
    name: str
    help: str
    colour: str
    picture: str = ""  # without one, the ink is shown by its id
    price: str = ""
    # A wide ink follows the size of the brush. One that joins is drawn from one cell to another.
    nib: Literal["wide", "fine", "joins"] = "fine"


class Choice(Record, frozen=True):
    id: str
    name: str
    price: str
    help: str
    taken: bool


def offered(country: Country, words: Words) -> dict[str, Any]:
    design = country.design
    options = GOVERNMENTS[design.government].options if design.government else {}
    return {
        "inks": {
            "ground": _ground(words),
            "objects": list(_objects(country, words)),
            "provinces": list(_provinces(country, words)),
        },
        "governments": [_choice(id_, g, id_ == design.government, words) for id_, g in GOVERNMENTS.items()],
        "options": [_choice(id_, option, id_ in design.options, words) for id_, option in options.items()],
    }


def _choice(id_: str, policy: Government | Policy, taken: bool, words: Words) -> Choice:
    if isinstance(policy, Policy) and policy.research:
        price = words("{points} research", points=policy.research)
    else:
        price = words("{points} SP", points=policy.price) if policy.price else ""
    return Choice(id_, words(policy.name), price, words(policy.rule), taken)


def _ground(words: Words) -> list[Ink]:
    return [
        Ink(LAND, words("Land"), words("Raises land from the sea."), "#8d8055", _HILLS, nib="wide"),
        Ink(WATER, words("Sea"), words("Sinks land, and what stands on it."), "#3f7ea6", _WAVES, nib="wide"),
        Ink(
            ERASER,
            words("Eraser"),
            words("Removes objects, and leaves the land."),
            "#77706a",
            _CROSS,
            nib="wide",
        ),
    ]


def _objects(country: Country, words: Words) -> Iterator[Ink]:
    law = country.law
    for role in law.roles:
        yield Ink(role, words(ROLES[role].name), words(ROLES[role].rule), *GLYPHS[role])
    for kind in (kind for kind in Kind if kind in law.allowed):
        building, price = BUILDINGS[kind], words.number(law.prices[kind])
        yield Ink(kind, words(building.name), words(building.rule), *GLYPHS[kind], price=price)
    how = words("Pick one port and then another, at most {most} cells away by sea.", most=law.sea_route)
    yield Ink(SEA_ROUTE, words("Sea route"), how, "#2f7fc0", _LANE, words.number(0), "joins")


def _provinces(country: Country, words: Words) -> Iterator[Ink]:
    """Those that are drawn, and one more."""
    if country.law.province_cells is None:
        return
    low, high = country.law.province_cells
    how = words("Joined land around a city: {low} to {high} cells.", low=low, high=high)
    unused = [letter for letter in PROVINCE_LETTERS if letter not in country.provinces]
    for letter in sorted([*country.provinces, *unused[:1]]):
        title = drawing.province_title(country, letter, words)
        yield Ink(letter, title, how, drawing.province_colour(letter), nib="wide")
    free = words("Takes land out of its province, so that a colony can hold it.")
    yield Ink(OPEN_LAND, words("No province"), free, drawing.LAND, nib="wide")
