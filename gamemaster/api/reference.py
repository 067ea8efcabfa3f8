"""The schema, and the page that browses it. They are the same for everybody, so they need no token."""

from functools import cache
from typing import Any

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator


@cache
def openapi() -> dict[str, Any]:
    with translation.override("en"):
        return SchemaGenerator().get_schema(public=True)  # type: ignore[no-any-return, no-untyped-call]


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return JsonResponse(openapi())


@require_safe
@csp_update({"img-src": ["'self'", "data:"]})  # Swagger's stylesheet has its icons inside it
def browse(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")
