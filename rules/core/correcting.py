"""A running game's position with the corrections that its GM has entered but not yet made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rules.core.board import Board
from rules.core.edits import Rows, between, edited, is_editable, rows_of, without_secrets
from rules.core.house_rules import HouseRules
from rules.core.ruleset import AnyRuleset
from rules.core.scenario import tables_of
from rules.core.tables import Edit, Tables
from rules.core.words import Words


@dataclass(frozen=True)
class Correcting:
    ruleset: AnyRuleset
    before: Any  # made from the GM's view, so it has no secret that the GM may not know
    blind: bool  # its secrets are stand-ins, which are not shown
    edits: tuple[Edit, ...] = ()

    @property
    def house_rules(self) -> HouseRules:
        rules: HouseRules = self.before.house_rules
        return rules

    @cached_property
    def tables(self) -> Tables[Any]:
        return tables_of(self.ruleset, self.house_rules)

    @property
    def board(self) -> Board:
        board: Board = self.before.board
        return board

    @cached_property
    def position(self) -> Any:
        return edited(self.tables, self.before, self.edits)

    @cached_property
    def old_rows(self) -> Rows:
        return self._shown(self.before)

    @cached_property
    def rows(self) -> Rows:
        """A GM who plays sees only the secrets that they have just entered."""
        rows = self._shown(self.position)
        for table in self.tables.tables if self.blind else ():
            secret = {column.id for column in table.values if column.secret}
            for edit in (edit for edit in self.edits if edit.table == table.id and secret & edit.row.keys()):
                key = table.key(edit.row)
                rows[table.id][key] = {
                    **rows[table.id][key],
                    **{c: edit.row[c] for c in secret & edit.row.keys()},
                }
        return rows

    def _shown(self, position: Any) -> Rows:
        rows = rows_of(self.tables, position)
        return without_secrets(self.tables, rows) if self.blind else rows

    def faults(self, words: Words) -> list[str]:
        return [words.explain(fault) for fault in self.ruleset.validate(self.position)]

    def after(self, edits: Sequence[Edit]) -> "Correcting":
        """It keeps only the net changes, so a cell that is put back is no correction. May raise `Refusal`."""
        return replace(self, edits=tuple(replace(self, edits=(*self.edits, *edits))._net()))

    def _net(self) -> Iterator[Edit]:
        changes = between(self.tables, self.old_rows, self.rows)
        for table in self.tables.tables:
            values = [column.id for column in table.values if is_editable(column, started=True)]
            for change in (change for change in changes if change.table == table.id):
                cells = [column.id for column in table.keys] + list(filter(change.has, values))
                if table.belongs_to or table.key(change.new) in self.rows[table.id]:
                    yield Edit(table.id, {id_: change.new[id_] for id_ in cells})
