"""The one shape of every error."""

import logging
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions, views
from rest_framework.response import Response

from gamemaster.api.json_io import plain_text
from gamemaster.errors import NotDone
from gamemaster.games import notes, outages
from gamemaster.games.sheets import Stale
from gamemaster.limits.allowances import TooMuch
from rules.core.records import Record

log = logging.getLogger(__name__)


class Fault(Record, frozen=True):
    """`code` is for programs, and `message` for people. `fields` says what is wrong with each field."""

    code: str
    message: str
    fields: Mapping[str, list[str]] = {}


class Failure(Record, frozen=True):
    error: Fault


def handle(error: Exception, context: dict[str, Any]) -> Response:
    if isinstance(error, TooMuch):
        return Response(
            Failure(Fault("throttled", str(error))), 429, headers={"Retry-After": str(error.seconds)}
        )
    if isinstance(error, NotDone):
        code = "stale" if isinstance(error, Stale | notes.Changed) else "refused"
        return Response(Failure(Fault(code, str(error))), 409)
    if isinstance(error, Http404):
        error = exceptions.NotFound()
    response = views.exception_handler(error, context)  # for its status and headers
    if response is None or not isinstance(error, exceptions.APIException):
        log.error("The API failed on %s", context["request"].path, exc_info=error)
        if outages.noticed(error):
            return Response(Failure(Fault("cannot_save", str(outages.MESSAGE))), 503, headers=outages.HEADERS)
        return Response(Failure(Fault("server_error", _("The server failed. Try again later."))), 500)
    response.data = Failure(_fault(error))
    return response


def _fault(error: exceptions.APIException) -> Fault:
    if not isinstance(error, exceptions.ValidationError):
        return Fault(str(error.get_codes()), plain_text(error.detail))
    fields = dict(_by_field(error.detail))
    return Fault("invalid", " ".join(f"{name}: {' '.join(said)}" for name, said in fields.items()), fields)


def _by_field(detail: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, list[str]]]:
    """Nested fields get dotted names, such as `house_rules.luck`."""
    if isinstance(detail, Mapping):
        for name, inner in detail.items():
            yield from _by_field(inner, (*path, str(name)))
    else:
        yield (
            ".".join(path),
            [plain_text(said) for said in (detail if isinstance(detail, list) else [detail])],
        )


@csrf_exempt
def nowhere(request: HttpRequest) -> HttpResponse:
    message = _("The API has no such address. Its addresses end with a slash.")
    body = msgspec.json.encode(Failure(Fault("not_found", message)))
    return HttpResponse(body, content_type="application/json", status=404)
