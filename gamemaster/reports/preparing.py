"""Making a new report's public parts before its readers come. Whatever is missed, its first reader makes."""

from datetime import timedelta

from django.conf import settings
from django.core.cache import cache
from django.db.models import Max
from django.utils import timezone, translation

from gamemaster.games.locks import due_games
from gamemaster.games.models import Report
from gamemaster.reports import copies, drawings, pictures
from rules.core.events import GUEST
from rules.core.phase import Ending
from rules.core.words import LANGUAGES

NEW_FOR = timedelta(minutes=2)
NEWEST, AT_A_GO = 200, 3  # reports that a sweep looks at, and that it hands on


def claim() -> list[int]:
    """The reports to prepare now. No later sweep gets them again."""
    if settings.REDIS_URL and due_games().exists():
        return []  # the same workers resolve turns, which come first
    return [report.pk for report in _awaited()[:AT_A_GO] if cache.add(_mark(report), "", 2 * NEW_FOR.seconds)]


def _awaited() -> list[Report]:
    """Each game's newest, if it is new and several people played it: a lone player is at the page already."""
    last = Report.objects.aggregate(last=Max("pk"))["last"] or 0
    new = Report.objects.filter(
        pk__gt=last - NEWEST, published_at__gt=timezone.now() - NEW_FOR, superseded=False
    )
    newest = {report.game_id: report for report in new.select_related("game").order_by("pk")}.values()
    return [r for r in newest if _mark(r) not in cache and _people(r) > 1]


def _people(report: Report) -> int:
    return report.game.holders().exclude(user=None).filter(joined_at__lte=report.published_at).count()


def _mark(report: Report) -> str:
    return f"prepared:{report.game.code}:{report.number}"


def prepare(report_id: int) -> None:
    """The pages in each player's language, and then the picture that the forum's post shows."""
    report = Report.objects.select_related("game").get(pk=report_id)
    game = report.game
    spoken = {game.language, *game.holders().values_list("user__language", flat=True)}
    for language in spoken.intersection(LANGUAGES):
        with translation.override(language):
            _pages(report)
    with translation.override(game.language):
        pictures.file(report)


def _pages(report: Report) -> None:
    game, phase = report.game, report.game.current_phase()
    copies.teaser(report)
    if phase.awaiting.ending is not Ending.SUBMISSION:
        drawings.drawn(game, drawings.public_scene(phase, None))
    drawings.drawn(game, copies.story(report, GUEST).scene)
    copies.public_html(report)
