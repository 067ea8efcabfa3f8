"""A document as text for a terminal."""

from textwrap import indent

from rules.core.document import (
    Article,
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
from rules.core.words import Words


def plain_text(article: Article, words: Words) -> str:
    return f"{article.title}\n{'=' * len(article.title)}\n\n{_blocks(article.blocks, words)}"


def _blocks(blocks: Document, words: Words, gap: str = "\n\n") -> str:
    return gap.join(_block(block, words) for block in blocks)


def _block(block: Block, words: Words) -> str:
    match block:
        case Heading(text):
            return f"{text}\n{'-' * len(text)}"
        case Paragraph(text, clause):
            return f"{text} ({clause})" if clause else text
        case Bullets(items):
            return "\n".join(f"- {_block(item, words)}" for item in items)
        case Figures(items):
            return "\n".join(f"{label}: {_cell(value, words)}" for label, value in items)
        case Verbatim(text):
            return indent(text, "    ")
        case Fold(summary, blocks):
            return summary + "\n" + indent(_blocks(blocks, words, "\n"), "    ")
        case Table():
            return _table(block, words)


def _table(table: Table, words: Words) -> str:
    rows = [table.columns, *([_cell(cell, words) for cell in row] for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n".join(filter(None, (table.caption, *lines)))


def _cell(cell: Cell, words: Words) -> str:
    if isinstance(cell, Mention):
        return cell.text
    return cell if isinstance(cell, str) else words.number(cell)
