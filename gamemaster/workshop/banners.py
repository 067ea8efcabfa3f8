"""Naming and colouring a draft's factions and regions."""

from collections.abc import Mapping

from anyascii import anyascii
from django.utils.translation import gettext as _
from msgspec import UNSET, UnsetType

from gamemaster.mapmaking import edits
from gamemaster.mapmaking.drafts import free_id
from rules.core.board import Banner, MapFile
from rules.core.map_check import MAX_NAME
from rules.core.names import key, tidy
from rules.core.records import FileError

COLOURS = (
    *("#e8788a", "#6f9fe0", "#e9b44c", "#6fbf73", "#b48ad0", "#4fb3a5"),
    *("#ee7f5b", "#9aa4b0", "#c9d36a", "#c7926b", "#f0a8d0", "#7c7fd1"),
)


def names(typed: str) -> dict[str, str]:
    """Every language falls back on English, so the one name is kept as the English one."""
    name = tidy(typed)
    if name and not (key(name) and len(name) <= MAX_NAME and name.isprintable()):
        raise FileError(
            _("A name needs a letter or a digit, and has at most %(n)s characters.") % {"n": MAX_NAME}
        )
    return {"en": name} if name else {}


def _of_kind(file: MapFile, kind: str) -> Mapping[str, Banner]:
    return file.factions if kind == "faction" else file.regions


def find(file: MapFile, kind: str, id_: str) -> Banner:
    if id_ not in _of_kind(file, kind):
        raise FileError(_("That faction or region no longer exists."))
    return _of_kind(file, kind)[id_]


def changed(
    file: MapFile,
    kind: str,
    id_: str | None,
    name: str | None,
    colour: str | None = None,
    bonus: int | UnsetType | None = UNSET,
) -> MapFile:
    """Without an id it adds one. What is not given stays as it was."""
    known = _of_kind(file, kind)
    banner = find(file, kind, id_) if id_ else Banner(colour=_free_colour(known))
    if name is not None or not id_:
        if not (named := names(name or "")):
            raise FileError(_("Type a name."))
        taken = {other.tag for other_id, other in known.items() if other_id != id_}
        banner = banner.but(
            names=named, aliases=(), tag=_tag(named["en"], taken) if kind == "faction" else ""
        )
    banner = banner.but(
        colour=colour or banner.colour, bonus=banner.bonus if isinstance(bonus, UnsetType) else bonus
    )
    return file.but(**{f"{kind}s": {**known, id_ or free_id(known, kind[0]): banner}})


def dropped(file: MapFile, kind: str, id_: str) -> MapFile:
    find(file, kind, id_)
    rest = {other: banner for other, banner in _of_kind(file, kind).items() if other != id_}
    if kind == "region":
        places = {at: p.but(region=None) if p.region == id_ else p for at, p in file.places.items()}
        return edits.redraw(file.but(places=places, regions=rest))
    places = {at: p.but(owner=None, capital=False) if p.owner == id_ else p for at, p in file.places.items()}
    return file.but(places=places, factions=rest)


def _free_colour(known: Mapping[str, Banner]) -> str:
    used = [banner.colour for banner in known.values()]
    return min(COLOURS, key=used.count)


def _tag(name: str, taken: set[str]) -> str:
    """Its first two letters, and the first later letter or digit that makes a tag of its own."""
    letters = "".join(filter(str.isalnum, anyascii(name))).upper()
    tags = [letters[:3], *(letters[:2] + last for last in letters[3:] + "23456789")]
    return next((tag for tag in tags if tag not in taken), "")
