"""A scenario's first position: the game's own set-up on the scenario's map, with the edits of its author."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules.core.board import Board, MapFile
from rules.core.case import Case
from rules.core.cells import spell_cell
from rules.core.dice import Dice
from rules.core.edits import absent_names, edited, row_name, rows_of
from rules.core.house_rules import HouseRules
from rules.core.phase import Options
from rules.core.ruleset import AnyRuleset
from rules.core.tables import Edit, Table, Tables
from rules.core.words import N_, Words

_MOST_NAMED = 12


def tables_of(ruleset: AnyRuleset, rules: HouseRules | None = None) -> Tables[Any]:
    tables = ruleset.tables
    assert tables is not None
    return replace(tables, tables=tables.tables_under(rules)) if rules and tables.tables_under else tables


def completed(ruleset: AnyRuleset, draft: MapFile) -> MapFile:
    """With a capital for each faction that has land, and the seats that the game itself brings."""
    places = dict(draft.places)
    for faction in lacking_capitals(draft):
        own = [id_ for id_, place in places.items() if place.owner == faction]
        inmost = max(own, key=lambda id_: len(set(places[id_].neighbours).intersection(own)))
        places[inmost] = places[inmost].but(capital=True)
    bundled = ruleset.board()
    seats = ruleset.seats or (() if draft.factions or is_painted(bundled.file) else tuple(bundled.factions))
    brought = {id_: bundled.factions[id_].but(tag="") for id_ in seats if id_ not in draft.factions}
    return draft.but(places=places, factions={**draft.factions, **brought})


def lacking_capitals(draft: MapFile) -> list[str]:
    landed = dict.fromkeys(place.owner for place in draft.places.values() if place.owner)
    seated = {place.owner for place in draft.places.values() if place.capital}
    return [id_ for id_ in landed if id_ not in seated]


def is_painted(file: MapFile) -> bool:
    return any(place.owner for place in file.places.values())


def seats(ruleset: AnyRuleset, board: Board) -> tuple[str, ...]:
    """The factions that players can take: those with land, unless the game deals the land or has its own."""
    offered = ruleset.seats_on(board)
    if ruleset.seats or not is_painted(board.file):
        return offered
    landed = {place.owner for place in board.places.values()}
    return tuple(id_ for id_ in offered if id_ in landed)


def opening(ruleset: AnyRuleset, options: Options, dice: Dice, given: Sequence[Edit]) -> Any:
    """Edits that no longer fit the map are passed over, and `notes` lists them. May raise `Refusal`."""
    tables = tables_of(ruleset, options.house_rules)

    def edit(position: Any) -> Any:
        unfit = {id(each) for _, each in _unfit(tables, position, given)}
        return edited(tables, position, (each for each in given if id(each) not in unfit))

    return tables.opening(options, dice, edit)


def _unfit(tables: Tables[Any], position: Any, given: Sequence[Edit]) -> Iterator[tuple[Table, Edit]]:
    rows = rows_of(tables, position)
    for table in tables.tables:
        for edit in (edit for edit in given if edit.table == table.id):
            has_row = table.belongs_to or table.key(edit.row) in rows[table.id]
            if absent_names(table, edit.row, position) or not has_row:
                yield table, edit


def left_out(ruleset: AnyRuleset, position: Any, given: Sequence[Edit], words: Words) -> Iterator[str]:
    tables, board = tables_of(ruleset, position.house_rules), position.board
    if is_painted(board.file):
        if unowned := [id_ for id_ in board.provinces if not board.places[id_].owner]:
            yield words(tables.unowned, places=some(map(words.place, unowned), words))
        landed = {place.owner for place in board.places.values()}
        yield from _landless([id_ for id_ in board.factions if id_ not in {*landed, *ruleset.seats}], words)
    for table, edit in _unfit(tables, position, given):
        if not edit.remove:
            message = N_(
                "{table}: the row “{row}” is left out, since it names something that is not in play."
            )
            yield words(message, table=words(table.title), row=row_name(table, edit.row, words))


def _landless(factions: Sequence[str], words: Words) -> Iterator[str]:
    if factions:
        names = some(map(words.faction, factions), words)
        yield words(N_("These factions have no land, and take no part: {factions}."), factions=names)


def defaulted(ruleset: AnyRuleset, position: Any, given: Sequence[Edit], words: Words) -> Iterator[str]:
    """Each value that the game has filled in, except blanks."""
    tables = tables_of(ruleset, position.house_rules)
    rows = rows_of(tables, position)
    for table in tables.tables if is_painted(position.board.file) else ():
        edits = [edit for edit in given if edit.table == table.id]
        if table.belongs_to:
            usual = dict.fromkeys(row[table.belongs_to] for row in rows[table.id].values())
            named = {edit.row[table.belongs_to] for edit in edits}
            if names := some((words.faction(id_) for id_ in usual if id_ not in named), words):
                message = N_("{table}: not given for {factions}, so the game's usual ones stand.")
                yield words(message, table=words(table.title), factions=names)
        else:
            yield from _defaulted_cells(table, rows[table.id].values(), edits, words)
    yield from tables.notes(position, words)


def _defaulted_cells(table: Table, rows: Iterable[Any], edits: Sequence[Edit], words: Words) -> Iterator[str]:
    stated = {(table.key(edit.row), id_) for edit in edits for id_ in edit.row}
    for column in table.values:
        if column.id in ("owner", "capital") or column.fixed == "always":
            continue  # the map or the rules give these
        by_value: dict[str, list[str]] = {}
        for row in rows:
            if row[column.id] and (table.key(row), column.id) not in stated:
                name = row_name(table, row, words)
                by_value.setdefault(spell_cell(column, row[column.id], words), []).append(name)
        if by_value:
            alike = len(by_value) == 1 and (not table.keys or len(*by_value.values()) == len(list(rows)))
            values = by_value if alike else (f"{v} ({some(names, words)})" for v, names in by_value.items())
            message = N_("{column}: not given, so it is {values}.")
            yield words(message, column=words(column.label), values=some(values, words))


def case_notes(ruleset: AnyRuleset, case: Case, position: Any, words: Words) -> Iterator[str]:
    """What a case leaves out, and what the game fills in."""
    if ruleset.tables is None or not case.factions:
        return
    if lost := ruleset.tables.out_of_play(position):
        message = N_("The case gives these provinces to nobody, so nobody can ever own them: {places}.")
        yield words(message, places=some(map(words.place, lost), words))
    yield from _landless([id_ for id_ in seats(ruleset, case.board) if id_ not in position.factions], words)
    for name, sentence in ruleset.tables.case_defaults.items():
        concerned = (id_ for id_ in case.factions if id_ not in ruleset.seats)
        if silent := [id_ for id_ in concerned if (case.factions[id_] or {}).get(name, "") == ""]:
            yield words(sentence, factions=some(map(words.faction, silent), words))


def some(names: Iterable[str], words: Words) -> str:
    """The first few, and how many more there are."""
    found = list(names)
    if len(found) > _MOST_NAMED + 1:
        found[_MOST_NAMED:] = [words(N_("{n:n} more"), n=len(found) - _MOST_NAMED)]
    return words.join(found) if found else ""
