"""The public copy of a report as posts for a forum or a webhook, in the active language."""

from django.conf import settings
from django.utils.translation import gettext as _

from gamemaster.forum.markup import as_text
from gamemaster.games import log
from gamemaster.games.models import Game, Report
from gamemaster.reports import copies, pictures, printed
from gamemaster.reports.copies import Copy
from gamemaster.reports.markups import MARKUPS
from gamemaster.reports.splitting import Line, Writer, split
from gamemaster.reports.turn_names import turn_name
from rules.core.document import Bullets, Document, Heading, Paragraph
from rules.core.events import GUEST

FORUMS = {"bbcode": "BBCode", "markdown": "Markdown", "discord": "Discord"}
DISCORD_LIMIT = 2000


def limits(game: Game, forum: str) -> tuple[int, bool]:
    """The characters in a post there, and whether it may have tables and spoilers."""
    return (DISCORD_LIMIT, False) if forum == "discord" else (game.forum_limit, game.forum_extras)


def parts(report: Report, markup: str, limit: int, extras: bool, with_map: bool = True) -> list[str]:
    """`markup` is a key of `MARKUPS`; `extras` allows tables and spoilers. `limit` is at least 500."""
    public, tags = copies.of_report(report, GUEST), MARKUPS[markup]
    writer = Writer(tags, limit, extras)
    lines = [*writer.text(f"{report.game.title} · {turn_name(report.turn, report.game)}")]
    lines += writer.text(public.headline, tags.title)
    if with_map:
        lines.append(Line(tags.picture.format(url=pictures.url(report), text=_("The map"))))
    lines += printed.picture_lines(public, writer)
    lines += writer.blocks(_whole(public))
    lines += printed.proclamation_lines(public, writer)
    lines.append(Line(tags.link.format(url=address(report), text=_("Read the report on the site"))))
    return split(lines, limit)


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
