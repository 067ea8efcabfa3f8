"""A document as HTML."""

import hashlib
import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import assert_never
from urllib.parse import urlencode

from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from gamemaster.games.display import path_of, spell_number
from gamemaster.games.models import Game
from gamemaster.reports.columns import numeric_columns, spelt_rows, without_blank_columns
from rules.core.document import (
    Block,
    Bullets,
    Cell,
    Document,
    Figures,
    Fold,
    Heading,
    Mention,
    Paragraph,
    Table,
    Verbatim,
)

_ADDRESS = re.compile(r"https?://\S+")
_DOWNLOADS = {"xlsx": "Excel", "csv": "CSV"}
_FEW_WORDS = 24  # characters
_MANY_ROWS = 20
_NOTHING = SafeString("")
Written = Mapping[bytes, SafeString]  # blocks' HTML, by a digest of each block


def render(
    blocks: Document,
    game: Game,
    *,
    level: int = 2,
    page: str = "",
    brief: bool = False,
    written: Written | None = None,
) -> SafeString:
    """`level` is that of its headings.

    `page` is the address of a page that the document has to itself and that answers `?csv=` and `?xlsx=`.
    Its tables can then be downloaded, and its headings have the anchors that `contents` lists.

    If it is `brief`, a long table shows its first rows until the reader asks for all.
    Blocks that are `written` already are not written again.
    """
    return _Writer(game, level, page, brief).blocks(blocks, written)


def each_block(blocks: Document, game: Game, page: str) -> Written:
    """As a brief page has them. Headings are left out, since an anchor depends on what comes before it."""
    writer = _Writer(game, 2, page, brief=True)
    return {_digest(block): writer.block(block, 0) for block in blocks if not isinstance(block, Heading)}


def _digest(block: Block) -> bytes:
    return hashlib.sha256(repr(block).encode()).digest()


def contents(blocks: Document) -> list[tuple[str, str]]:
    """The anchor and text of each heading."""
    return [(_anchor(i), block.text) for i, block in enumerate(blocks) if isinstance(block, Heading)]


def _kind(table: Table, column: int, numeric: Container[int]) -> str:
    """A column of sentences wraps. Any other keeps its lines whole, and the table scrolls."""
    if column in numeric:
        return "numeric"
    cells = (cell for row in table.rows for cell in row[column : column + 1])
    return "wordy" if any(isinstance(cell, str) and len(cell) > _FEW_WORDS for cell in cells) else ""


def _anchor(index: int) -> str:
    return f"section-{index}"


def _joined(parts: Iterable[SafeString]) -> SafeString:
    return SafeString("".join(map(conditional_escape, parts)))


def _class(name: str) -> SafeString:
    return format_html(' class="{}"', name) if name else _NOTHING


