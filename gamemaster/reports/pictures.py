"""A report's public map as pictures, each drawn once and kept on disk."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from subprocess import SubprocessError

from django.conf import settings
from django.core.cache import cache
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from gamemaster.atlas import pictures, stills
from gamemaster.games import report_events
from gamemaster.games.models import Game, Report
from gamemaster.mapmaking import shrinking
from gamemaster.reports import copies, keys, theatre
from gamemaster.reports.file_cache import PICTURES, Key
from gamemaster.uploads import store as uploads
from rules.core.events import GUEST
from rules.core.records import FileError
from rules.core.scene import Scene

PREVIEW_SIZE = (1200, 630)  # as sites that show a link's preview ask
LARGEST_PREVIEW = 290_000  # bytes, since some chat programs show no picture of over 300 KB
FIRST_REST, LONGEST_REST = 60, 3600  # seconds, after a map has failed


def url(report: Report) -> str:
    """Absolute, and with the active language in it, since a forum fetches it in none."""
    return _address("reports:picture", report)


def preview_url(report: Report) -> str:
    return _address("reports:preview", report)


def _address(name: str, report: Report) -> str:
    return settings.SITE_URL + reverse(name, args=[report.game.code, report.number, get_language()])


def file(report: Report, cut: str = "map") -> bytes | None:
    """The main theatre as `map` or `preview`, or every front as `whole`. None if it cannot be drawn."""
    game, name = report.game, (cut, report_events.version(report))

    def subject() -> tuple[Scene, Iterable[str]]:
        story = copies.story(report, GUEST)
        if cut == "whole":
            return story.scene, story.focus
        # Spent money would halve the size of everything else in a province, and the arrows have its figures.
        counters = tuple(counter for counter in story.scene.counters if not (counter.minor and counter.faded))
        return story.scene.but(counters=counters), theatre.main_theatre(game, story)

    def preview() -> bytes:
        (scene, focus), under = subject(), uploads.under(game.board)
        png = stills.png(game.board, scene, game.words, PREVIEW_SIZE, focus=focus, underneath=under)
        return shrinking.jpeg(png, LARGEST_PREVIEW)

    return _drawn_once(game, name, preview) if cut == "preview" else kept(game, name, subject)


def kept(game: Game, name: str | Key, subject: Callable[[], tuple[Scene, Iterable[str]]]) -> bytes | None:
    """`subject` gives the scene and the places to focus on, if the picture is not on disk yet."""

    def draw() -> bytes:
        scene, focus = subject()
        return pictures.png(game.board, scene, game.words, focus=focus, underneath=uploads.under(game.board))

    return _drawn_once(game, name, draw)


def _drawn_once(game: Game, name: str | Key, draw: Callable[[], bytes]) -> bytes | None:
    return drawn_once(game.code, (name, keys.of_words(game)), draw)


class _Undrawable(Exception):
    """One of that owner's maps has failed lately."""


def drawn_once(owner: str, key: Key, draw: Callable[[], bytes]) -> bytes | None:
    """`owner` names a game or a scenario, none of whose maps is tried for a while after one has failed."""

    def draw_alone() -> bytes:
        with PICTURES.one_at_a_time():  # each takes a core, and much memory
            if f"undrawable:{owner}" in cache:
                raise _Undrawable
            try:
                return draw()
            except (SubprocessError, OSError, FileError) as error:
                logging.getLogger(__name__).exception("A map of %s was not drawn", owner)
                if isinstance(error, SubprocessError):  # and not just a busy engine
                    _rest(owner)
                raise _Undrawable from error

    with suppress(_Undrawable):
        return PICTURES.get_or_make((owner, key), draw_alone)
    return None


def _rest(owner: str) -> None:
    """A first failure may be a busy machine's. A map too heavy to draw must not keep every other waiting."""
    last = cache.get(f"rested:{owner}")
    seconds = min(last * 4, LONGEST_REST) if last else FIRST_REST
    cache.set(f"rested:{owner}", seconds, 2 * LONGEST_REST)
    cache.set(f"undrawable:{owner}", True, seconds)


def try_again() -> HttpResponse:
    """For a picture that was not drawn. A forum's proxy would remember a 404."""
    message = _("This map could not be drawn just now. Try again in a few minutes.")
    headers = {"Retry-After": FIRST_REST, "Cache-Control": "no-store"}
    return HttpResponse(message, "text/plain; charset=utf-8", status=503, headers=headers)
