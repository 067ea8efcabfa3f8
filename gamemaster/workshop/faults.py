"""What keeps a draft from being played, in the GM's language and with the places to show on the map."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from gamemaster.language import active_language
from gamemaster.workshop.finishing import readable
from rules.core import map_check
from rules.core.board import Banner, MapFile, Place, steps
from rules.core.names import key
from rules.core.phrases import in_language


class Fault(NamedTuple):
    text: str
    places: tuple[str, ...] = ()
    tool: str = ""  # the editor's tool that mends it


def faults_of(file: MapFile) -> list[Fault]:
    """None means that a game would accept the map: a rare fault comes in the words of its own check."""
    found = [fault for check in (_unnamed, _namesakes, _cut_off, _factions) for fault in check(file)]
    return found or [Fault(in_language(text, get_language())) for text in map_check.faults(readable(file))]


def name_of(named: Place | Banner) -> str:
    names = named.names
    return names.get(active_language()) or names.get("en") or next(iter(names.values()), "")


def _unnamed(file: MapFile) -> Iterator[Fault]:
    if not file.places:
        yield Fault(_("The map has no areas yet."), tool="point")
    if unnamed := tuple(id_ for id_, place in file.places.items() if not place.names):
        text = ngettext("%(n)s area has no name.", "%(n)s areas have no name.", len(unnamed))
        yield Fault(text % {"n": len(unnamed)}, unnamed, "name")


def _shared_names(named: Mapping[str, Place | Banner]) -> dict[tuple[str, ...], str]:
    """A name, by the ids of all who have it."""
    holders: dict[str, dict[str, str]] = {}
    for id_, each in named.items():
        for name in each.names.values():
            holders.setdefault(key(name), {})[id_] = name
    return {tuple(ids): next(iter(ids.values())) for ids in holders.values() if len(ids) > 1}


def _namesakes(file: MapFile) -> Iterator[Fault]:
    for ids, name in _shared_names(file.places).items():
        text = _("Several areas are called %(name)s. Rename one, or merge them.")
        yield Fault(text % {"name": name}, ids, "name")
    for tool, banners in (("faction", file.factions), ("region", file.regions)):
        for name in _shared_names(banners).values():
            yield Fault(_("The name %(name)s is used twice.") % {"name": name}, tool=tool)


def _cut_off(file: MapFile) -> Iterator[Fault]:
    """The largest connected part is taken to be the map."""
    neighbours = {id_: place.neighbours for id_, place in file.places.items()}
    parts, seen = [], set[str]()
    for id_ in neighbours:
        if id_ not in seen:
            parts.append(tuple(steps([id_], neighbours, neighbours.__contains__)))
            seen.update(parts[-1])
    for part in sorted(parts, key=len, reverse=True)[1:]:
        name = next(filter(None, (name_of(file.places[id_]) for id_ in part)), _("An area without a name"))
        text = _("%(name)s is cut off from the rest. Add a border or a strait, or put it out of play.")
        yield Fault(text % {"name": name}, part, "border")


def _factions(file: MapFile) -> Iterator[Fault]:
    if len(file.factions) < 2:
        yield Fault(_("A game needs at least two factions."), tool="faction")
    for faction, banner in file.factions.items():
        own = tuple(id_ for id_, place in file.places.items() if place.owner == faction)
        if own and sum(file.places[id_].capital for id_ in own) != 1:
            yield Fault(_("%(name)s needs one capital.") % {"name": name_of(banner)}, own, "capital")
