"""What to draw on a map, and the measures that every game has."""

from collections.abc import Mapping
from typing import Literal

from rules.core.records import Number, Record

CounterShape = Literal[
    "infantry", "cavalry", "hq", "fleet", "command", "army", "money",
    "artillery", "armour", "engineers", "mountain", "guards",
]  # fmt: skip
MarkShape = Literal[
    "capital", "walls", "rebel", "plague", "countdown", "factory", "battle", "fire", "incident"
]
ArrowKind = Literal["attack", "support", "move", "transport", "retreat", "defend", "bombard"]


class Counter(Record, frozen=True):
    place: str
    faction: str
    shape: CounterShape
    text: str  # a few characters
    title: str  # the whole story, on hover and for screen readers
    faded: bool = False  # such as spent money or a garrison
    minor: bool = False  # a sum of money that is left out where its place has no room


class Mark(Record, frozen=True):
    place: str
    shape: MarkShape
    title: str
    text: str = ""


class Arrow(Record, frozen=True):
    """`defend` runs from the province toward the direction held; with one place it is all round."""

    kind: ArrowKind
    faction: str
    path: tuple[str, ...]
    failed: bool = False
    text: str = ""


class Patch(Record, frozen=True):
    """A shape that the map's geometry does not have, for games whose players draw the land."""

    path: str  # SVG path data in the map's units
    fill: str = "none"
    stroke: str = "none"
    title: str = ""


class Scene(Record, frozen=True):
    owners: Mapping[str, str | None] = {}
    counters: tuple[Counter, ...] = ()
    marks: tuple[Mark, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    patches: tuple[Patch, ...] = ()

    def __add__(self, other: "Scene") -> "Scene":
        return Scene(
            {**self.owners, **other.owners},
            self.counters + other.counters,
            self.marks + other.marks,
            self.arrows + other.arrows,
            self.patches + other.patches,
        )

    def under(self, trace: "Scene") -> "Scene":
        """A battle that is still to be fought is in both, and is drawn once."""
        traced = {(mark.place, mark.shape) for mark in trace.marks}
        marks = tuple(mark for mark in self.marks if (mark.place, mark.shape) not in traced)
        arrows = tuple(arrow for arrow in self.arrows if arrow not in trace.arrows)
        return self.but(marks=marks, arrows=arrows) + trace


class Standing(Record, frozen=True):
    faction: str
    points: Number
    land: int
    money: Number
    strength: Number
    suzerain: str | None = None  # who may set its war aims
    hidden: tuple[str, ...] = ()  # the measures that the viewer may not know, which are given as 0
