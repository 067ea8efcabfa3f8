"""How saved sheets were understood. That, and not their text, is what a turn plays."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from gamemaster.games import store
from gamemaster.games.models import Order, Phase, Sheet
from rules.core import readings
from rules.core.events import Viewer
from rules.core.orders import Reading
from rules.core.play import read_sheet
from rules.core.position import Position, digest
from rules.core.readings import Difference, Stored

_known: ContextVar[dict[tuple[object, ...], Reading[Any]]] = ContextVar("known")


@contextmanager
def remembered() -> Iterator[None]:
    """Inside, a text is read once: what was read before the lock was taken costs nothing under it."""
    token = _known.set(_known.get({}))
    try:
        yield
    finally:
        _known.reset(token)


def read(phase: Phase, faction: str, text: str) -> Reading[Any]:
    """By today's reader."""
    return _read(phase, store.load_position(phase), phase.digest, faction, text)


def read_ahead(phase: Phase, position: Position) -> None:
    """That phase's sheets, in a position that is about to take the place of its own."""
    its_digest = digest(position)
    for faction, sheet in phase.latest_sheets().items():
        read(phase, faction, sheet.text)
        if faction in position.factions:
            _read(phase, position, its_digest, faction, sheet.text)


def _read(phase: Phase, position: Position, its_digest: str, faction: str, text: str) -> Reading[Any]:
    """The key names a position and not a phase, which may not have been written yet."""
    known, key = _known.get({}), (phase.game_id, phase.map_version, its_digest, faction, text)
    if key not in known:
        ruleset = phase.game.ruleset
        known[key] = read_sheet(ruleset, ruleset.view(position, Viewer(faction)), text)
    return known[key]


def create(phase: Phase, faction: str, stored: Stored, **fields: Any) -> Sheet:
    sheet = phase.sheets.create(faction=faction, text=stored.text, reading=stored.notes, **fields)
    Order.objects.bulk_create(Order(sheet=sheet, **row) for row in stored.orders)
    return sheet


def of_sheets(phase: Phase, sheets: Iterable[Sheet]) -> dict[str, Reading[Any]]:
    """What will be played for each of that phase's sheets, by faction."""
    saved, rows = list(sheets), defaultdict(list)
    for row in Order.objects.filter(sheet__in=saved).order_by("pk").values():
        rows[row["sheet_id"]].append(row)
    return {
        its.faction: _load(phase, its.faction, Stored(its.text, rows[its.pk], its.reading)) for its in saved
    }


def _load(phase: Phase, faction: str, stored: Stored) -> Reading[Any]:
    reading = readings.load(phase.game.ruleset, stored)
    return (
        reading if stored.notes else readings.with_todays_problems(reading, read(phase, faction, stored.text))
    )


def of_sheet(sheet: Sheet) -> Reading[Any]:
    return of_sheets(sheet.phase, [sheet])[sheet.faction]


def differences(sheet: Sheet) -> list[Difference]:
    """The lines that today's reader reads otherwise than they will be played."""
    return readings.differences(of_sheet(sheet), read(sheet.phase, sheet.faction, sheet.text))


def carried(sheet: Sheet, to: Phase) -> Stored:
    """For a position that changed without its writer being asked: judged again, but by no other reader."""
    game, version = to.game, Stored(sheet.text, (), sheet.reading).read_by
    if version == game.ruleset.version and not differences(sheet):
        return readings.dump(read(to, sheet.faction, sheet.text), sheet.text, version)
    view = store.load_view(to, Viewer(sheet.faction))
    reading = readings.judged_again(
        game.ruleset, view, of_sheet(sheet), game.ruleset.words("en", to.board, lambda: [to.house_rules])
    )
    return readings.dump(reading, sheet.text, game.ruleset.version, read_by=version)
