from collections.abc import Callable
from urllib.parse import unquote

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from gamemaster.accounts.models import User, chosen_zone, time_zones

Handler = Callable[[HttpRequest], HttpResponse]


def preferences(respond: Handler) -> Handler:
    """Shows times in the user's zone, else the browser's, and notes both zone and language for their mail."""

    def middleware(request: HttpRequest) -> HttpResponse:
        zone = unquote(request.COOKIES.get("time_zone", ""))
        zone = zone if zone in time_zones() and zone != "UTC" else ""  # as a browser that hides its zone says
        if isinstance(user := request.user, User):
            zone, language = user.time_zone or zone, request.LANGUAGE_CODE
            if (user.time_zone, user.language) != (zone, language):
                user.time_zone, user.language = zone, language
                user.save(update_fields=["time_zone", "language"])
        with timezone.override(chosen_zone(zone)):
            return respond(request)

    return middleware
