"""Guests' copies of published reports, kept whole and ready to send: a link on a forum brings a crowd."""

import hashlib
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.messages import get_messages
from django.core.cache.backends.locmem import LocMemCache
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from django.utils.timezone import get_current_timezone_name
from django.utils.translation import get_language

from gamemaster.reports import packed

View = Callable[..., HttpResponseBase]

# In this process, since fetching a page from Redis would cost more than all the rest of the request.
# The timeout bounds what the stamp does not see, such as the name of an account that was deleted.
copies = LocMemCache("guest_cache", {"TIMEOUT": 60, "OPTIONS": {"MAX_ENTRIES": 100}})

# What changes a published report's page: any act of the GM (each is logged), the next report, and a comment.
# In SQL, because the ORM takes longer to compose this query than a copy takes to send.
_STAMP = """
    SELECT
        (SELECT MAX(id) FROM games_logentry WHERE game_id = game.id),
        (SELECT MAX(number) FROM games_report WHERE game_id = game.id),
        (SELECT length FROM forum_thread WHERE report_id = report.id)
    FROM games_game game JOIN games_report report ON report.game_id = game.id
    WHERE game.code = %s AND report.number = %s AND report.published_at IS NOT NULL
"""
_LARGEST_NUMBER = 2**31 - 1  # a database refuses to compare more


def copied_for_guests(view: View) -> View:
    """A copy costs one query. Nobody who is signed in gets one or leaves one."""

    @wraps(view)
    def serve(request: HttpRequest, code: str, number: int, **kwargs: Any) -> HttpResponseBase:
        stamp = _stamp(code, number) if _is_anyones(request) else None
        if stamp is None:
            return view(request, code, number=number, **kwargs)
        key = f"{request.path}:{stamp}:{get_language()}:{get_current_timezone_name()}"
        if (body := copies.get(key)) is None:
            response = view(request, code, number=number, **kwargs)
            if response.status_code != 200 or request.META.get("CSRF_COOKIE_NEEDS_UPDATE"):
                return response  # a form's token is one visitor's own
            copies.set(key, body := packed.pack(response.getvalue()))
        return _unless_held(request, body)

    return serve


def _unless_held(request: HttpRequest, body: bytes) -> HttpResponse:
    """A comment may come at any time, so a browser keeps the page but asks whether it has changed."""
    response = packed.response(request, body, "text/html; charset=utf-8", "private, no-cache")
    response["ETag"] = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
    return get_conditional_response(request, etag=response["ETag"], response=response) or response


def _is_anyones(request: HttpRequest) -> bool:
    plain = request.method in ("GET", "HEAD") and not request.META.get("QUERY_STRING")
    return plain and not request.user.is_authenticated and not get_messages(request)


def _stamp(code: str, number: int) -> str | None:
    """None unless the report is published."""
    with connection.cursor() as cursor:
        cursor.execute(_STAMP, [code, min(number, _LARGEST_NUMBER)])
        row = cursor.fetchone()
    return "-".join(map(str, row)) if row else None
