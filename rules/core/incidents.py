"""Incidents: what a GM, or a card of the game's deck, makes befall a faction or a place.

Users read "events", but in the code an event is a stored fact of a turn. A position carries its incidents
until they are over, and each game applies those effects that it lists in its `IncidentRules`.
"""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from enum import StrEnum
from typing import Any, Protocol

from rules.core.board import Board
from rules.core.events import PUBLIC, Audience, Event, Viewer
from rules.core.records import Record

EVERYBODY = "*"  # in place of a faction


class Effect(StrEnum):
    NEWS = "news"  # words only
    INCOME = "income"
    MONEY = "money"
    MORALE = "morale"
    POWER = "power"
    LOSSES = "losses"
    CLOSURE = "closure"
    REVOLT = "revolt"
    TROOPS = "troops"


class Incident(Record, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """With a place and no faction, it befalls the place's owner. Losses then befall all who stand there."""

    id: str
    effect: Effect
    start: int  # its first turn; until then only the GM knows of it, unless it is foretold
    turns: int = 1  # 0 if it was called off
    faction: str = ""  # in a revolt, whom the rebels join
    place: str = ""
    other: str = ""  # the far side of a closed border
    amount: int = 0
    kind: str = ""  # of new troops
    secret: bool = False  # known only to those whom it touches
    foretold: bool = False
    news: str = ""  # in the GM's words
    card: str = ""  # in place of `news`, the code of its sentence in `Ruleset.causes`
    request: str = ""  # what its faction had asked, if it is the GM's answer

    @property
    def last(self) -> int:
        return self.start + self.turns - 1

    def holds_in(self, turn: int) -> bool:
        return self.start <= turn <= self.last


class Befell(Event, frozen=True, kw_only=True, tag="Befell"):
    """An incident held in this turn. `changes` has the money or strength that each faction gained by it."""

    incident: Incident
    changes: Mapping[str, Decimal] = {}


class Looms(Event, frozen=True, kw_only=True, tag="Looms"):
    """An incident begins with the next turn."""

    incident: Incident


class Setting(Protocol):
    """Where incidents take place: a position, a view or a turn in progress."""

    @property
    def board(self) -> Board: ...
    @property
    def turn(self) -> int: ...
    @property
    def factions(self) -> Mapping[str, Any]: ...
    @property
    def provinces(self) -> Mapping[str, Any]: ...
    @property
    def incidents(self) -> tuple[Incident, ...]: ...


def in_force(world: Setting, *effects: Effect) -> list[Incident]:
    return [each for each in world.incidents if each.holds_in(world.turn) and each.effect in effects]


def owner(world: Setting, place: str) -> str | None:
    province = world.provinces.get(place)
    return province.owner if province else None


def befalls(world: Setting, incident: Incident, faction: str) -> bool:
    if incident.faction:
        return incident.faction in (faction, EVERYBODY)
    return incident.effect is Effect.LOSSES or owner(world, incident.place) == faction


def power(world: Setting, faction: str, places: Iterable[str], *, secret: bool = False) -> Decimal:
    """What multiplies a faction's power in a battle in those places: by public incidents, or secret ones."""
    factor, reached = Decimal(1), {"", *places}
    for each in in_force(world, Effect.POWER):
        if each.secret == secret and each.place in reached and befalls(world, each, faction):
            factor *= 1 + Decimal(each.amount) / 100
    return factor


def touched(position: Any, incident: Incident) -> set[str]:
    """The factions whose land or forces it concerns, as that position stands."""
    if incident.faction == EVERYBODY:
        return {id_ for id_, faction in position.factions.items() if faction.alive}
    if incident.faction and incident.effect is not Effect.REVOLT:
        return {incident.faction}
    places = {incident.place, incident.other}
    if incident.effect is Effect.CLOSURE and not incident.other:
        places.update(position.board.neighbours[incident.place])
    found = {incident.faction, *(owner(position, place) for place in places)}
    if incident.effect in (Effect.LOSSES, Effect.CLOSURE):
        found.update(army.owner for army in position.armies if army.place in places)
    return set(filter(None, found))


def audience(position: Any, incident: Incident, struck: Iterable[str] = ()) -> Audience:
    """`struck` are those whom it reached during the turn, such as an army that marched into its place."""
    return tuple(sorted(touched(position, incident).union(struck))) if incident.secret else PUBLIC


def known(position: Any, viewer: Viewer) -> tuple[Incident, ...]:
    """For a game's `view`."""
    return tuple(
        each
        for each in position.incidents
        if each.turns
        and (viewer.gm or each.foretold or each.start <= position.turn)
        and viewer.may_know(audience(position, each))
    )


def with_incident(incidents: tuple[Incident, ...], new: Incident) -> tuple[Incident, ...]:
    """It takes the place of one with its id, which is how an incident is cut short."""
    return tuple({each.id: each for each in (*incidents, new)}.values())
