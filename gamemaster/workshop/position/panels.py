"""What the editor shows of a position: its tables, and the forces in one place."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from gamemaster.workshop.spreadsheets.rows import Subject
from rules.core.cells import spell_cell
from rules.core.edits import is_editable, row_name
from rules.core.events import GUEST
from rules.core.scene import Scene
from rules.core.start import Start
from rules.core.tables import Column, Row, Table
from rules.core.words import Words


class Input(NamedTuple):
    column: Column
    label: str
    value: str
    editable: bool
    state: str  # `default` if the game filled it in, `changed` if it is to be corrected
    hidden: bool


class Shown(NamedTuple):
    keys: str  # as JSON, for the script to send back
    name: str
    names: list[str]
    inputs: list[Input]


def visible(subject: Subject) -> list[Table]:
    started = not isinstance(subject, Start)
    return [t for t in subject.tables.tables if any(is_editable(c, started=started) for c in t.values)]


def table_panel(subject: Subject, table_id: str, words: Words) -> dict[str, Any]:
    tables = visible(subject)
    table = next((table for table in tables if table.id == table_id), tables[0])
    rows = sorted(_rows(subject, table, subject.rows[table.id].values(), words), key=_by_name)
    return {
        "tabs": [(each.id, words(each.title), each is table) for each in tables],
        "table": table,
        "help": words(table.help),
        "columns": [(column, words(column.label)) for column in table.columns],
        "rows": rows,
        "unpainted": isinstance(subject, Start) and not subject.is_laid_out,
    }


def _by_name(row: Shown) -> list[tuple[int, str]]:
    """Numbered provinces go by their numbers."""
    numbers = (name.partition(" ")[0] for name in row.names)
    return [
        (int(n) if n.isdecimal() else 0, name.casefold()) for n, name in zip(numbers, row.names, strict=True)
    ]


def place_panel(subject: Subject, place: str, brush: str, words: Words) -> dict[str, Any]:
    """Its rows of the forces' table, with an empty one for its owner or, at sea, for the chosen faction."""
    table = subject.tables.find(subject.tables.forces)
    if table is None or place not in subject.board.places:
        return {}
    rows = [row for row in subject.rows[table.id].values() if row["place"] == place]
    faction = subject.rows["provinces"].get((place,), {}).get("owner") or brush
    if table.belongs_to and faction in subject.board.factions and faction not in (r["faction"] for r in rows):
        rows.append({"faction": faction, "place": place})
    return {"place": words.place(place), "table": table, "rows": list(_rows(subject, table, rows, words))}


def _rows(subject: Subject, table: Table, rows: Iterable[Row], words: Words) -> Iterable[Shown]:
    started = not isinstance(subject, Start)
    given = _given(subject, table)
    for row in rows:
        key = table.key(row)
        inputs = [
            Input(
                column,
                words(column.label),
                _typed(column, row.get(column.id, ""), words),
                is_editable(column, started=started) and (column.id in row or bool(table.belongs_to)),
                _state(subject, table, row, column, given),
                column.secret and not isinstance(subject, Start) and subject.blind,
            )
            for column in table.values
        ]
        keys = msgspec.json.encode({column.id: text for column, text in zip(table.keys, key, strict=True)})
        names = [spell_cell(column, text, words) for column, text in zip(table.keys, key, strict=True)]
        yield Shown(keys.decode(), row_name(table, row, words), names, inputs)


def _given(subject: Subject, table: Table) -> Mapping[Any, Row]:
    edits = [edit for edit in subject.given if edit.table == table.id] if isinstance(subject, Start) else []
    return {table.key(edit.row): edit.row for edit in edits}


def _state(subject: Subject, table: Table, row: Row, column: Column, given: Mapping[Any, Row]) -> str:
    key = table.key(row)
    if isinstance(subject, Start):
        on_map = column.id == "owner" or (
            column.id == "capital" and subject.file.places[row["capital"]].capital
        )
        return "" if on_map or column.id in given.get(key, ()) else "default"
    return (
        "changed"
        if subject.old_rows[table.id].get(key, {}).get(column.id, "") != row.get(column.id, "")
        else ""
    )


def _typed(column: Column, text: str, words: Words) -> str:
    """Numbers are not grouped, since 1,500 would not read back as one number in every language."""
    return text if column.type in ("integer", "decimal", "flag") else spell_cell(column, text, words)


def brushes(subject: Subject, words: Words) -> list[tuple[str, str, str, int]]:
    """Each faction that can own land: its id, name, colour and number of provinces."""
    owners = [row["owner"] for row in subject.rows["provinces"].values()]
    ids = subject.board.factions if isinstance(subject, Start) else subject.position.factions
    found = [id_ for id_ in ids if id_ not in subject.ruleset.seats]
    return [
        (id_, words.faction(id_), subject.board.factions[id_].colour, owners.count(id_))
        for id_ in sorted(found, key=words.faction)
    ]


def scene(subject: Subject, words: Words) -> Scene:
    """Only owners are drawn of a position with faults, which a game need not know how to show."""
    ruleset, position = subject.ruleset, subject.position
    owners = Scene({key[0]: row["owner"] or None for key, row in subject.rows["provinces"].items()})
    if isinstance(subject, Start) and not subject.is_laid_out:
        return owners
    try:
        return ruleset.scene(ruleset.view(position, GUEST), words)
    except LookupError:
        if not ruleset.validate(position):
            raise
        return owners
