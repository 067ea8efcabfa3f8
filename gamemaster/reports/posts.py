"""The public copy of a report as posts for a forum or a webhook, in the active language."""

import re
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt

from gamemaster.forum.markup import as_text
from gamemaster.games import log
from gamemaster.games.locks import locked
from gamemaster.games.models import Game, Report
from gamemaster.reports import copies, pictures, printed
from gamemaster.reports.copies import Copy
from gamemaster.reports.markups import MARKUPS
from gamemaster.reports.short_post import SECTIONS, Summary, chosen_sections, next_deadline
from gamemaster.reports.splitting import Line, Writer, size, split
from gamemaster.reports.turn_names import turn_name
from rules.core.document import Bullets, Document, Heading, Paragraph
from rules.core.events import GUEST

FORUMS = {"bbcode": "BBCode", "markdown": "Markdown", "discord": "Discord"}
DISCORD_LIMIT, SHORT_LIMIT, UNLIMITED = 2000, 5000, 10**7
MOST_LINES, FEWEST_LINES = 25, 3  # in one list of a short post


class Preview(NamedTuple):
    html: SafeString
    size: int


def limits(game: Game, forum: str) -> tuple[int, bool]:
    """The characters in a post there, and whether it may have tables and spoilers."""
    return (DISCORD_LIMIT, False) if forum == "discord" else (game.forum_limit, game.forum_extras)


def choose(game: Game, length: str, sections: Sequence[str]) -> None:
    """Stores the GM's choice of the posts' length, and of the short one's sections."""
    with locked(game) as game:
        game.post_length, game.post_sections = length, [name for name in SECTIONS if name in sections]
        game.save(update_fields=["post_length", "post_sections"])


def parts(
    report: Report, markup: str, limit: int, extras: bool, with_map: bool = True, length: str = ""
) -> list[str]:
    """`markup` is a key of `MARKUPS`; `extras` allows tables and spoilers. `limit` is at least 500.

    `length` is a `Game.PostLength`, if not the game's own.
    """
    game, writer = report.game, Writer(MARKUPS[markup], limit, extras)
    if (length or game.post_length) == Game.PostLength.SHORT:
        return _short(report, writer, [name for name in chosen_sections(game) if with_map or name != "map"])
    public = copies.of_report(report, GUEST)
    lines = [
        *_masthead(public, writer),
        *writer.text(public.story.lead),
        *([_map(report, writer)] if with_map else []),
        *printed.picture_lines(public, writer),
        *writer.blocks(_whole(public)),
        *printed.proclamation_lines(public, writer),
        _link(report, writer),
    ]
    return split(lines, limit)


def preview(report: Report, sections: Sequence[str]) -> Preview:
    """The short post as a Markdown forum would show it."""
    (text,) = _short(report, Writer(MARKUPS["markdown"], UNLIMITED, extras=False), sections)
    html = MarkdownIt("commonmark", {"html": False}).render(text.replace(f"]({settings.SITE_URL}/", "](/"))
    lowered = re.sub(r"(</?h)([12])>", lambda found: f"{found[1]}{int(found[2]) + 2}>", html)
    return Preview(SafeString(lowered), size(text))


def _short(report: Report, writer: Writer, sections: Sequence[str]) -> list[str]:
    """Its lists are cut until it fits. What people wrote is never cut, and may make it longer."""
    public = copies.of_report(report, GUEST)
    summary, masthead = Summary(report, public, sections), _masthead(public, writer)
    commentary = (paragraph for text in public.commentary for paragraph in _paragraphs(text))
    by_the_gm = [*writer.blocks(tuple(commentary)), *printed.picture_lines(public, writer)]
    opening = [
        *writer.text(public.ending, writer.markup.bold),
        *writer.text(public.story.lead if "story" in sections else ""),
        *([_map(report, writer)] if "map" in sections else []),
    ]
    closing = [
        *(printed.proclamation_lines(public, writer, brief=True) if "proclamations" in sections else ()),
        *writer.text(next_deadline(report) if "deadline" in sections else ""),
        _link(report, writer),
    ]

    def written(most: int, first: list[Line]) -> list[str]:
        return split(
            [*masthead, *first, *opening, *writer.blocks(summary.blocks(most)), *closing], writer.limit
        )

    def fits(posts: list[str]) -> bool:
        return sum(map(size, posts)) <= SHORT_LIMIT and len(posts) <= ceil(2 * DISCORD_LIMIT / writer.limit)

    lengths = range(min(summary.longest, MOST_LINES), FEWEST_LINES - 1, -1)
    fitting = (most for first in (by_the_gm, []) for most in lengths if fits(written(most, first)))
    return written(next(fitting, FEWEST_LINES), by_the_gm)


def _masthead(public: Copy, writer: Writer) -> list[Line]:
    dateline = f"{public.game.title} · {turn_name(public.turn, public.game)}"
    return [*writer.text(dateline), *writer.text(public.headline, writer.markup.title)]


def _map(report: Report, writer: Writer) -> Line:
    return Line(writer.markup.picture.format(url=pictures.url(report), text=_("The map")))


def _link(report: Report, writer: Writer) -> Line:
    return Line(writer.markup.link.format(url=address(report), text=_("Read the report on the site")))


def address(report: Report) -> str:
    return f"{settings.SITE_URL}{report.get_absolute_url()}"


def _whole(public: Copy) -> Document:
    seed = _("The seed of every roll: %(seed)s") % {"seed": public.seed}
    entries = tuple(Paragraph(log.sentence(entry)) for entry in public.log)
    return (
        *_section(
            _("The game is over"), (Paragraph(public.ending), Paragraph(seed)) if public.outcome else ()
        ),
        *public.blocks,
        *_section(_("From the GM"), tuple(p for text in public.commentary for p in _paragraphs(text))),
        *_section(_("GM calls"), public.calls),
        *_section(_("From the log"), (Bullets(entries),) if entries else ()),
    )


def _section(title: str, blocks: Document) -> Document:
    return (Heading(title), *blocks) if blocks else ()


def _paragraphs(html: str) -> Document:
    """Commentary as plain text: its own markup could not be split safely, nor be read by a BBCode forum."""
    return tuple(Paragraph(line) for line in as_text(html).splitlines() if line.strip())
