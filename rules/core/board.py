"""A map as the rules see it: places, who borders whom, and the factions that start there."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from rules.core.geometry import Geometry
from rules.core.names import Names
from rules.core.records import Record

MAP_FORMAT = 1
Node = TypeVar("Node")


class Place(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    names: Mapping[str, str] = {}  # by language
    neighbours: tuple[str, ...] = ()  # by land, sea and link
    sea: bool = False
    owner: str | None = None
    capital: bool = False
    overseas: bool = False
    region: str | None = None


class Banner(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a faction or a region is named and coloured."""

    names: Mapping[str, str] = {}
    colour: str = "#b9b2a2"
    tag: str = ""  # two or three letters on its counters, so that colour never stands alone
    aliases: tuple[str, ...] = ()
    bonus: int | None = None  # what a region pays its holder, in a game that pays for regions


class MapFile(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The stored form of a map; `docs/files.md` describes it."""

    format: int
    id: str
    version: int
    places: Mapping[str, Place]
    factions: Mapping[str, Banner] = {}
    regions: Mapping[str, Banner] = {}
    links: tuple[tuple[str, str], ...] = ()  # straits, corridors and passages
    geometry: Geometry | None = None

    @property
    def picture(self) -> str:
        """The digest of the picture underneath, if there is one."""
        return self.geometry.picture if self.geometry else ""


class Board:
    """A map file with its indexes. Boards are shared and never changed."""

    def __init__(self, file: MapFile) -> None:
        self.file = file
        self.places = file.places
        self.factions = file.factions
        self.regions = file.regions
        self.seas = frozenset(id_ for id_, place in file.places.items() if place.sea)
        self.provinces = tuple(id_ for id_ in file.places if id_ not in self.seas)
        self.neighbours = {id_: place.neighbours for id_, place in file.places.items()}
        self.land_neighbours = self._neighbours_where(sea=False)
        self.sea_neighbours = self._neighbours_where(sea=True)
        self._steps: dict[str, Mapping[str, int]] = {}

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Board) and self.file == other.file)

    def __hash__(self) -> int:
        return hash((self.file.id, self.file.version))

    def __repr__(self) -> str:
        return f"Board({self.file.id}, version {self.file.version})"

    def _neighbours_where(self, *, sea: bool) -> dict[str, tuple[str, ...]]:
        return {
            id_: tuple(other for other in others if (other in self.seas) is sea)
            for id_, others in self.neighbours.items()
        }

    @cached_property
    def place_names(self) -> Names:
        return Names({id_: place.names.values() for id_, place in self.places.items()})

    @cached_property
    def faction_names(self) -> Names:
        return Names({id_: (*b.names.values(), *b.aliases) for id_, b in self.factions.items()})

    def is_port(self, place: str) -> bool:
        return place not in self.seas and bool(self.sea_neighbours[place])

    def steps_from(self, place: str) -> Mapping[str, int]:
        """Fewest steps by land or sea to every place that can be reached."""
        if place not in self._steps:
            self._steps[place] = steps([place], self.neighbours)
        return self._steps[place]


def steps(
    starts: Iterable[Node],
    neighbours: Mapping[Node, Iterable[Node]],
    passable: Callable[[Node], bool] | None = None,
    limit: int | None = None,
) -> dict[Node, int]:
    """Fewest steps from any start to each place, entering only passable ones."""
    found = dict.fromkeys(starts, 0)
    queue = deque(found)
    while queue:
        place = queue.popleft()
        if found[place] == limit:
            break
        for other in neighbours[place]:
            if other not in found and (passable is None or passable(other)):
                found[other] = found[place] + 1
                queue.append(other)
    return found
