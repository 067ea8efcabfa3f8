"""A spreadsheet's rows as edits of a position. A row is taken whole or not at all."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from gamemaster.workshop.spreadsheets.files import Line
from gamemaster.workshop.spreadsheets.headings import Block
from rules.core.cells import is_flag, listed, read_cell
from rules.core.correcting import Correcting
from rules.core.edits import absent_names
from rules.core.misread import Misread
from rules.core.names import key
from rules.core.records import Cause, cause
from rules.core.start import Start
from rules.core.tables import HOLDINGS, PLACE, Column, Edit, Key, Table
from rules.core.words import Words

Subject = Start | Correcting


class NotUnderstood(NamedTuple):
    page: str
    line: int
    why: str


class RowFault(Exception):
    """The message is for the user."""


class Reader:
    def __init__(self, subject: Subject, columns: Mapping[str, Column], words: Words) -> None:
        self.subject, self.columns, self.words = subject, columns, words
        self._unpainted = isinstance(subject, Start) and not subject.is_laid_out
        self.problems: list[NotUnderstood] = []
        self._first: dict[tuple[str, Key], tuple[int, Mapping[str, str]]] = {}

    def edits(self, blocks: Sequence[Block], *, replacing: bool) -> list[Edit]:
        """With `replacing`, a faction's armies or loans are those listed, if any are. May raise `Refusal`."""
        lines = [(block, line) for block in blocks for line in block.lines]
        read = [(block, line, cells) for block, line in lines if (cells := self._cells(block, line))]
        # Whose an army is, and who takes part at all, depends on the owners, wherever they are listed.
        owners = [edit for *_rest, cells in read for edit in self._owners(cells)]
        self.subject = self.subject.after(owners) if owners else self.subject
        edits: list[Edit] = []
        for block, line, cells in read:
            try:
                edits += self._once_each(line, list(self._edits(cells)), block.meanings)
            except RowFault as fault:
                self.problems.append(NotUnderstood(block.page, line.number, str(fault)))
        self.problems.sort(key=lambda problem: (problem.page, problem.line))
        return [*self._removals(edits), *edits] if replacing else edits

    def _cells(self, block: Block, line: Line) -> dict[str, str]:
        """In the tables' spelling. A cell that was left blank is absent."""
        typed = {m: text for m, text in zip(block.meanings, line.cells, strict=False) if m and text}
        cells, faults = dict[str, str](), []
        for meaning, text in typed.items():
            try:
                cells |= self._cell(meaning, block.ungrouped(text), typed)
            except Misread as error:
                faults.append(
                    f"{block.heading(block.meanings.index(meaning))}: {self.words.explain(error.cause)}"
                )
        if _overflows(block, line):
            faults.append(
                _("It has more cells than there are headings. Put quotes round a number with a comma.")
            )
        if faults:
            self.problems.append(NotUnderstood(block.page, line.number, " ".join(faults)))
            return {}
        if "faction" in cells and "owner" not in block.meanings and self._names_owners(block):
            cells["owner"] = cells["faction"]
        return cells

    def _names_owners(self, block: Block) -> bool:
        """In a list of provinces the faction is the owner, and in a list of armies it need not be."""
        forces = {c.id for table in self.subject.tables.tables if table.belongs_to for c in table.values}
        is_list = "place" in block.meanings and "owner" in self.columns
        return is_list and (self._unpainted or not forces.intersection(block.meanings))

    def _cell(self, meaning: str, text: str, typed: Mapping[str, str]) -> dict[str, str]:
        board = self.subject.board
        if meaning == HOLDINGS.id:
            return {meaning: ",".join(read_cell(board, PLACE, name) for name in listed(text))}
        if meaning == "capital" and "place" in typed and is_flag(text):
            ticked = read_cell(board, Column("", "", "flag"), text)
            return {meaning: read_cell(board, PLACE, typed["place"])} if ticked else {}
        return {meaning: read_cell(board, self.columns[meaning], text)}

    def _owners(self, cells: Mapping[str, str]) -> Iterator[Edit]:
        faction = cells.get("faction") or cells.get("owner")
        pairs = [(place, faction) for place in listed(cells.get(HOLDINGS.id, "")) if faction]
        pairs += [(cells["place"], cells["owner"])] if {"place", "owner"} <= cells.keys() else []
        for place, owner in pairs:
            if place not in self.subject.board.seas:
                yield Edit("provinces", {"place": place, "owner": owner})

    def _edits(self, cells: Mapping[str, str]) -> Iterator[Edit]:
        yield from self._owners(cells)
        if HOLDINGS.id in cells and not (cells.get("faction") or cells.get("owner")):
            raise self._lacks("faction")
        province = self.subject.rows["provinces"].get((cells.get("place", ""),), {})
        if faction := cells.get("faction") or cells.get("owner") or province.get("owner"):
            cells = {"borrower": faction, **cells, "faction": faction}
        at_sea, found = cells.get("place") in self.subject.board.seas, False
        for table in self.subject.tables.tables:
            values = {c.id: cells[c.id] for c in table.values if c.id in cells and c.id != "owner"}
            if values and (any(values.values()) or not (at_sea and table.id == "provinces")):
                found = True
                yield self._edit(table, cells, values)
        if at_sea and cells.get("owner") and not found:
            raise self._fault(cause("sea_has_no_owner", place=cells["place"]))
        if "owner" in cells and not (found or "place" in cells or HOLDINGS.id in cells):
            raise self._lacks("place")

    def _edit(self, table: Table, cells: Mapping[str, str], values: Mapping[str, str]) -> Edit:
        if lacking := [column.id for column in table.keys if not (cells.get(column.id) or column.default)]:
            raise self._lacks(lacking[0])
        row = {column.id: cells.get(column.id) or column.default for column in table.keys} | dict(values)
        if self.subject.position is None:
            raise self._fault(cause("paint_first"))
        if absent := absent_names(table, row, self.subject.position):
            raise self._fault(cause("not_in_position", name=absent[0]))
        if not (table.belongs_to or table.key(row) in self.subject.rows[table.id]):
            raise self._fault(cause("no_such_row", name=", ".join(table.key(row))))
        return Edit(table.id, row)

    def _once_each(self, line: Line, edits: list[Edit], meanings: Sequence[str]) -> list[Edit]:
        """A second loan between two factions gets the next number, and any other clash is a slip."""
        kept = []
        for edit in edits:
            table = next(table for table in self.subject.tables.tables if table.id == edit.table)
            counter = next((c.id for c in table.keys if c.counts and c.id not in meanings), "")
            while counter and (table.id, table.key(edit.row)) in self._first:
                edit = edit.but(row={**edit.row, counter: str(int(edit.row[counter]) + 1)})
            number, earlier = self._first.get((table.id, table.key(edit.row)), (line.number, {}))
            if any(earlier.get(id_, text) != text for id_, text in edit.row.items()):
                raise RowFault(_("It contradicts row %(number)s. Keep one of the two.") % {"number": number})
            kept.append((table, edit, number, earlier))
        for table, edit, number, earlier in kept:
            self._first[table.id, table.key(edit.row)] = number, {**earlier, **edit.row}
        return [edit for _table, edit, *_rest in kept]

    def _removals(self, edits: Sequence[Edit]) -> Iterator[Edit]:
        for table in (table for table in self.subject.tables.tables if table.belongs_to):
            for faction in dict.fromkeys(
                edit.row[table.belongs_to] for edit in edits if edit.table == table.id
            ):
                yield Edit(table.id, {table.belongs_to: faction}, remove=True)

    def _lacks(self, column: str) -> RowFault:
        message = _("It needs a cell in a column matched to “%(column)s”.")
        return RowFault(message % {"column": self.words(self.columns[column].label)})

    def _fault(self, why: Cause) -> RowFault:
        return RowFault(self.words.explain(why))


def _overflows(block: Block, line: Line) -> bool:
    """A number past the last heading is what a 12,5 without quotes leaves among commas."""
    after = max((n for n, heading in enumerate(block.headings, 1) if heading), default=len(line.cells))
    return any(
        text.isdigit() and not m for text, m in zip(line.cells[after:], block.meanings[after:], strict=False)
    )


def new_factions(subject: Subject, blocks: Sequence[Block], columns: Mapping[str, Column]) -> list[str]:
    """The owners' names that are no faction's, nor a likely misspelling of one."""
    found: dict[str, str] = {}
    for block in blocks:
        lists_land = {"place", HOLDINGS.id}.intersection(block.meanings)
        meaning = next((each for each in ("owner", "faction") if each in block.meanings and lists_land), "")
        for line in block.lines if meaning else ():
            text = "".join(line.cells[block.meanings.index(meaning) :][:1])
            try:
                read_cell(subject.board, columns["owner"], text)
            except Misread as error:
                if error.cause.code == "unknown_faction" and any(map(str.isalpha, text)):
                    found.setdefault(key(text), text)
    return list(found.values())
