"""A report's public map as pictures, each drawn once and kept on disk."""

import logging
import os
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from subprocess import SubprocessError

from django.conf import settings
from django.core.cache import cache
from django.urls import reverse
from django.utils.translation import get_language

from gamemaster.atlas import pictures, stills
from gamemaster.games.models import Game, Report
from gamemaster.mapmaking import shrinking
from gamemaster.reports import copies, theatre
from gamemaster.uploads import store as uploads
from rules.core.events import GUEST
from rules.core.records import FileError
from rules.core.scene import Scene

PREVIEW_SIZE = (1200, 630)  # as sites that show a link's preview ask
LARGEST_PREVIEW = 290_000  # bytes, since some chat programs show no picture of over 300 KB
RETRY_AFTER = 3600  # seconds, so that one map too heavy to draw does not keep every other waiting
_DRAWING = threading.Lock()  # a post to a busy forum brings many requests for one new picture


def url(report: Report) -> str:
    """Absolute, and with the active language in it, since a forum fetches it in none."""
    return _address("reports:picture", report)


def preview_url(report: Report) -> str:
    return _address("reports:preview", report)


def _address(name: str, report: Report) -> str:
    return settings.SITE_URL + reverse(name, args=[report.game.code, report.number, get_language()])


def file(report: Report, cut: str = "map") -> Path | None:
    """The main theatre as `map` or `preview`, or every front as `whole`. None if it cannot be drawn."""
    game, name = report.game, f"{report.number}-{report.after_id}-{cut}"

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

    return _drawn_once(game, name, "jpg", preview) if cut == "preview" else kept(game, name, subject)


def kept(game: Game, name: str, subject: Callable[[], tuple[Scene, Iterable[str]]]) -> Path | None:
    """`subject` gives the scene and the places to focus on, if the picture is not on disk yet."""

    def draw() -> bytes:
        scene, focus = subject()
        return pictures.png(game.board, scene, game.words, focus=focus, underneath=uploads.under(game.board))

    return _drawn_once(game, name, "png", draw)


def _drawn_once(game: Game, name: str, extension: str, draw: Callable[[], bytes]) -> Path | None:
    path: Path = settings.DATA / "pictures" / game.code / f"{name}-{get_language()}.{extension}"
    failed = f"undrawable:{game.code}"
    if not (path.exists() or failed in cache):
        with _DRAWING:
            if not (path.exists() or failed in cache):
                try:
                    _save(path, draw())
                except (SubprocessError, FileError) as error:
                    logging.getLogger(__name__).exception("The map of game %s was not drawn", game.code)
                    if isinstance(error, SubprocessError):  # and not just a busy engine
                        cache.set(failed, True, RETRY_AFTER)
    return path if path.exists() else None


def _save(path: Path, png: bytes) -> None:
    """Another process never reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}")
    unfinished.write_bytes(png)
    unfinished.replace(path)
