"""Plain functions as DRF views.

A function is called with the caller's `Role` in the game that the address names, or else with the user,
and then, by name, with the rest of the address and the checked body or query. It returns a record.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, get_origin, get_type_hints

from django.shortcuts import get_object_or_404
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from gamemaster.accounts.models import User
from gamemaster.api.access import Access
from gamemaster.api.bodies import Body
from gamemaster.api.idempotency import once
from gamemaster.api.json_io import LARGEST_BODY, LengthRequired
from gamemaster.api.paging import Page, Pager
from gamemaster.errors import NotDone
from gamemaster.games import practice
from gamemaster.games.models import Game
from gamemaster.games.roles import role_of


@dataclass(frozen=True)
class Endpoint:
    function: Callable[..., Any]
    reply: Any
    method: str
    access: Access
    body: type[Body] | None = None
    query: type[Serializer[Any]] | None = None
    status: int = 200
    largest_body: int = LARGEST_BODY
    resent_within: timedelta = timedelta()  # in which the same request, without a key, counts as a resend
    in_practice: bool = True  # not what is written for other people to read

    @property
    def paged(self) -> bool:
        return get_origin(self.reply) is Page


def endpoint(method: str, access: Access, **options: Any) -> Callable[[Callable[..., Any]], Endpoint]:
    """The function's docstring and return type go into the schema."""
    return lambda function: Endpoint(function, get_type_hints(function)["return"], method, access, **options)


class Resource(APIView):
    """The endpoints of one address."""

    endpoints: dict[str, Endpoint] = {}
    permission_classes = [AllowAny]  # each endpoint has its own `Access`

    @property
    def endpoint(self) -> Endpoint:
        return self.endpoints[str(self.request.method)]

    def answer(self, request: Request, code: str | None = None, **address: Any) -> Response:
        def carry_out() -> object:
            return self.endpoint.function(self._caller(code), **address, **self._input())

        reply = once(request, carry_out, bool(self.endpoint.body), self.endpoint.resent_within)
        response = Response(reply, self.endpoint.status)
        add_never_cache_headers(response)  # it may hold a secret
        return response

    def _caller(self, code: str | None) -> Any:
        access, user = (
            self.endpoint.access,
            self.request.user if isinstance(self.request.user, User) else None,
        )
        role = role_of(get_object_or_404(Game, code=code), user) if code else None
        if not (user or access.guests) or (role and (role.shut_out or not access.admits(role))):
            self.permission_denied(self.request)
        if role and role.game.practice and not self.endpoint.in_practice:
            raise NotDone(str(practice.LACKS))
        return role or user

    def _input(self) -> dict[str, Any]:
        endpoint, request = self.endpoint, self.request
        values: dict[str, Any] = {"pager": Pager(request)} if endpoint.paged else {}
        if endpoint.body and "Transfer-Encoding" in request.headers and request.stream is None:
            raise LengthRequired(_("Send the body with a Content-Length."))  # Django would read it as empty
        if kind := endpoint.body or endpoint.query:
            given = kind(data=request.data if endpoint.body else request.query_params)
            given.is_valid(raise_exception=True)
            values |= given.validated_data
        return values


def resource(*endpoints: Endpoint) -> Any:
    by_method = {endpoint.method: endpoint for endpoint in endpoints}
    handlers = {method.lower(): Resource.answer for method in by_method}
    members = {"endpoints": by_method, "http_method_names": list(handlers), **handlers}
    kind: Any = type("Resource", (Resource,), members)
    return kind.as_view()
