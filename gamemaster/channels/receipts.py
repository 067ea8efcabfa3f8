"""What a seat is told about its sheet, in the active language. All of it is for that seat alone."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from django.conf import settings
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from gamemaster.games import readings, sheets, store
from gamemaster.games.models import Game, Phase, Sheet
from gamemaster.games.times import spell_time
from gamemaster.reports import forecasts, keys
from rules.core.document import Article, Block, Bullets, Document, Heading, Paragraph
from rules.core.events import Viewer
from rules.core.orders import AsideKind, Line, Problem, Reading
from rules.core.phase import Ending
from rules.core.requests import requests_in

LONGEST_QUOTATION, MOST_LEFT_OUT = 120, 10
_MARK = re.compile(r"\(ref\. ([0-9]{1,9})\)")


def title(phase: Phase, faction: str) -> str:
    """It ends in a mark by which a reply is known to belong to this phase."""
    game = phase.game
    name = " ".join(_MARK.sub("", f"{game.title} · {game.words.faction(faction)} · {phase.name}").split())
    return f"{Truncator(name).chars(200)} (ref. {phase.opening})"


def marked_opening(text: str) -> int | None:
    """The earliest phase that the text's marks name."""
    return min(map(int, _MARK.findall(text)), default=None)


def receipt(sheet: Sheet) -> Article:
    """Of a saved sheet, as it will be played."""
    phase, reading = sheet.phase, readings.of_sheet(sheet)
    game = phase.game
    if phase.awaiting.ending is Ending.SUBMISSION:
        blocks: Document = (Paragraph(_("Your move is taken.")), *lines(game, reading))
    else:
        cost = forecast(phase, sheet.faction, reading)
        blocks = (
            *_summary(sheet, reading),
            *lines(game, reading),
            *((Heading(_("Forecast")), *cost) if cost else ()),
        )
    return Article(title(phase, sheet.faction), blocks)


def forecast(phase: Phase, faction: str, reading: Reading[Any]) -> Document:
    """It is kept, so it can be made before the lock is taken."""
    viewer = Viewer(faction)
    view = partial(store.load_view, phase, viewer)
    return forecasts.kept(phase.game, viewer, keys.of_phase(phase), view, reading.orders)


def _summary(sheet: Sheet, reading: Reading[Any]) -> Iterator[Block]:
    phase, count = sheet.phase, len(reading.orders)
    saved = ngettext(
        "Your sheet for “%(phase)s” is saved, with %(n)s order.",
        "Your sheet for “%(phase)s” is saved, with %(n)s orders.",
        count,
    ) % {"phase": phase.name, "n": count}
    earlier = phase.sheets.filter(faction=sheet.faction, revision__lt=sheet.revision).order_by("revision")
    if (before := earlier.last()) and before.text != sheet.text:
        saved += " " + _("It replaces the whole of your earlier sheet.")
    yield Paragraph(saved)
    if refused := sheets.count_refused(reading):
        warning = ngettext(
            "%(n)s line is refused, and will not be played as written.",
            "%(n)s lines are refused, and will not be played as written.",
            refused,
        )
        yield Paragraph(warning % {"n": refused}, tone="bad")
    if sheet.ready:
        ready = _("You are ready.")
    elif any(problem.refuses for problem in reading.advice):
        ready = _("You are not ready, and cannot be until the broken rules are mended.")
    else:
        ready = _("You are not marked as ready, but the sheet counts at the deadline.")
    yield Paragraph(f"{ready} {deadline(phase)}")


def deadline(phase: Phase) -> str:
    if phase.game.status == Game.Status.PAUSED:
        return _("The game is paused.")
    return _("The deadline is %(time)s.") % {"time": spell_time(phase.deadline, phase.game)}


def orders_page_address(game: Game) -> str:
    return settings.SITE_URL + game.get_absolute_url()


def lines(game: Game, reading: Reading[Any], *, saved: bool = True) -> Document:
    """What was refused comes first, since it alone needs an answer."""
    problems = [(line, problem) for line in reading.lines for problem in line.problems]
    told = [(problem, _about(game, line, problem)) for line, problem in problems]
    told += [(problem, _explained(game, problem)) for problem in reading.advice if saved]
    understood = [
        Paragraph(_numbered(line, "; ".join(game.ruleset.write(order, game.words) for order in line.orders)))
        for line in reading.lines
        if line.orders
    ]
    return (
        *_section(_("Refused"), [text for problem, text in told if problem.refuses]),
        *_section(_("Understood"), understood),
        *_section(_("For the GM to answer"), [Paragraph(_quoted(text)) for text in requests_in(reading)]),
        *_section(_("Worth a second look"), [text for problem, text in told if not problem.refuses]),
        *_section(_("Left out"), _left_out(reading)),
    )


def _section(heading: str, items: list[Paragraph]) -> Document:
    return (Heading(heading), Bullets(tuple(items))) if items else ()


def _numbered(line: Line[Any], text: str) -> str:
    return _("Line %(number)s: %(text)s") % {"number": line.number, "text": text}


def _quoted(text: str) -> str:
    return _("“%(text)s”") % {"text": Truncator(text.strip()).chars(LONGEST_QUOTATION)}


def _about(game: Game, line: Line[Any], problem: Problem) -> Paragraph:
    told = _explained(game, problem)
    return told.but(text=_numbered(line, f"{_quoted(line.text)} — {told.text}"))


def _explained(game: Game, problem: Problem) -> Paragraph:
    text = game.words.explain(problem.cause)
    if problem.suggestion:
        text += " " + _("Try: %(line)s") % {"line": problem.suggestion}
    return Paragraph(text, problem.clause)


def _left_out(reading: Reading[Any]) -> list[Paragraph]:
    """Quoted lines are only counted: a reply may quote a whole report."""
    items, quoted = [], 0
    for line in reading.lines:
        own = [aside.text for aside in line.asides if aside.kind in (AsideKind.STRUCK, AsideKind.TALK)]
        quoted += any(aside.kind is AsideKind.QUOTED for aside in line.asides)
        if not (line.asides or line.orders or line.problems or line.checked):
            own = [line.text]
        if own:
            items.append(Paragraph(_numbered(line, _quoted(" … ".join(own)))))
    if (more := len(items) - MOST_LEFT_OUT) > 0:
        rest = ngettext("%(n)s more line", "%(n)s more lines", more) % {"n": more}
        items[MOST_LEFT_OUT:] = [Paragraph(rest)]
    if quoted:
        items.append(Paragraph(ngettext("%(n)s quoted line", "%(n)s quoted lines", quoted) % {"n": quoted}))
    return items
