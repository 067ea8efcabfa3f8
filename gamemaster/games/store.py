"""Saving and loading positions and events. Only this module and `packs.py` touch their rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

import msgspec
from django.db import connection
from django.db.models import Model
from msgspec.json import decode

from gamemaster.games import models, packs
from gamemaster.games.models import Game, Phase
from gamemaster.games.models.fields import as_text
from gamemaster.games.models.phase import PHASE_FORMAT
from rules.core import position as records
from rules.core.events import GUEST, Event, Viewer, known_to
from rules.core.records import FileError
from rules.core.upgrades import load_all, upgraded

Row = Mapping[str, Any]
# Each part of a position: its table, and the fields that have columns.
_TABLES: dict[str, tuple[type[Model], tuple[str, ...]]] = {
    "factions": (models.Faction, ("name", *records.Faction.__struct_fields__)),
    "provinces": (models.Province, ("name", *records.Province.__struct_fields__)),
    "armies": (models.Army, records.Army.__struct_fields__),
    "loans": (models.Loan, records.Loan.__struct_fields__),
}
_AMOUNTS = frozenset({"treasury", "strength", "principal", "rate"})


def save_phase(game: Game, position: records.Position, **fields: Any) -> Phase:
    plain = records.dump(position)
    parts = {part: plain.pop(part) for part in _TABLES}
    phase = game.phases.create(
        turn=plain.pop("turn"),
        house_rules=plain.pop("house_rules"),
        map_version=1 if game.custom_map else position.board.file.version,
        rest=plain,
        digest=records.digest(position),
        ruleset_version=game.ruleset.version,
        awaiting_plain=msgspec.to_builtins(game.ruleset.awaiting(position)),
        **fields,
    )
    for part, (table, columns) in _TABLES.items():
        rows = parts[part]
        if "name" in columns:
            rows = [{"name": name, **row} for name, row in rows.items()]
        _insert(table, phase, (*columns, "rest"), [(*map(row.pop, columns), as_text(row)) for row in rows])
    return phase


def as_loaded(position: records.Position) -> Any:
    """As it would come back once saved, with its amounts spelt to two places."""
    plain = records.dump(position)
    for part, (_table, columns) in _TABLES.items():
        for row in plain[part].values() if "name" in columns else plain[part]:
            row.update({name: f"{Decimal(row[name]):.2f}" for name in _AMOUNTS.intersection(columns)})
    return records.load(type(position), plain, position.board)


def _insert(table: type[Model], phase: Phase, columns: Sequence[str], rows: list[tuple[Any, ...]]) -> None:
    """One statement for any number of rows: `bulk_create` is far slower, and on SQLite makes many."""
    name, *names = map(connection.ops.quote_name, (table._meta.db_table, "phase_id", *columns))
    values = f"{phase.pk:d}{', %s' * len(columns)}"
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {name} ({', '.join(names)}) VALUES ({values})", rows)


def load_position(phase: Phase) -> Any:
    return _load(phase, phase.game.code, phase.digest)


# Positions never change. The code and digest are in the key since an aborted transaction's ids are reused.
@lru_cache(maxsize=32)
def _load(phase: Phase, _code: str, _digest: str) -> Any:
    return read_position(phase)


def forget_positions() -> None:
    _load.cache_clear()


def read_position(phase: Phase) -> Any:
    # The factions come last: if they are still there, the phase was not packed while it was being read.
    parts = {part: _select(table, phase, columns) for part, (table, columns) in reversed(_TABLES.items())}
    if not parts["factions"]:
        for _, packed in packs.unpacked(phase.game, [phase.serial]):
            return assemble(phase, packed.rows_of)
    return _position(phase, parts)


def _select(table: type[Model], phase: Phase, columns: Sequence[str]) -> list[dict[str, Any]]:
    """Each row as one mapping. The ORM takes several times as long to convert them."""
    name, *names = map(connection.ops.quote_name, (table._meta.db_table, "rest", *columns))
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {', '.join(names)} FROM {name} WHERE phase_id = %s ORDER BY id", [phase.pk])
        stored = cursor.fetchall()
    rows = [{**decode(rest), **dict(zip(columns, values, strict=True))} for rest, *values in stored]
    for column in _AMOUNTS.intersection(columns):
        for row in rows:
            row[column] = f"{row[column]:.2f}"  # SQLite gives an integer or a float
    return rows


def assemble(phase: Phase, rows_of: Callable[[type[Model]], Iterable[Row]]) -> Any:
    """The position in a phase's rows as models or an export hold them."""
    parts = {
        part: [{**row["rest"], **{column: row[column] for column in columns}} for row in rows_of(table)]
        for part, (table, columns) in _TABLES.items()
    }
    return _position(phase, parts)


