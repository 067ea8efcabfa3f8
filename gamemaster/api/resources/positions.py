"""The map, and what stands on it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from gamemaster.api.access import ANYONE, phase_of
from gamemaster.api.documents import Cell, plain_cell
from gamemaster.api.endpoints import endpoint
from gamemaster.api.resources.games import Phase, plain_phase
from gamemaster.games import acts, store
from gamemaster.games.roles import Role
from gamemaster.reports import tally
from rules.core.records import Record
from rules.core.scene import Scene, Standing


class Place(Record, frozen=True):
    name: str
    sea: bool
    region: str | None
    neighbours: tuple[str, ...]


class Faction(Record, frozen=True):
    name: str
    colour: str


class Map(Record, frozen=True):
    """Places and factions are by their ids."""

    id: str
    version: int
    places: Mapping[str, Place]
    factions: Mapping[str, Faction]


class Position(Record, frozen=True):
    """`view` has the ruleset's own shape; the rest is the same in every game."""

    phase: Phase
    standings: tuple[Standing, ...]
    scene: Scene
    view: Mapping[str, Any]
    more_standings: Mapping[str, Mapping[str, Cell]]  # by the column's title, and then by faction


@endpoint("GET", ANYONE)
def read_map(role: Role) -> Map:
    """The places, their neighbours and the factions. It does not change during a game."""
    file, words = role.game.board.file, role.game.words
    return Map(
        file.id,
        file.version,
        {id_: Place(words.place(id_), p.sea, p.region, p.neighbours) for id_, p in file.places.items()},
        {id_: Faction(words.faction(id_), banner.colour) for id_, banner in file.factions.items()},
    )


@endpoint("GET", ANYONE)
def read_position(role: Role) -> Position:
    """The position as you may see it: a guest's, your faction's or, for a GM who does not play, all of it."""
    game, phase = role.game, phase_of(role)
    plain = msgspec.to_builtins(store.load_view(phase, role.viewer), enc_hook=lambda board: board.file.id)
    view = acts.load_view(phase, role.viewer)
    columns = tally.more_standings(game, view).items()
    more = {title: {faction: plain_cell(cell) for faction, cell in cells.items()} for title, cells in columns}
    return Position(
        plain_phase(phase), game.ruleset.standings(view), game.ruleset.scene(view, game.words), plain, more
    )
