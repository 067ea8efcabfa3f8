"""Beginning a scenario from a draft of its map, whichever way that was made."""

import msgspec
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.atlas.schematic import schematic
from gamemaster.language import active_language
from gamemaster.mapmaking.drafts import Draft, borders, with_borders
from gamemaster.uploads import store
from gamemaster.uploads.models import Picture
from gamemaster.workshop import points
from gamemaster.workshop.models import Scenario
from rules import registry
from rules.core.board import Board, MapFile
from rules.core.records import FileError
from rules.core.ruleset import AnyRuleset


def rulesets() -> list[AnyRuleset]:
    """Those that are played on areas, and not on a grid."""
    every = (registry.get(id_) for id_ in registry.IDS)
    return [each for each in every if (geometry := each.board().file.geometry) and not geometry.grid]


def game_name(ruleset: AnyRuleset) -> str:
    return ruleset.words(active_language())(ruleset.name)


def needs_own_map(ruleset: AnyRuleset) -> bool:
    """Where the players are not the map's factions, the rules name those factions and their provinces."""
    return bool(ruleset.seats)


def deals_land(ruleset: AnyRuleset) -> bool:
    return not any(place.owner for place in ruleset.board().places.values())


def drawable(file: MapFile) -> MapFile:
    """A map without shapes is edited as the diagram that a game would show."""
    if file.geometry and file.geometry.grid:
        raise FileError(_("This map is a grid. The workshop edits maps of areas."))
    if file.geometry is None or file.places.keys() - file.geometry.outlines.keys():
        return file.but(geometry=schematic(Board(file)))
    return file


def begin(owner: User, title: str, ruleset: AnyRuleset, draft: Draft) -> Scenario:
    file = drawable(with_borders(draft.file, borders(draft.file)))  # a file may list a border from one side
    picture = store.keep_encoded(draft.picture) if draft.picture else None
    if file.picture and not picture:  # a map file only names its picture
        picture = Picture.objects.filter(pk=file.picture, guarded=False).first()
        if not picture:
            raise FileError(
                _("This map lies on a picture that this server lacks. Upload its scenario's file instead.")
            )
    if draft.failed and picture:
        file = points.cleared(file, picture.digest).but(factions={})
    if deals_land(ruleset):  # its factions are only the players' colours
        places = {id_: p.but(owner=None, capital=False) for id_, p in file.places.items()}
        file = file.but(places=places, factions=ruleset.board().factions)
    return Scenario.objects.create(
        owner=owner, title=title, ruleset_id=ruleset.id, map=msgspec.to_builtins(file), picture=picture
    )
