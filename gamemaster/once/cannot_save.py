"""The answer to a request that failed because nothing can be written. It needs no database."""

import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from gamemaster.games import outages
from gamemaster.once.tokens import sending_of


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's `handler500`, which it calls while the error is being handled."""
    if not outages.noticed(sys.exception()):
        return defaults.server_error(request)
    # Only a form that passed the CSRF check, so that no other site can put words on ours.
    sending = sending_of(request) if getattr(request, "csrf_processing_done", False) else None
    context = {"message": outages.MESSAGE, "fields": sending.shown_fields if sending else []}
    return HttpResponse(render_to_string("503.html", context), status=503, headers=outages.HEADERS)