@dataclass(frozen=True)
class _Writer:
    game: Game
    level: int
    page: str
    brief: bool
    folded: bool = False

    def blocks(self, blocks: Document, written: Written | None = None) -> SafeString:
        found = (written.get(_digest(block)) if written else None for block in blocks)
        parts = (html or self.block(blocks[i], i) for i, html in enumerate(found))
        return format_html('<div class="document">{}</div>', _joined(parts))

    def block(self, block: Block, index: int) -> SafeString:
        match block:
            case Heading(text):
                anchor = format_html(' id="{}"', _anchor(index)) if self.page and not self.folded else ""
                return format_html("<h{0}{1}>{2}</h{0}>", self.level, anchor, text)
            case Paragraph():
                return self.paragraph("p", block)
            case Bullets(items):
                return format_html("<ul>{}</ul>", _joined(self.paragraph("li", item) for item in items))
            case Figures(items):
                pairs = ((label, self.cell(value)) for label, value in items)
                figures = format_html_join("", "<div><dt>{}</dt><dd>{}</dd></div>", pairs)
                return format_html('<dl class="figures">{}</dl>', figures)
            case Table():
                return self.table(without_blank_columns(block))
            case Verbatim(text):
                return format_html("<pre>{}</pre>", text)
            case Fold():
                return self.fold(block)
        assert_never(block)

    def paragraph(self, tag: str, paragraph: Paragraph) -> SafeString:
        text = paragraph.text
        if _ADDRESS.fullmatch(text):
            text = format_html('<a href="{0}" rel="nofollow noopener">{0}</a>', text)
        clauses = self.clauses(paragraph.clause)
        return format_html("<{0}{1}>{2}{3}</{0}>", tag, _class(paragraph.tone), text, clauses)

    def clauses(self, cited: str) -> SafeString:
        if not cited:
            return _NOTHING
        rulebook = path_of("reports:rulebook", self.game.code)
        links = ((rulebook, clause) for clause in cited.replace(",", " ").split())
        return format_html_join("", ' <a class="clause" href="{0}#{1}">{1}</a>', links)

    def fold(self, fold: Fold) -> SafeString:
        inner = replace(self, level=min(self.level + 1, 6), folded=True).blocks(fold.blocks)
        if fold.place:
            url = path_of("reports:place", self.game.code, fold.place)
            link = '<a class="locate" href="{}" data-locate="{}">{}</a>'
            inner += format_html(link, url, fold.place, _("Show on the map"))
        return format_html('<details class="fold"><summary>{}</summary>{}</details>', fold.summary, inner)

    def table(self, table: Table) -> SafeString:
        numeric = numeric_columns(table)
        kinds = [_class(_kind(table, i, numeric)) for i in range(len(table.columns))]
        head = _joined(
            format_html('<th scope="col"{}>{}</th>', kind, name) if name else SafeString("<td></td>")
            for kind, name in zip(kinds, table.columns, strict=True)
        )
        return format_html(
            '<figure class="table">{}<div class="scroll" role="group" tabindex="0" aria-label="{}">'
            "<table><thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>{}</figure>",
            self.caption(table),
            table.caption or _("Table"),
            head,
            _joined(self.row(row, kinds) for row in spelt_rows(table)),
            self.more(len(table.rows)),
        )

    def more(self, rows: int) -> SafeString:
        """The style sheet hides the last rows while this is shut."""
        if not self.brief or rows <= _MANY_ROWS:
            return _NOTHING
        label = ngettext("All %(n)s row", "All %(n)s rows", rows) % {"n": rows}
        return format_html('<details class="more"><summary>{}</summary></details>', label)

    def caption(self, table: Table) -> SafeString:
        caption = format_html("<span>{}</span>", table.caption) if table.caption else _NOTHING
        if self.page:
            link = '<a class="download" href="{}?{}" title="{}" download>{}</a>'
            title = _("Download this table")
            for kind, label in _DOWNLOADS.items():
                caption += format_html(link, self.page, urlencode({kind: table.id}), title, label)
        return format_html("<figcaption>{}</figcaption>", caption) if caption else _NOTHING

    def row(self, row: tuple[Cell, ...], kinds: list[SafeString]) -> SafeString:
        cells = (
            f"<td{kind}>{conditional_escape(self.cell(cell))}</td>"
            for kind, cell in zip(kinds, row, strict=False)
        )
        return SafeString(f"<tr>{''.join(cells)}</tr>")

    def cell(self, cell: Cell) -> str:
        if isinstance(cell, Mention):
            url = path_of(f"reports:{cell.of}", self.game.code, cell.id)
            swatch = self.swatch(cell.id) if cell.of == "faction" else ""
            return format_html('<a class="mention" href="{}">{}{}</a>', url, swatch, cell.text)
        return cell if isinstance(cell, str) else spell_number(cell)

    def swatch(self, faction: str) -> SafeString:
        banner = self.game.board.factions.get(faction)
        square = '<rect width="10" height="10" fill="{}"/>'
        svg = f'<svg class="swatch" viewBox="0 0 10 10" aria-hidden="true">{square}</svg>'
        return format_html(svg, banner.colour) if banner else _NOTHING
