"""Sorting requests by their address, so that none waits for a thread behind a slower kind."""

import re
from enum import StrEnum

from gamemaster.games.arrivals import ANY_GAME

_GAME = r"/(?:api/v1/)?games/(?P<code>[\w-]+)/"
_SAVE = re.compile(rf"/discord/|{_GAME}(?:table/save/|(?:desk/sheet|sheets)/[^/]+/|battles/.+)", re.ASCII)
_INBOX = re.compile(rf"{_GAME}desk/inbox/", re.ASCII)  # it saves too, but is as slow as a page
_CHECK = re.compile(rf"{_GAME}(?:table/(?:pulse|(?:sandbox/)?help/\w+)|sheets/[^/]+/(?:check|choices))/")
LONGEST_TEXT = 128 * 1024  # bytes. A longer save has screenshots, which take a second each


class Lane(StrEnum):
    SAVES = "saves"
    CHECKS = "checks"  # and menus
    FILES = "files"
    PICTURES = "pictures"  # whose readers may all be waiting for one to be drawn
    PAGES = "pages"


def lane_of(method: str, path: str, length: int = 0) -> Lane:
    if method in ("POST", "PUT") and _SAVE.fullmatch(path):
        return Lane.SAVES if length <= LONGEST_TEXT else Lane.PICTURES
    if _CHECK.fullmatch(path):
        return Lane.CHECKS
    if path.startswith(("/static/", "/health/")):
        return Lane.FILES
    return Lane.PICTURES if path.endswith((".png", ".jpg", ".gif")) else Lane.PAGES


def game_saved_to(method: str, path: str) -> str | None:
    """The code of the game whose turn must wait for this request, if any."""
    found = method in ("POST", "PUT") and (_SAVE.fullmatch(path) or _INBOX.fullmatch(path))
    return (found["code"] or ANY_GAME) if found else None
