"""A report's public map as pictures, each drawn once and kept on disk."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from subprocess import SubprocessError

from django.conf import settings
from django.core.cache import cache
from django.urls import reverse
from django.utils.translation import get_language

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
RETRY_AFTER = 3600  # seconds, so that one map too heavy to draw does not keep every other waiting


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


class _Undrawable(Exception):
    """One of the game's maps has failed lately."""


def _drawn_once(game: Game, name: str | Key, draw: Callable[[], bytes]) -> bytes | None:
    failed = f"undrawable:{game.code}"

    def draw_alone() -> bytes:
        with PICTURES.one_at_a_time():  # each takes a core, and much memory
            if failed in cache:
                raise _Undrawable
            try:
                return draw()
            except (SubprocessError, FileError) as error:
                logging.getLogger(__name__).exception("The map of game %s was not drawn", game.code)
                if isinstance(error, SubprocessError):  # and not just a busy engine
                    cache.set(failed, True, RETRY_AFTER)
                raise _Undrawable from error

    with suppress(_Undrawable):
        return PICTURES.get_or_make((game.code, name, keys.of_words(game)), draw_alone)
    return None
