"""Finding the tables in a spreadsheet, and what each of their columns holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from django.utils.translation import gettext as _

from gamemaster.workshop.spreadsheets.files import Line, Page
from rules.core.board import Board
from rules.core.cells import listed
from rules.core.edits import is_editable
from rules.core.house_rules import HouseRules
from rules.core.names import key
from rules.core.ruleset import AnyRuleset
from rules.core.scenario import tables_of
from rules.core.tables import HOLDINGS
from rules.core.words import LANGUAGES

_SAMPLE = 20  # cells of a column that are looked at
_GROUPED = re.compile(r"[-−]?[1-9]\d{0,2}([.,])\d{3}")
_FRACTION = re.compile(r"[-−]?[\d.,\s]*\d([.,])\d{1,2}")
_TOTALS = frozenset(
    map(
        key,
        (
            "total",
            "totals",
            "subtotal",
            "sum",
            "общо",
            "всичко",
            "сума",
            "сбор",
            "итого",
            "итог",
            "всего",
            "сумма",
        ),
    )
)


@dataclass
class Block:
    """Rows under one line of headings. A tab may hold several, one below another."""

    page: str
    headings: list[str]  # blank where there are none
    lines: list[Line]
    meanings: list[str]  # each column's id in the game's tables; blank if it is skipped
    totals: Sequence[Line] = ()  # left out of `lines`

    def heading(self, index: int) -> str:
        from gamemaster.reports.excel import get_column_letter

        return self.headings[index] or _("Column %(letter)s") % {"letter": get_column_letter(index + 1)}

    def sample(self, index: int) -> list[str]:
        return [line.cells[index] for line in self.lines if any(line.cells[index : index + 1])][:_SAMPLE]

    def ungrouped(self, text: str) -> str:
        """1,500 is 1500 in a table whose fractions are all written like 2.5, and the other way round."""
        grouped = _GROUPED.fullmatch(text)
        if grouped and self._decimal_marks and grouped[1] not in self._decimal_marks:
            return text.replace(grouped[1], "")
        return text

    @cached_property
    def _decimal_marks(self) -> set[str]:
        matched = (
            text for line in self.lines for text, m in zip(line.cells, self.meanings, strict=False) if m
        )
        return {found[1] for found in map(_FRACTION.fullmatch, matched) if found}


class Matcher:
    def __init__(
        self, ruleset: AnyRuleset, board: Board, *, started: bool, rules: HouseRules | None = None
    ) -> None:
        self.board = board
        every = [
            HOLDINGS,
            *(column for table in tables_of(ruleset, rules).tables for column in table.columns),
        ]
        self.columns = {column.id: column for column in every if is_editable(column, started=started)}
        if "owner" not in self.columns:
            del self.columns[HOLDINGS.id]
        languages = [
            ruleset.words(language, board, lambda: [rules] if rules else []) for language in LANGUAGES
        ]
        others = {key(name): c.id for c in every for words in languages for name in listed(words(c.also))}
        self.named = others | {
            key(name): c.id for c in every for w in languages for name in (c.id, w(c.label))
        }

    def is_known(self, text: str) -> bool:
        return key(text) in self.named or bool(self._kind(text))

    def _kind(self, text: str) -> str:
        """A number may be a province's, but is more often just a number."""
        if not any(map(str.isalpha, text)):
            return ""
        if self.board.faction_names.find(text):
            return "faction"
        return "place" if self.board.place_names.find(text.lstrip("0123456789 ")) else ""

    def blocks(self, pages: Sequence[Page], remembered: Mapping[str, str]) -> list[Block]:
        """`remembered` has the meanings that the user has given to headings before, by `names.key`."""
        found = [block for page in pages for block in self._split(page, remembered) if block.lines]
        for block in found:
            block.totals = [line for line in block.lines if self._is_total(line)]
            numbers = {line.number for line in block.totals}
            block.lines = [line for line in block.lines if line.number not in numbers]
            self._match(block, remembered)
        return [block for block in found if block.lines]

    def _is_total(self, line: Line) -> bool:
        """Such as `Total`, `Serbia total` or `Общо:`, unless the map has that name."""
        label = next((text for text in line.cells if any(map(str.isalpha, text))), "")
        return bool(_TOTALS.intersection(map(key, label.split()[:4]))) and not self._kind(label)

    def _split(self, page: Page, remembered: Mapping[str, str]) -> Iterator[Block]:
        lines, known = page.lines, self.named.keys() | {name for name in remembered if remembered[name]}
        heads = [n for n, line in enumerate(lines) if len({*map(key, line.cells)} & known - {""}) > 1]
        above = lines[: heads[0]] if heads else lines
        wide = [n for n, line in enumerate(above) if sum(map(bool, line.cells)) > 1]
        named = [n for n in wide if any(map(self._kind, above[n].cells))]
        if heads and named:
            yield _block(page, [], above[named[0] :])
        elif not heads and wide:  # headings that we do not know, or none at all
            first = named[0] if named else wide[0] + 1
            yield _block(page, above[first - 1].cells if first - 1 in wide else [], above[first:])
        elif not heads and len(lines) > 1:
            yield _block(page, lines[0].cells, lines[1:])
        for head, end in pairwise([*heads, len(lines)]):
            yield _block(page, lines[head].cells, lines[head + 1 : end])

    def _match(self, block: Block, remembered: Mapping[str, str]) -> None:
        for index, heading in enumerate(block.headings):
            meaning = remembered.get(key(heading), self._guess(heading, block.sample(index)))
            if meaning in self.columns and meaning not in block.meanings:
                block.meanings[index] = meaning

    def _guess(self, heading: str, sample: Sequence[str]) -> str:
        """A heading such as Country may stand over provinces or over factions, so the cells have a say."""
        meaning = self.named.get(key(heading)) or self.named.get(key(heading.partition("(")[0]), "")
        kinds = [self._kind(text) for text in sample]
        held = next((kind for kind in ("place", "faction") if 2 * kinds.count(kind) > len(kinds)), "")
        if meaning == HOLDINGS.id and all(text.isdigit() for text in sample):
            return ""  # how many there are
        if meaning == HOLDINGS.id and set(kinds) == {"place"}:
            return "place"
        if meaning == "place" and held == "faction" and not all(map(self.board.place_names.find, sample)):
            return held
        return meaning or held


def _block(page: Page, headings: list[str], lines: list[Line]) -> Block:
    used = (
        n for cells in (headings, *(line.cells for line in lines)) for n, text in enumerate(cells, 1) if text
    )
    width = max(used, default=0)
    return Block(page.name, [*headings, *[""] * width][:width], lines, [""] * width)
