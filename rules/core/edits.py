"""Making edits to a position's tables, and saying what they change."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from rules.core.board import Board
from rules.core.cells import read_cell, spell_cell
from rules.core.misread import Misread, misread
from rules.core.position import P
from rules.core.records import Refusal
from rules.core.tables import Change, Column, Edit, Key, Row, Table, Tables
from rules.core.words import N_, Words

CORRECTION = "tables"  # the kind of a correction whose values are `{"edits": [...]}`
MAX_EDITS = 10_000
Rows = dict[str, dict[Key, Row]]  # by table


def rows_of(tables: Tables[P], position: P) -> Rows:
    found = tables.rows(position)
    return {table.id: {table.key(row): row for row in found[table.id]} for table in tables.tables}


def read_edit(tables: Tables[Any], board: Board, typed: Edit, *, started: bool) -> Edit:
    """With its cells in the tables' own spelling. Before the start, a blank asks for the default."""
    table = tables.find(typed.table)
    if table is None or (typed.remove and not table.belongs_to):
        raise misread("no_such_table", name=typed.table[:60])
    columns = {column.id: column for column in table.columns if is_editable(column, started=started)}
    if strange := [id_ for id_ in typed.row if id_ not in columns]:
        raise misread("no_such_column", name=strange[0][:60])
    needed = [table.belongs_to] if typed.remove else [column.id for column in table.keys]
    cells = dict.fromkeys(needed, "") | dict(typed.row)
    for id_, text in cells.items():
        defaults = not (started or text.strip() or id_ in needed)
        cells[id_] = "" if defaults else read_cell(board, columns[id_], text)
    return typed.but(row=cells)


def is_editable(column: Column, *, started: bool) -> bool:
    return not column.fixed or (column.fixed == "once started" and not started)


def edited(tables: Tables[P], position: P, edits: Iterable[Edit]) -> P:
    """By edits that have been read. May raise `Refusal`, and the caller validates the result."""
    before = rows_of(tables, position)
    after = {id_: dict(rows) for id_, rows in before.items()}
    for edit in edits:
        table = next(table for table in tables.tables if table.id == edit.table)
        if absent := absent_names(table, edit.row, position):
            raise Refusal("not_in_position", name=absent[0])
        _make(table, after[table.id], edit)
    return tables.apply(position, changes) if (changes := between(tables, before, after)) else position


def absent_names(table: Table, row: Row, position: Any) -> list[str]:
    known = {"place": position.board.places, "faction": position.factions, "factions": position.factions}
    return [
        id_
        for column in table.columns
        if column.type in known
        for id_ in row.get(column.id, "").split(",")
        if id_ and id_ not in known[column.type]
    ]


def _make(table: Table, rows: dict[Key, Row], edit: Edit) -> None:
    if edit.remove:
        for key in [key for key, row in rows.items() if edit.row.items() <= row.items()]:
            del rows[key]
        return
    key = table.key(edit.row)
    if key not in rows and not table.belongs_to:
        raise Refusal("no_such_row", name=", ".join(key))
    rows[key] = {**(rows.get(key) or _blank(table, key)), **edit.row}


def _blank(table: Table, key: Key) -> Row:
    keys = dict(zip((column.id for column in table.keys), key, strict=True))
    return keys | {column.id: "" for column in table.values}


def between(tables: Tables[Any], before: Rows, after: Rows) -> list[Change]:
    changes = []
    for table in tables.tables:
        old, new = before.get(table.id, {}), after.get(table.id, {})
        for key in old | new:
            blank = _blank(table, key)
            changes.append(Change(table.id, {**blank, **old.get(key, {})}, {**blank, **new.get(key, {})}))
    return [change for change in changes if change.old != change.new]


def corrected(tables: Tables[P] | None, position: P, values: Mapping[str, Any]) -> P:
    """A running game's position after a correction of the kind `CORRECTION`. May raise `Refusal`."""
    if tables is None:
        raise Refusal("bad_correction")
    try:
        given = msgspec.convert(values.get("edits"), list[Edit])
        edits = [read_edit(tables, position.board, edit, started=True) for edit in given]
    except msgspec.ValidationError as error:
        raise Refusal("bad_correction") from error
    except Misread as error:
        raise Refusal(error.cause.code, **error.cause.values) from error
    return edited(tables, position, edits)


def without_secrets(tables: Tables[Any], rows: Rows) -> Rows:
    hidden = {column.id: "" for table in tables.tables for column in table.values if column.secret}
    return {
        id_: {key: {name: hidden.get(name, text) for name, text in row.items()} for key, row in found.items()}
        for id_, found in rows.items()
    }


def told_in_public(tables: Tables[P], before: P, after: P, edits: Sequence[Edit], words: Words) -> list[str]:
    """It names each secret that was set, changed or not, since either would tell of its value."""
    old, new = (without_secrets(tables, rows_of(tables, each)) for each in (before, after))
    secrets = (
        words(N_("{row}: {column} is set in secret"), row=row_name(table, edit.row, words), column=label)
        for table in tables.tables
        for edit in edits
        if edit.table == table.id
        for label in (
            words(column.label) for column in table.values if column.secret and column.id in edit.row
        )
    )
    return [*told(tables, between(tables, old, new), words), *dict.fromkeys(secrets)]


def told(tables: Tables[Any], changes: Sequence[Change], words: Words) -> Iterator[str]:
    """A line for each row."""
    for table in tables.tables:
        for change in (change for change in changes if change.table == table.id):
            cells = ", ".join(
                "{} {} → {}".format(
                    words(column.label),
                    *(spell_cell(column, row[column.id], words) or "—" for row in (change.old, change.new)),
                )
                for column in table.values
                if change.has(column.id)
            )
            yield f"{name}: {cells}" if (name := row_name(table, change.new, words)) else cells


def row_name(table: Table, row: Row, words: Words) -> str:
    """A number among its keys is named only if it is not the usual one."""
    return ", ".join(
        f"{words(column.label)} {text}" if column.default else spell_cell(column, text, words)
        for column, text in zip(table.keys, table.key(row), strict=True)
        if text != column.default
    )
