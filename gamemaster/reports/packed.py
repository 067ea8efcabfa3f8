"""Answers that are compressed once, and not again for each reader."""

import gzip

from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import re_accepts_gzip

from gamemaster.games.models import Game

FOR_GOOD = "max-age=31536000, immutable"


def pack(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)


def response(request: HttpRequest, body: bytes, content_type: str, keep: str) -> HttpResponse:
    """`body` is packed, and `keep` is the answer's `Cache-Control`."""
    headers = {"Cache-Control": keep, "Vary": "Accept-Encoding"}
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        return HttpResponse(body, content_type, headers=headers | {"Content-Encoding": "gzip"})
    return HttpResponse(gzip.decompress(body), content_type, headers=headers)


def keepers(game: Game) -> str:
    """Only browsers may keep anything of an unlisted game, and no proxy."""
    return "public" if game.listed else "private"
