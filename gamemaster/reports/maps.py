"""A game's map on a page, and the file of shapes that it refers to."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.safestring import SafeString

from gamemaster.atlas import drawing
from gamemaster.games.display import path_of
from gamemaster.games.models import Game
from gamemaster.reports import packed
from rules import registry
from rules.core.board import Board
from rules.core.scene import Scene
from rules.core.words import LANGUAGES


def game_map(game: Game, scene: Scene, focus: Iterable[str] = ()) -> SafeString:
    words = game.words
    url = geometry_url(game, words.language)
    return drawing.page_map(game.board, scene, words, geometry_url=url, focus=focus)


def geometry_url(game: Game, language: str) -> str:
    """It holds the file's digest, so a new map or a new way of drawing gets a new address."""
    name, owner = ("reports:geometry", game.code) if game.custom_map else ("maps:geometry", game.ruleset_id)
    return path_of(name, owner, language, digest_of(game.board, language))


def bundled_geometry(request: HttpRequest, ruleset: str, language: str, digest: str) -> HttpResponse:
    if ruleset not in registry.IDS or language not in LANGUAGES:
        raise Http404
    boards = registry.get(ruleset).boards()
    named = (board for board in boards if digest_of(board, language) == digest)
    return served(request, next(named, boards[-1]), language, digest)


def own_geometry(request: HttpRequest, code: str, language: str, digest: str) -> HttpResponse:
    game = get_object_or_404(Game, code=code)
    return served(request, game.board, language, digest, packed.keepers(game))


def digest_of(board: Board, language: str) -> str:
    return _geometry(board, language)[1]


def served(
    request: HttpRequest, board: Board, language: str, digest: str, keepers: str = "public"
) -> HttpResponse:
    """A page cached before an upgrade names an old digest, and still gets a map."""
    if language not in LANGUAGES:
        raise Http404
    svg, current = _geometry(board, language)
    keep = f"{keepers}, {packed.FOR_GOOD}" if digest == current else "no-cache"
    return packed.response(request, svg, "image/svg+xml", keep)


@lru_cache(maxsize=32)
def _geometry(board: Board, language: str) -> tuple[bytes, str]:
    svg = drawing.geometry_file(board, language).encode()
    return packed.pack(svg), hashlib.sha256(svg).hexdigest()[:12]
