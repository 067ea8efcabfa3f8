"""The GM's events. Each amends the position, so exports and replays need nothing more to hold it."""

import secrets
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, suppress
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import chain, log, news, readings, store
from gamemaster.games.locks import unpublished_phase
from gamemaster.games.models import Game, Phase
from gamemaster.games.roles import Role, role_of
from gamemaster.limits import usual
from rules.core import incident_rules
from rules.core.events import GUEST
from rules.core.incident_rules import IncidentRules
from rules.core.incidents import Effect, Incident, known, touched
from rules.core.phase import Ending
from rules.core.records import Refusal


def rules_of(game: Game) -> IncidentRules:
    if game.ruleset.incidents is None:
        raise NotDone(_("This game has no events."))
    return game.ruleset.incidents


def listed(role: Role, phase: Phase) -> tuple[Incident, ...]:
    """Those in force or to come that this reader may know of, without the answers to requests."""
    return tuple(each for each in known(store.load_position(phase), role.viewer) if not each.request)


def first_turn(role: Role, phase: Phase) -> int:
    """The earliest that an event can touch. A GM who plays may have seen how a closed turn comes out."""
    first = rules_of(role.game).first_turn(store.load_position(phase))
    return max(first, phase.turn + 1) if role.blind and not phase.is_open else first


def declare(game: Game, gm: User, opening: int, **fields: Any) -> Incident:
    """`fields` are those of an `Incident`. Without a `start` it begins as soon as it can."""
    fields["id"] = secrets.token_hex(6)  # one in sequence would tell how many are secret
    with _locked_to_enter(game, lambda its: _declared(its, gm, opening, fields)) as game:
        incident = _declared(game, gm, opening, fields)
        phase = enter(game.current_phase(), gm, incident)
        if incident.effect is not Effect.NEWS and _is_public(phase, incident):
            log.record(game, gm, "incident", incident=incident)
        return incident


def _locked_to_enter(game: Game, expected: Callable[[Game], Incident]) -> AbstractContextManager[Game]:
    amendment = None
    with suppress(NotDone, Refusal):  # only what is refused under the lock is refused
        amendment = {"incident": msgspec.to_builtins(expected(game))}
    return chain.locked_to_amend(game, amendment)


def _declared(game: Game, gm: User, opening: int, fields: dict[str, Any]) -> Incident:
    role, phase = role_of(game, gm), unpublished_phase(game, opening)
    first = first_turn(role, phase)
    start = first if fields.get("start") is None else fields["start"]
    incident = Incident(foretold=role.blind, **fields | {"start": start})
    incident_rules.check(game.ruleset.incidents, store.load_position(phase), incident)
    _check_timing(phase, incident, first)
    if incident.effect is Effect.NEWS and not incident.news:
        raise NotDone(_("Write the news, or choose an effect."))
    if role.blind and incident.secret:
        raise NotDone(_("A GM who plays cannot declare a secret event."))
    return incident


def _check_timing(phase: Phase, incident: Incident, first: int) -> None:
    if incident.effect is Effect.CLOSURE and not phase.is_open:
        first = max(first, phase.turn + 1)  # or it would refuse orders that can no longer be changed
    if incident.start < first:
        raise NotDone(_("This event can begin in turn %(turn)s at the earliest.") % {"turn": first})


def _is_public(phase: Phase, incident: Incident) -> bool:
    return incident in known(store.load_position(phase), GUEST)


def may_call_off(role: Role, phase: Phase, incident: Incident) -> bool:
    return incident.last >= _first_without(role, phase, incident) and not (role.blind and incident.secret)


def _first_without(role: Role, phase: Phase, incident: Incident) -> int:
    """A way that was closed while orders were written stays closed for them."""
    too_late = incident.effect is Effect.CLOSURE and not phase.is_open
    return max(first_turn(role, phase), phase.turn + too_late)


def call_off(game: Game, gm: User, opening: int | None, id_: str) -> None:
    """What it has done in earlier turns stays done."""
    with _locked_to_enter(game, lambda its: _called_off(its, gm, opening, id_)[1]) as game:
        incident, shortened = _called_off(game, gm, opening, id_)
        phase = game.current_phase()
        if _is_public(phase, incident):
            log.record(game, gm, "incident_ended", incident=incident)
        enter(phase, gm, shortened)


def _called_off(game: Game, gm: User, opening: int | None, id_: str) -> tuple[Incident, Incident]:
    """As it is, and as it will be."""
    role, phase = role_of(game, gm), unpublished_phase(game, opening)
    incident = next((each for each in listed(role, phase) if each.id == id_), None)
    if incident is None or not may_call_off(role, phase, incident):
        raise NotDone(_("This event is over, or can no longer be called off."))
    return incident, incident.but(turns=max(_first_without(role, phase, incident) - incident.start, 0))


def enter(phase: Phase, gm: User, incident: Incident) -> Phase:
    """Puts it in a locked game's position. Only those whom it touches now are told, and lose Ready."""
    usual.CORRECTIONS.spend(gm)
    successor = chain.amend(phase, {"incident": msgspec.to_builtins(incident)}, undisturbed=True)
    if incident.start > phase.turn and not incident.foretold:
        return successor
    factions = touched(store.load_position(successor), incident)
    matters_now = incident.start <= phase.turn and incident.effect is not Effect.NEWS
    if matters_now and successor.is_open and successor.awaiting.ending is Ending.READY:
        factions |= _read_otherwise(phase, successor)
        successor.sheets.filter(faction__in=factions).update(ready=False)
    news.incident_declared(successor, gm, factions)
    return successor


def _read_otherwise(before: Phase, after: Phase) -> set[str]:
    """Such as a faction far from a closed sea, whose transport was to cross it."""
    old, new = (readings.of_sheets(phase, phase.latest_sheets().values()) for phase in (before, after))
    return {faction for faction, reading in new.items() if reading.orders != old[faction].orders}


def entered_in(phases: Iterable[Phase]) -> list[Incident]:
    """What the GM entered to make those phases."""
    plain = [phase.amendment["incident"] for phase in phases if "incident" in (phase.amendment or {})]
    return msgspec.convert(plain, list[Incident])


def bring_back(phase: Phase, undone: Iterable[Incident]) -> Phase:
    """After a rollback. Each keeps its turns, and so waits for them to come again."""
    for incident in undone:
        phase = chain.amend(phase, {"incident": msgspec.to_builtins(incident)}, undisturbed=True)
    return phase
