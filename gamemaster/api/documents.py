"""A document's blocks as JSON, each named by its `kind`."""

from decimal import Decimal
from typing import assert_never

from rules.core import document
from rules.core.document import Mention, Tone
from rules.core.records import Record

Cell = str | int | Mention


class Kind(Record, frozen=True, tag_field="kind", tag=str.lower):
    pass


class Heading(Kind, frozen=True):
    text: str


class Paragraph(Kind, frozen=True):
    text: str
    clause: str
    tone: Tone


class Bullets(Kind, frozen=True):
    items: list[Paragraph]


class Figure(Record, frozen=True):
    label: str
    value: Cell


class Figures(Kind, frozen=True):
    items: list[Figure]


class Table(Kind, frozen=True):
    id: str
    caption: str
    columns: tuple[str, ...]
    rows: list[list[Cell]]


class Verbatim(Kind, frozen=True):
    """Lines to be shown as they are, such as a sheet."""

    text: str


class Fold(Kind, frozen=True):
    """A summary that opens to its details."""

    summary: str
    place: str
    blocks: "Blocks"


Block = Heading | Paragraph | Bullets | Figures | Table | Verbatim | Fold
Blocks = list[Block]


def blocks(written: document.Document) -> Blocks:
    return [_block(block) for block in written]


def _block(block: document.Block) -> Block:
    match block:
        case document.Heading():
            return Heading(block.text)
        case document.Paragraph():
            return _paragraph(block)
        case document.Bullets():
            return Bullets([_paragraph(item) for item in block.items])
        case document.Figures():
            return Figures([Figure(label, plain_cell(value)) for label, value in block.items])
        case document.Table():
            return Table(
                block.id, block.caption, block.columns, [list(map(plain_cell, r)) for r in block.rows]
            )
        case document.Verbatim():
            return Verbatim(block.text)
        case document.Fold():
            return Fold(block.summary, block.place, blocks(block.blocks))
    assert_never(block)


def _paragraph(paragraph: document.Paragraph) -> Paragraph:
    return Paragraph(paragraph.text, paragraph.clause, paragraph.tone)


def plain_cell(cell: document.Cell) -> Cell:
    return f"{cell:f}" if isinstance(cell, Decimal) else cell
