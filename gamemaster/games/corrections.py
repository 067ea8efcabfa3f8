"""What a rollback does to the corrections that were made after the point that it goes back to.

Each is set aside until its phase opens again. It is then made again if that changes the very same things,
and is otherwise undone: "set the treasury to 150" means something else once the treasury came out otherwise.
Its log entry holds its `state`, and `applied_in`, the serial of the phase that has it now.
"""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import msgspec

from gamemaster.games import chain, log, news, store
from gamemaster.games.correction_forms import phases_around
from gamemaster.games.models import Game, LogEntry, Phase
from rules.core.position import Position
from rules.core.records import Refusal


def made_after(phase: Phase) -> list[LogEntry]:
    """The corrections that stand now, but are not in that phase's position."""
    return [
        entry
        for entry in _in_state(phase.game, None)
        if entry.values.get("applied_in", phases_around(entry)[1].serial) > phase.serial
    ]


def set_aside_after(phase: Phase) -> None:
    for entry in made_after(phase):
        _mark(entry, state=log.SET_ASIDE)


def bring_back(phase: Phase) -> Phase:
    """For a phase that a resolution has just opened. Gives the phase that is then in play."""
    resolved = phase.serial - 1
    for entry in _in_state(phase.game, log.SET_ASIDE):
        before, made = phases_around(entry)
        is_due = (made.turn, made.awaiting.name) == (phase.turn, phase.awaiting.name)
        if is_due and _does_the_same(before, made, phase):
            phase = chain.amend(phase, made.amendment, undisturbed=True)
            _mark(entry, state=None, applied_in=phase.serial)
        elif _is_too_late(made, phase.game.phases.get(serial=resolved), phase):
            _undo(entry)
    return phase


def _is_too_late(made: Phase, resolved: Phase, opened: Phase) -> bool:
    """The throws of a player's turn share a clock, and a correction waits through all of them."""
    if made.turn < opened.turn:
        return True
    if clock := made.awaiting.clock:
        return resolved.awaiting.clock == clock != opened.awaiting.clock
    return (made.turn, made.awaiting.name) == (opened.turn, opened.awaiting.name)


def undo_waiting(game: Game) -> None:
    """At the game's end, since their turn will not come."""
    for entry in _in_state(game, log.SET_ASIDE):
        _undo(entry)


def _undo(entry: LogEntry) -> None:
    _mark(entry, state=log.UNDONE)
    made = phases_around(entry)[1]
    news.logged_for_gm(log.record(entry.game, None, "correction_undone", serial=made.serial))


def _in_state(game: Game, state: str | None) -> list[LogEntry]:
    return [entry for entry in game.log.filter(code="corrected") if entry.values.get("state") == state]


def _mark(entry: LogEntry, **values: Any) -> None:
    entry.values |= values
    entry.save(update_fields=["values"])


def _does_the_same(before: Phase, made: Phase, phase: Phase) -> bool:
    ruleset, position = phase.game.ruleset, store.load_position(phase)
    try:
        corrected = chain.amended(ruleset, position, made.amendment)
    except Refusal:
        return False
    first = _change(store.load_position(before), store.load_position(made))
    return not ruleset.validate(corrected) and _change(position, corrected) == first


def _change(before: Position, after: Position) -> tuple[Counter[Any], Counter[Any]]:
    """The facts that went, and those that came."""
    old, new = (
        Counter(_facts(msgspec.to_builtins(each, builtin_types=[Decimal], enc_hook=lambda _: None)))
        for each in (before, after)
    )
    return old - new, new - old


def _facts(value: Any, path: tuple[Any, ...] = ()) -> Iterator[tuple[Any, ...]]:
    """Each value with its path. A list's items have no fixed place, so each counts as a whole."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _facts(item, (*path, key))
    elif isinstance(value, list | tuple):
        yield from ((*path, frozenset(_facts(item))) for item in value)
    else:
        yield (*path, value)
