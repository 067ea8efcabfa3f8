import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from gamemaster.games.access import number_in

Handler = Callable[[HttpRequest], HttpResponse]
_WITH_PICTURES = re.compile(r"/workshop/|/games/[^/]+/battles/")


def cap_uploads(respond: Handler) -> Handler:
    """Neither gunicorn nor Django limits an uploaded file. The API has limits, and errors, of its own."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = number_in(request.META, "CONTENT_LENGTH") if request.META.get("CONTENT_LENGTH") else 0
        limit = (
            settings.LARGEST_WORKSHOP_REQUEST
            if _WITH_PICTURES.match(request.path)
            else settings.LARGEST_REQUEST
        )
        if 0 <= length <= limit or request.path.startswith("/api/"):
            return respond(request)
        message = _("This is too large. The limit is %(limit)s MB.") % {"limit": limit // 2**20}
        return HttpResponse(message, content_type="text/plain; charset=utf-8", status=413)

    return middleware
