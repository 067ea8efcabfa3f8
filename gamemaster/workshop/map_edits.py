"""What the map editor may ask for. Each edit gives the new map and a label for the undo button."""

from collections.abc import Collection
from typing import Annotated, Literal

import msgspec
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from gamemaster.mapmaking import drafts, edits, make
from gamemaster.workshop import banners, points
from gamemaster.workshop.faults import name_of
from rules.core.board import MapFile, Place
from rules.core.geometry import Crossing, Point
from rules.core.map_check import MAX_PLACES, past_limits
from rules.core.phrases import in_language
from rules.core.records import FileError, Record

Places = Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=MAX_PLACES)]
Kind = Literal["faction", "region"]


class Edit(Record, frozen=True, tag_field="edit", forbid_unknown_fields=True):
    pass


class Name(Edit, frozen=True, tag="name"):
    place: str
    name: str


class Paint(Edit, frozen=True, tag="paint"):
    places: Places
    kind: Kind
    id: str | None


class Mark(Edit, frozen=True, tag="mark"):
    places: Places
    mark: Literal["sea", "capital", "overseas"]
    on: bool


class Border(Edit, frozen=True, tag="border"):
    places: tuple[str, str]
    way: Literal["border", "strait", "none"]


class Merge(Edit, frozen=True, tag="merge"):
    places: tuple[str, str]


class Split(Edit, frozen=True, tag="split"):
    place: str
    line: tuple[Point, Point]


class PutOut(Edit, frozen=True, tag="out"):
    places: Places


class Keep(Edit, frozen=True, tag="keep"):
    places: Places


class AddPoint(Edit, frozen=True, tag="point"):
    at: Point
    name: str = ""
    sea: bool = False


class Points(Edit, frozen=True, tag="points"):
    step: Literal["start", "join"]


