"""A small document tree. Everything in it is plain text, which each writer escapes for its own markup."""

from collections.abc import Mapping
from typing import Any, Literal

from rules.core.records import Number, Record

Tone = Literal["", "good", "bad", "muted"]


class Mention(Record, frozen=True):
    """A table cell that links to a faction's or a place's page."""

    of: Literal["faction", "place"]
    id: str
    text: str


Cell = str | Number | Mention


class Heading(Record, frozen=True):
    text: str


class Paragraph(Record, frozen=True):
    text: str
    clause: str = ""
    tone: Tone = ""


class Bullets(Record, frozen=True):
    items: tuple[Paragraph, ...]


class Figures(Record, frozen=True):
    """A few labelled values, shown large."""

    items: tuple[tuple[str, Cell], ...]


class Table(Record, frozen=True):
    id: str  # names its CSV file, so it is unique in its document
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    caption: str = ""


class Verbatim(Record, frozen=True):
    """Lines to be copied as they are, such as a sheet."""

    text: str


class Fold(Record, frozen=True):
    """A summary that opens to its details, such as a battle and its arithmetic."""

    summary: str
    blocks: "Document"
    place: str = ""


Block = Heading | Paragraph | Bullets | Figures | Table | Verbatim | Fold
Document = tuple[Block, ...]


class Article(Record, frozen=True):
    title: str  # a report's headline
    blocks: Document


class Clause(Record, frozen=True):
    """Its texts are marked with `N_`. `{name}` in them is filled in from the game's house rules."""

    id: str
    rule: str = ""  # only what the original says
    ruling: str = ""  # ours, where the original is silent, unclear or leaves it to the GM
    table: tuple[tuple[str, ...], ...] = ()  # the first row heads the columns
    departure: str = ""  # what the original says that the server does not do, and what it does instead
    # In a game with its own map or position, these fields replace those that describe the bundled ones.
    elsewhere: Mapping[str, Any] = {}
    # The rulings of later editions, by their house rule. Each holds while that is not at its default.
    later: Mapping[str, str] = {}


class Chapter(Record, frozen=True):
    title: str
    clauses: tuple[Clause, ...]
