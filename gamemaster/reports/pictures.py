"""A report's public map as a PNG, drawn once and kept on disk."""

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

from gamemaster.atlas import pictures
from gamemaster.games.models import Game, Report
from gamemaster.reports import copies
from gamemaster.uploads import store as uploads
from rules.core.events import GUEST
from rules.core.scene import Scene

RETRY_AFTER = 3600  # seconds, so that one map too heavy to draw does not keep every other waiting
_DRAWING = threading.Lock()  # a post to a busy forum brings many requests for one new picture


def url(report: Report) -> str:
    """Absolute, and with the active language in it, since a forum fetches it in none."""
    path = reverse("reports:picture", args=[report.game.code, report.number, get_language()])
    return f"{settings.SITE_URL}{path}"


def file(report: Report) -> Path | None:
    """None if the game's map cannot be drawn."""

    def subject() -> tuple[Scene, Iterable[str]]:
        story = copies.story(report, GUEST)
        return story.scene, story.focus

    return kept(report.game, f"{report.number}-{report.after_id}", subject)


def kept(game: Game, name: str, subject: Callable[[], tuple[Scene, Iterable[str]]]) -> Path | None:
    """`subject` gives the scene and the places to focus on, if the picture is not on disk yet."""
    path: Path = settings.DATA / "pictures" / game.code / f"{name}-{get_language()}.png"
    failed = f"undrawable:{game.code}"
    if not (path.exists() or failed in cache):
        with _DRAWING:
            if not (path.exists() or failed in cache):
                scene, focus = subject()
                try:
                    under = uploads.under(game.board)
                    _save(path, pictures.png(game.board, scene, game.words, focus=focus, underneath=under))
                except SubprocessError:
                    logging.getLogger(__name__).exception("The map of game %s was not drawn", game.code)
                    cache.set(failed, True, RETRY_AFTER)
    return path if path.exists() else None


def _save(path: Path, png: bytes) -> None:
    """Another process never reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}")
    unfinished.write_bytes(png)
    unfinished.replace(path)