def _position(phase: Phase, parts: Mapping[str, list[dict[str, Any]]]) -> Any:
    if phase.format_version > PHASE_FORMAT:
        raise FileError(f"phase format {phase.format_version} is newer than this program's {PHASE_FORMAT}")
    plain = {**phase.rest, "turn": phase.turn, "house_rules": phase.house_rules}
    for part, rows in parts.items():
        plain[part] = {row.pop("name"): row for row in rows} if "name" in _TABLES[part][1] else rows
    ruleset = phase.game.ruleset
    today = upgraded(ruleset, "position", plain, phase.ruleset_version)
    return records.load(ruleset.position_type, today, phase.board)


def load_view(phase: Phase, viewer: Viewer) -> Any:
    return phase.game.ruleset.view(load_position(phase), viewer)


def save_events(phase: Phase, events: Iterable[Event]) -> None:
    rows = [
        (row.pop("event"), row.pop("clause"), as_text(row.pop("audience")), as_text(row))
        for row in msgspec.to_builtins(list(events))
    ]
    _insert(models.Event, phase, ("kind", "clause", "audience", "values"), rows)


def load_events(game: Game, phases: Iterable[Phase], viewer: Viewer) -> tuple[Event, ...]:
    """What that viewer may know of those phases: the one edge where secret events are filtered."""
    return decode_events(game, [row for _, rows in _event_rows(game, phases) for row in rows], viewer)


def load_public_events_by_turn(
    game: Game, phases: Iterable[Phase], kinds: Sequence[str]
) -> dict[int, tuple[Event, ...]]:
    by_turn: dict[int, list[Row]] = {}
    for phase, rows in _event_rows(game, phases, kinds) if kinds else ():
        by_turn.setdefault(phase.turn, []).extend(rows)
    return {turn: decode_events(game, rows, GUEST) for turn, rows in by_turn.items() if rows}


def _event_rows(
    game: Game, phases: Iterable[Phase], kinds: Sequence[str] = ()
) -> Iterator[tuple[Phase, list[Row]]]:
    """Each phase with its events as plain values in today's shape: all of them, or those of some kinds."""
    in_order = sorted(phases, key=lambda phase: phase.serial)
    stored = models.Event.objects.filter(phase__in=in_order, **{"kind__in": kinds} if kinds else {})
    by_id: dict[int, list[Row]] = defaultdict(list)
    for row in stored.order_by("pk").values():
        by_id[row["phase_id"]].append(row)
    missing = {phase.serial: phase.pk for phase in in_order if phase.pk not in by_id}
    for serial, packed in packs.unpacked(game, missing):
        by_id[missing[serial]] = [r for r in packed.rows_of(models.Event) if not kinds or r["kind"] in kinds]
    # The version that resolved a phase made the next one, and may be newer than the phase's own.
    following = game.phases.filter(serial__in=[phase.serial + 1 for phase in in_order])
    versions = dict(following.values_list("serial", "ruleset_version")) if game.ruleset.upgrade else {}
    for phase in in_order:
        yield phase, [todays_event(game, row, versions.get(phase.serial + 1)) for row in by_id[phase.pk]]


def plain_event(row: Row) -> dict[str, Any]:
    return {"event": row["kind"], "clause": row["clause"], "audience": row["audience"], **row["values"]}


def todays_event(game: Game, row: Row, version: int | None) -> Row:
    """An event's row, which that version of the ruleset wrote, as plain values in today's shape."""
    return upgraded(game.ruleset, "event", plain_event(row), version) if version else plain_event(row)


def decode_events(game: Game, plain: list[Any], viewer: Viewer) -> tuple[Event, ...]:
    return known_to(viewer, load_all(game.ruleset.event_type, plain))
