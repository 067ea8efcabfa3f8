"""For a WSGI server other than `serve`, which tells nothing of a request until a thread has taken it."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication

from django.conf import settings

from gamemaster.games import arrivals
from gamemaster.games.access import number_in
from gamemaster.ops.serving.lanes import game_saved_to


def judging_by_arrival(site: WSGIApplication) -> WSGIApplication:
    def application(environ: dict[str, Any], start_response: StartResponse) -> Iterable[bytes]:
        code = game_saved_to(environ["REQUEST_METHOD"], environ["PATH_INFO"])
        length = number_in(environ, "CONTENT_LENGTH")
        if code is None or not 0 <= length <= settings.LARGEST_REQUEST:
            return site(environ, start_response)
        environ["wsgi.input"] = BytesIO(environ["wsgi.input"].read(length))  # it arrives with its last byte
        ticket, arrived_at = arrivals.begin(code)
        try:
            with arrivals.arrived(arrived_at):
                return site(environ, start_response)
        finally:
            arrivals.finish(ticket)

    return application