class SetBanner(Edit, frozen=True, tag="banner"):
    kind: Kind
    id: str | None = None  # none for a new one
    name: str | None = None
    colour: Annotated[str, msgspec.Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z")] | None = None
    bonus: Annotated[int, msgspec.Meta(ge=0, le=999)] | msgspec.UnsetType | None = msgspec.UNSET


class DropBanner(Edit, frozen=True, tag="drop"):
    kind: Kind
    id: str


class Look(Edit, frozen=True, tag="look"):
    picture: bool


AnyEdit = (
    Name
    | Paint
    | Mark
    | Border
    | Merge
    | Split
    | PutOut
    | Keep
    | AddPoint
    | Points
    | SetBanner
    | DropBanner
    | Look
)


def apply(file: MapFile, edit: AnyEdit, picture: str) -> tuple[MapFile, str]:
    """`picture` is the digest of the one that the map was made from. May raise `FileError`."""
    places = (edit.place,) if isinstance(edit, Name | Split) else getattr(edit, "places", ())
    if not set(places) <= set(file.places):
        raise FileError(_("That area is no longer on the map."))
    changed, label = _edited(file, edit, picture)
    changed = drafts.with_capitals(changed)  # a faction that has lost its capital gets another
    if too_many := next(past_limits(changed), None):
        raise FileError(in_language(too_many, get_language()))
    names = ", ".join(filter(None, (name_of(changed.places.get(p) or file.places[p]) for p in places[:2])))
    return changed, f"{label}: {names}" if names and len(places) <= 2 else label


def _edited(file: MapFile, edit: AnyEdit, picture: str) -> tuple[MapFile, str]:
    assert file.geometry
    match edit:
        case Name():
            return _with(file, {edit.place: file.places[edit.place].but(names=banners.names(edit.name))}), _(
                "Name"
            )
        case Paint():
            return _painted(file, edit), _("Faction") if edit.kind == "faction" else _("Region")
        case Mark():
            labels = {"sea": _("Land or sea"), "capital": _("Capital"), "overseas": _("Overseas")}
            return _marked(file, edit), labels[edit.mark]
        case Border():
            return _bordered(file, edit), _("Strait") if edit.way == "strait" else _("Border")
        case Merge():
            return _merged(file, *edit.places), _("Merge")
        case Split():
            return edits.split(file, edit.place, list(edit.line)), _("Split")
        case PutOut():
            return _without(file, edit.places), _("Out of play")
        case Keep() if picture:  # a cropped map would no longer lie on its picture
            return _without(file, file.places.keys() - set(edit.places)), _("Keep a part")
        case Keep():
            return _cropped(file, edit.places), _("Keep a part")
        case AddPoint():
            return points.added(file, edit.at, Place(banners.names(edit.name), sea=edit.sea)), _(
                "Add a point"
            )
        case Points(step="start"):
            return points.cleared(file, picture), _("Start again with points")
        case Points():
            return points.joined(file), _("Join near points")
        case SetBanner():
            changed = banners.changed(file, edit.kind, edit.id, edit.name, edit.colour, edit.bonus)
            return changed, _("Faction") if edit.kind == "faction" else _("Region")
        case DropBanner():
            return banners.dropped(file, edit.kind, edit.id), _("Remove")
        case Look():
            return file.but(geometry=file.geometry.but(picture=picture if edit.picture else "")), _("Look")


def _with(file: MapFile, places: dict[str, Place]) -> MapFile:
    return file.but(places={**file.places, **places})


def _without(file: MapFile, gone: Collection[str]) -> MapFile:
    rest = drafts.only(file, file.places.keys() - gone)
    return edits.redraw(rest) if any(file.places[id_].region for id_ in gone) else rest


def _cropped(file: MapFile, kept: Collection[str]) -> MapFile:
    """Factions that never had land stay: they are the players of a game in which land is dealt."""
    part, landed = make.from_bundled(file, kept).file, {place.owner for place in file.places.values()}
    return part.but(
        factions={i: b for i, b in file.factions.items() if i in part.factions or i not in landed}
    )


def _painted(file: MapFile, edit: Paint) -> MapFile:
    if edit.id is not None:
        banners.find(file, edit.kind, edit.id)
    land = {id_: file.places[id_] for id_ in edit.places if not file.places[id_].sea}
    if edit.kind == "region":
        return edits.redraw(_with(file, {id_: place.but(region=edit.id) for id_, place in land.items()}))
    taken = {id_: p.but(owner=edit.id, capital=False) for id_, p in land.items() if p.owner != edit.id}
    return _with(file, taken)


def _marked(file: MapFile, edit: Mark) -> MapFile:
    chosen = {id_: file.places[id_] for id_ in edit.places}
    if edit.mark == "sea":
        turned = {id_: Place(p.names, p.neighbours, edit.on) for id_, p in chosen.items() if p.sea != edit.on}
        return edits.redraw(_with(file, turned))
    if edit.on and any(place.owner is None for place in chosen.values()):
        raise FileError(_("First give that area to a faction."))
    if edit.mark == "capital" and edit.on:
        owners = {place.owner for place in chosen.values()}
        file = _with(file, {id_: p.but(capital=False) for id_, p in file.places.items() if p.owner in owners})
    return _with(file, {id_: place.but(**{edit.mark: edit.on}) for id_, place in chosen.items()})


def _bordered(file: MapFile, edit: Border) -> MapFile:
    (a, b), geometry = edit.places, file.geometry
    assert geometry
    if a == b:
        raise FileError(_("Choose two different areas."))
    for one, other in ((a, b), (b, a)):
        rest = [id_ for id_ in file.places[one].neighbours if id_ != other]
        neighbours = tuple(rest if edit.way == "none" else sorted([*rest, other]))
        file = _with(file, {one: file.places[one].but(neighbours=neighbours)})
    links = [link for link in file.links if {*link} != {a, b}] + [(a, b)] * (edit.way == "strait")
    crossings: list[Crossing] = [each for each in geometry.crossings if {*each.ends} != {a, b}]
    if edit.way != "none" and (points.is_point(a) or points.is_point(b)):
        crossings.append(points.line_between(geometry, a, b))
    elif edit.way == "strait":
        crossings.append(edits.crossing(file, a, b))
    return file.but(links=tuple(links), geometry=geometry.but(crossings=tuple(crossings)))


def _merged(file: MapFile, a: str, b: str) -> MapFile:
    """The first lives on, unless only the second has a name."""
    if a == b:
        raise FileError(_("Choose two different areas."))
    return edits.merge(file, [b, a] if file.places[b].names and not file.places[a].names else [a, b])
