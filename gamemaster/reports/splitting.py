"""A document as forum posts: each fits the limit, markup counted, and its tags balance."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple, assert_never

from gamemaster.games.display import spell_number
from gamemaster.reports.columns import numeric_columns, spelt_rows, without_blank_columns
from gamemaster.reports.markups import Frame, Markup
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

MARGIN = 100  # for the frames around one line, its own tags, and the part's number
NUMBERING = len("\r\n\r\n(999/999)")


class Line(NamedTuple):
    text: str
    frames: tuple[Frame, ...] = ()  # the outermost first
    apart: bool = True  # an empty line goes before it
    leads: bool = False  # it should not be the last of a post


def size(text: str) -> int:
    """As the strictest forum counts: an emoji is two characters, and so is a line end."""
    return len(text.encode("utf-16-le", "replace")) // 2 + text.count("\n")


def split(lines: Iterable[Line], limit: int) -> list[str]:
    posts: list[list[Line]] = [[]]
    used = 0
    for line in lines:
        post = posts[-1]
        used += size(_step(post[-1] if post else None, line))
        if post and used + size(_closing(line.frames)) + NUMBERING > limit:
            posts.append(_carried(post, line, limit))
            used = size(_written(posts[-1])) - size(_closing(line.frames))
        else:
            post.append(line)
    texts = [_written(post).strip() for post in posts]
    return [f"{text}\n\n({i}/{len(texts)})" for i, text in enumerate(texts, 1)] if len(texts) > 1 else texts


def _carried(post: list[Line], line: Line, limit: int) -> list[Line]:
    """The start of the next post: the line, with the headings that were left hanging above it."""
    start = [line]
    while len(post) > 1 and post[-1].leads and size(_written([post[-1], *start])) + NUMBERING <= limit:
        start.insert(0, post.pop())
    return start


def _written(lines: list[Line]) -> str:
    return "".join(map(_step, [None, *lines], lines)) + _closing(lines[-1].frames)


def _step(last: Line | None, line: Line) -> str:
    """What follows the last line: frames that close, frames that open, and the line."""
    before = last.frames if last else ()
    closing = _closing(tuple(frame for frame in before if frame not in line.frames))
    opening = "".join(f"{frame.opening}\n" for frame in line.frames if frame not in before and frame.opening)
    return closing + ("\n\n" if line.apart else "\n") + opening + line.text


def _closing(frames: tuple[Frame, ...]) -> str:
    return "".join(f"\n{frame.closing}" for frame in reversed(frames) if frame.closing)


def plain(cell: Cell) -> str:
    if isinstance(cell, Mention | str):
        return " ".join((cell if isinstance(cell, str) else cell.text).split())
    return spell_number(cell)


def _cited(paragraph: Paragraph) -> str:
    return f"{paragraph.text} ({paragraph.clause})" if paragraph.clause else paragraph.text


def _as_steps(blocks: Document) -> Document:
    """A battle's arithmetic as a list, since a forum would put an empty line after each paragraph."""
    paragraphs = tuple(block for block in blocks if isinstance(block, Paragraph))
    return (Bullets(paragraphs),) if len(paragraphs) == len(blocks) else blocks


@dataclass(frozen=True)
class Writer:
    """Makes lines, each of which fits a post with its frames."""

    markup: Markup
    limit: int
    extras: bool
    frames: tuple[Frame, ...] = ()

    def blocks(self, blocks: Document) -> Iterator[Line]:
        for block in blocks:
            yield from self.block(block)

    def block(self, block: Block) -> Iterable[Line]:
        match block:
            case Heading(text):
                return self.text(text, self.markup.bold if self.frames else self.markup.heading, leads=True)
            case Paragraph():
                return self.text(_cited(block))
            case Bullets(items):
                return self.bullets(map(_cited, items))
            case Figures(items):
                return self.bullets(f"{label}: {plain(value)}" for label, value in items)
            case Table():
                return [
                    *self.text(block.caption, self.markup.bold, leads=True),
                    *self.table(without_blank_columns(block)),
                ]
            case Verbatim(text):
                pieces = (piece for line in text.splitlines() for piece in self.pieces(line) or [""])
                return self.framed(self.markup.code, map(self.markup.escape_code, pieces))
            case Fold():
                return self.fold(block)
        assert_never(block)

    def pieces(self, text: str) -> list[str]:
        return textwrap.wrap(text, (self.limit - MARGIN) // 2, break_on_hyphens=False)

    def styled(self, text: str, style: str) -> list[str]:
        return [style.format(self.markup.escape(piece)) for piece in self.pieces(plain(text))]

    def text(self, text: str, style: str = "{}", *, leads: bool = False) -> list[Line]:
        return [Line(piece, self.frames, leads=leads) for piece in self.styled(text, style)]

    def framed(self, tags: tuple[str, str], texts: Iterable[str]) -> list[Line]:
        frames = (*self.frames, Frame(*tags))
        return [Line(text, frames, apart=i == 0) for i, text in enumerate(texts)]

    def bullets(self, texts: Iterable[str]) -> list[Line]:
        items = (item for text in texts for item in self.styled(text, self.markup.item))
        return self.framed(self.markup.bullets, items)

    def fold(self, fold: Fold) -> list[Line]:
        """Only the outermost is framed: few forums nest spoilers."""
        frame = Frame(*(self.markup.spoiler if self.extras else self.markup.quote))
        inner = replace(self, frames=self.frames or (frame,))
        return [*self.text(fold.summary, self.markup.bold, leads=True), *inner.blocks(_as_steps(fold.blocks))]

    def table(self, table: Table) -> list[Line]:
        """As a list, if one row with the columns' names would not fit a post."""
        head, *rows = ([plain(cell) for cell in row] for row in (table.columns, *spelt_rows(table)))
        tags, lines = (self.tagged if self.extras else self.aligned)(head, rows, numeric_columns(table))
        if size(tags[0]) + max(map(size, lines), default=0) + MARGIN <= self.limit:
            return self.framed(tags, lines)
        return self.bullets("; ".join(map(": ".join, zip(head, row, strict=False))) for row in rows)

    def tagged(
        self, head: list[str], rows: list[list[str]], numeric: set[int]
    ) -> tuple[tuple[str, str], list[str]]:
        markup = self.markup
        names, *cells = ([markup.escape(cell) for cell in row] for row in (head, *rows))
        return markup.table_head(names, numeric), [markup.table_row(row) for row in cells]

    def aligned(
        self, head: list[str], rows: list[list[str]], numeric: set[int]
    ) -> tuple[tuple[str, str], list[str]]:
        widths = [max(map(len, column)) for column in zip_longest(head, *rows, fillvalue="")]

        def padded(row: list[str]) -> str:
            cells = (
                cell.rjust(widths[i]) if i in numeric else cell.ljust(widths[i]) for i, cell in enumerate(row)
            )
            return self.markup.escape_code("  ".join(cells).rstrip())

        opening, closing = self.markup.code
        return (f"{opening}\n{padded(head)}", closing), [padded(row) for row in rows]
