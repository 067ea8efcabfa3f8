"""The start of a scenario while it is being made: what its author has given, and what comes of that."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rules.core import scenario
from rules.core.board import Board, MapFile
from rules.core.cells import read_cell
from rules.core.dice import Dice
from rules.core.edits import Rows, edited, is_editable, rows_of
from rules.core.house_rules import HouseRules
from rules.core.misread import Misread
from rules.core.phase import Options
from rules.core.phrases import say
from rules.core.records import Cause, FileError, Refusal
from rules.core.ruleset import AnyRuleset
from rules.core.tables import Edit, Table, Tables, ids, row
from rules.core.words import N_, Words


@dataclass(frozen=True)
class Start:
    """Owners and capitals are kept in the map, and every other cell that the author has set in `given`."""

    ruleset: AnyRuleset
    file: MapFile
    house_rules: HouseRules
    given: tuple[Edit, ...] = ()

    @cached_property
    def tables(self) -> Tables[Any]:
        return scenario.tables_of(self.ruleset, self.house_rules)

    @cached_property
    def board(self) -> Board:
        return Board(scenario.completed(self.ruleset, self.file))

    @property
    def options(self) -> Options:
        """With every seat taken."""
        played = scenario.seats(self.ruleset, self.board)[: self.ruleset.players[1]]
        return Options(self.board, self.house_rules, played)

    @cached_property
    def _opened(self) -> Any:
        try:
            return scenario.opening(self.ruleset, self.options, Dice(""), self.given)
        except Refusal as refusal:
            return refusal.cause

    @property
    def position(self) -> Any:
        """None if the rules refuse to set it up."""
        return None if isinstance(self._opened, Cause) else self._opened

    @property
    def is_laid_out(self) -> bool:
        """Until a province has an owner, the position is empty or a random deal."""
        return self.position is not None and scenario.is_painted(self.file)

    @cached_property
    def rows(self) -> Rows:
        if self.is_laid_out:
            return rows_of(self.tables, self.position)
        places = self.board.places
        provinces: dict[tuple[str, ...], Mapping[str, str]] = {
            (id_,): row(place=id_, owner=places[id_].owner) for id_ in self.board.provinces
        }
        return {**{table.id: {} for table in self.tables.tables}, "provinces": provinces}

    def faults(self, words: Words) -> list[str]:
        if self.position is None:
            return [words.explain(self._opened)]
        if len({province.owner for province in self.position.provinces.values()} - {None}) < 2:
            return [words(N_("At least two factions need provinces. Paint them on the map."))]
        return [words.explain(fault) for fault in self.ruleset.validate(self.position)]

    def left_out(self, words: Words) -> list[str]:
        return (
            list(scenario.left_out(self.ruleset, self.position, self.given, words)) if self.position else []
        )

    def defaulted(self, words: Words) -> list[str]:
        if self.position is None:
            return []
        capitals = (
            f"{words.place(id_)} ({words.faction(place.owner or '')})"
            for id_, place in self.board.places.items()
            if place.capital and not self.file.places[id_].capital
        )
        named = scenario.some(capitals, words)
        message = N_("{column}: not given, so it is {values}.")
        found = [words(message, column=words(N_("Capital")), values=named)] if named else []
        return [*found, *scenario.defaulted(self.ruleset, self.position, self.given, words)]

    def after(self, edits: Sequence[Edit]) -> "Start":
        """By edits that have been read. May raise `Refusal`."""
        file, rest = _with_capitals(*_painted(self.file, edits))
        start = replace(self, file=file)
        if not rest:
            return start
        if not start.is_laid_out:
            raise Refusal("paint_first")
        # The turn and the other single cells go first, since a default of a new row may depend on them.
        cells = [edit for edit in rest if not start._table(edit).belongs_to]
        edited(self.tables, start.position, (_without_blanks(start._table(edit), edit) for edit in cells))
        start = start._checked(_with_cells(start, cells))
        return start._checked(_with_rows(start, [edit for edit in rest if start._table(edit).belongs_to]))

    def _table(self, edit: Edit) -> Table:
        return next(table for table in self.tables.tables if table.id == edit.table)

    def _checked(self, given: Iterable[Edit]) -> "Start":
        start = replace(self, given=tuple(given))
        if start.position is None:
            raise Refusal(start._opened.code, **start._opened.values)
        return start


def _painted(file: MapFile, edits: Sequence[Edit]) -> tuple[MapFile, list[Edit]]:
    """The map with its new owners, and what remains of the edits."""
    places, rest = dict(file.places), []
    for edit in edits:
        if edit.table == "provinces" and "owner" in edit.row:
            id_, owner = edit.row["place"], edit.row["owner"] or None
            if places[id_].sea:
                raise Refusal("sea_has_no_owner", place=id_)
            if places[id_].owner != owner:
                places[id_] = places[id_].but(owner=owner, capital=False)
            rest += _without(edit, "owner") if owner else []
        else:
            rest.append(edit)
    return file.but(places=places), rest


def _with_capitals(file: MapFile, edits: Sequence[Edit]) -> tuple[MapFile, list[Edit]]:
    """A capital in foreign hands cannot be marked on the map, so it stays an edit."""
    places, rest = dict(file.places), []
    for edit in edits:
        capital = edit.row.get("capital") if edit.table == "factions" else None
        if capital and places[capital].owner == (faction := edit.row["faction"]):
            places |= {id_: p.but(capital=id_ == capital) for id_, p in places.items() if p.owner == faction}
            edit = edit.but(row={**edit.row, "capital": ""})
        rest.append(edit)
    return file.but(places=places), rest


def _without(edit: Edit, column: str) -> list[Edit]:
    cells = {id_: text for id_, text in edit.row.items() if id_ != column}
    return [edit.but(row=cells)] if len(cells) > 1 else []


def _without_blanks(table: Table, edit: Edit) -> Edit:
    """A blank in a cell that must have a value asks for the default."""
    needed = {column.id for column in table.values if not column.optional and column.type != "flag"}
    return edit.but(row={id_: text for id_, text in edit.row.items() if text or id_ not in needed})


def _with_cells(start: Start, edits: Sequence[Edit]) -> Iterator[Edit]:
    merged: dict[tuple[str, ...], Edit] = {}
    for edit in (*start.given, *edits):
        if (table := start._table(edit)).belongs_to:
            yield edit
        else:
            key = (table.id, *table.key(edit.row))
            earlier = merged[key].row if key in merged else {}
            merged[key] = _without_blanks(table, edit.but(row={**earlier, **edit.row}))
    yield from (edit for edit in merged.values() if len(edit.row) > len(start._table(edit).keys))


def _with_rows(start: Start, edits: Sequence[Edit]) -> Iterator[Edit]:
    """Once one of a faction's rows is edited, all of them are the author's, and painting moves none."""

    def owner(edit: Edit) -> tuple[str, str | None]:
        return edit.table, edit.row.get(start._table(edit).belongs_to)

    touched = dict.fromkeys(map(owner, edits))
    rows = rows_of(start.tables, edited(start.tables, start.position, edits))
    yield from (edit for edit in start.given if owner(edit) not in touched)
    for table in start.tables.tables:
        for faction in (faction for id_, faction in touched if id_ == table.id and faction):
            yield Edit(table.id, {table.belongs_to: faction}, remove=True)
            own = (cells for cells in rows[table.id].values() if cells[table.belongs_to] == faction)
            yield from (Edit(table.id, {id_: text for id_, text in cells.items() if text}) for cells in own)


def renamed(tables: Tables[Any], given: Iterable[Edit], old: MapFile, new: MapFile) -> tuple[Edit, ...]:
    """For the same map with other ids, in the same order."""
    places, factions = (
        dict(zip(old.places, new.places, strict=True)),
        dict(zip(old.factions, new.factions, strict=True)),
    )
    by_type: Mapping[str, Mapping[str, str]] = {"place": places, "faction": factions, "factions": factions}
    names = {c.id: by_type[c.type] for table in tables.tables for c in table.columns if c.type in by_type}

    def cell(column: str, text: str) -> str:
        return ",".join(sorted(names[column].get(id_, id_) for id_ in ids(text))) if column in names else text

    return tuple(edit.but(row={id_: cell(id_, text) for id_, text in edit.row.items()}) for edit in given)


def check_given(tables: Tables[Any], board: Board, given: Sequence[Edit]) -> None:
    """For edits from a file. Names are not checked, since one that is not in play is listed as left out."""
    for number, edit in enumerate(given, 1):
        table = tables.find(edit.table)
        if table is None or not _is_sound(table, board, edit):
            raise FileError(
                say(
                    "position: edit {number} does not fit the table {table} of this game",
                    number=number,
                    table=repr(edit.table[:60]),
                )
            )


def _is_sound(table: Table, board: Board, edit: Edit) -> bool:
    columns = {c.id: c for c in table.columns if is_editable(c, started=False) and c.id != "owner"}
    needed = {table.belongs_to} if edit.remove else {c.id for c in table.keys if not c.default}
    if not (needed <= {id_ for id_, text in edit.row.items() if text} and edit.row.keys() <= columns.keys()):
        return False
    try:
        return all(
            text == read_cell(board, columns[id_], text)
            if columns[id_].type in ("integer", "decimal", "flag") or not text
            else columns[id_].type == "factions" or "," not in text
            for id_, text in edit.row.items()
        )
    except Misread:
        return False
