"""The GM's pictures and the players' proclamations, as lines of a forum post."""

from collections.abc import Iterator

from django.conf import settings
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from gamemaster.forum.markup import as_text
from gamemaster.press.models import Piece
from gamemaster.reports.copies import Copy
from gamemaster.reports.splitting import Line, Writer
from rules.core.document import Bullets, Heading, Paragraph

BRIEF_ALL, BRIEF_ONE = 700, 240  # characters of proclamations in a short post, which links to the rest
BRIEF_COUNT = 8


def picture_lines(copy: Copy, writer: Writer) -> Iterator[Line]:
    for piece in copy.press.pictures:
        yield _picture(piece, writer)
        yield from writer.text(piece.text)


def proclamation_lines(copy: Copy, writer: Writer, *, brief: bool = False) -> Iterator[Line]:
    proclamations, name = copy.press.proclamations, copy.game.words.faction
    if proclamations:
        yield from writer.block(Heading(_("Proclamations")))
    if brief:
        first = proclamations[:BRIEF_COUNT]
        openings = (
            Paragraph(f"{name(piece.faction)}: {_opening(piece, min(BRIEF_ALL // len(first), BRIEF_ONE))}")
            for piece in first
        )
        yield from writer.block(Bullets(tuple(openings)))
        return
    for piece in proclamations:
        yield from writer.text(name(piece.faction), writer.markup.bold, leads=True)
        for paragraph in as_text(piece.html).splitlines():
            yield from writer.text(paragraph)
        if piece.picture:
            yield _picture(piece, writer)


def _opening(piece: Piece, length: int) -> str:
    return Truncator(" ".join(as_text(piece.html).split())).chars(length, "…")


def _picture(piece: Piece, writer: Writer) -> Line:
    return Line(writer.markup.picture.format(url=settings.SITE_URL + piece.picture_url, text=_("Picture")))
