"""Appending phases to a locked game. Nothing here resolves one."""

from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.db import connection
from django.utils import timezone

from gamemaster.errors import NotDone
from gamemaster.games import readings, store
from gamemaster.games.locks import locked, wake
from gamemaster.games.models import Game, Phase
from gamemaster.games.practice import NO_DEADLINE
from gamemaster.games.sheets import add_revision
from rules.core import edits
from rules.core.incidents import Incident, with_incident
from rules.core.phase import Awaiting
from rules.core.position import Position
from rules.core.records import Refusal
from rules.core.ruleset import AnyRuleset
from rules.core.scenario import tables_of


def fresh_deadline(game: Game, awaiting: Awaiting) -> datetime:
    now = timezone.now()
    if game.practice:
        return now + NO_DEADLINE
    return now + timedelta(hours=awaiting.hours) if awaiting.hours else game.schedule.next_deadline(now)


def append(game: Game, position: Position, **fields: Any) -> Phase:
    last = game.phases.last()
    serial = last.serial + 1 if last else 1
    deadline = fresh_deadline(game, game.ruleset.awaiting(position))
    usual = {"serial": serial, "opening": serial, "deadline": deadline, "edition": (last or game).edition}
    phase = store.save_phase(game, position, **usual | fields)
    if not game.custom_map and phase.map_version != game.map_version:
        game.use_map_version(phase.map_version)
        game.save(update_fields=["map_version"])
    wake(game)
    return phase


def amended(ruleset: AnyRuleset, position: Position, amendment: Mapping[str, Any]) -> Any:
    """`{"seat": faction, "played": bool}`, `{"incident": {…}}`, or `{"correction": kind, "values": {…}}`."""
    if "incident" in amendment:
        incident = msgspec.convert(amendment["incident"], Incident)
        return position.but(incidents=with_incident(position.incidents, incident))
    if "seat" in amendment:
        return ruleset.seat(position, amendment["seat"], amendment["played"])
    if amendment["correction"] == edits.CORRECTION:
        return edits.corrected(tables_of(ruleset, position.house_rules), position, amendment["values"])
    return ruleset.correct(position, amendment["correction"], amendment["values"])


@contextmanager
def locked_to_amend(game: Game, amendment: Mapping[str, Any] | None) -> Iterator[Game]:
    """Like `locked`, but first reads the sheets as `amend` will. It decides nothing."""
    with readings.remembered():
        if amendment and game.in_play and not connection.in_atomic_block:
            phase = game.current_phase()
            with suppress(Refusal):
                position = amended(game.ruleset, store.load_position(phase), amendment)
                if not game.ruleset.validate(position):
                    readings.read_ahead(phase, store.as_loaded(position))
        with locked(game) as fresh:
            yield fresh


def amend(phase: Phase, amendment: Mapping[str, Any], *, undisturbed: bool = False) -> Phase:
    """Replaces the unpublished phase. A correction reopens it; a change of seats disturbs nobody."""
    game = phase.game
    position = amended(game.ruleset, store.load_position(phase), amendment)
    if faults := game.ruleset.validate(position):
        raise NotDone(" ".join(map(game.words.explain, faults)))
    undisturbed = undisturbed or "seat" in amendment
    kept = ("state", "opening", "opened_at", "deadline", "held", "draft_until") if undisturbed else ()
    fields = {name: getattr(phase, name) for name in (*kept, "commentary")}
    fields.setdefault("deadline", max(phase.deadline, fresh_deadline(game, phase.awaiting)))
    phase.state = Phase.State.REPLACED
    phase.save(update_fields=["state"])
    successor = append(game, position, amendment=amendment, **fields)
    carry_input(phase, successor, keep_ready=undisturbed)
    return successor


def carry_input(old: Phase, new: Phase, *, keep_ready: bool, without: Container[str] = ()) -> None:
    """Copies the newest sheets and the acts.

    When Ready is cleared, sheets are read again and bots write afresh. Else they keep their reading.
    """
    for sheet in old.latest_sheets().values():
        if (keep_ready or sheet.entered_by) and sheet.faction not in without:
            kept = {
                name: getattr(sheet, name) for name in ("revision", "saved_at", "changed_at", "entered_by")
            }
            if keep_ready:
                readings.create(new, sheet.faction, readings.carried(sheet, new), ready=sheet.ready, **kept)
            else:
                add_revision(new, sheet.faction, sheet.text, ready=False, **kept)
    for act in old.acts.values("kind", "subject", "faction", "values", "at", "user_id"):
        new.acts.create(**act)
