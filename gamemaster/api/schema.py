"""The OpenAPI schema: requests from their serializers, and replies from the records that endpoints return."""

import inspect
import re
from http import HTTPStatus
from types import NoneType
from typing import Any, cast

import msgspec
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse

from gamemaster.api.endpoints import Endpoint, Resource
from gamemaster.api.errors import Failure
from gamemaster.api.idempotency import HEADER
from gamemaster.api.paging import Paging

IDEMPOTENCY_KEY = OpenApiParameter(
    HEADER,
    location=OpenApiParameter.HEADER,
    description="Any text of your own, new for each request. For a day, the same request with the same key "
    "gets the first one's reply and changes nothing. A request that fails does not use its key up.",
)


def _readable(name: str) -> str:
    return re.sub(r"Page_(\w+)_$", r"\1Page", name)


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class, name = "gamemaster.api.tokens.BearerToken", "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "Make one at /accounts/me/tokens/."}


class Schema(AutoSchema):
    @property
    def endpoint(self) -> Endpoint:
        return cast(Resource, self.view).endpoints[self.method]

    def get_operation_id(self) -> str:
        return self.endpoint.function.__name__

    def get_tags(self) -> list[str]:
        return [self.endpoint.function.__module__.rpartition(".")[2]]

    def get_summary(self) -> str:
        return self._doc().partition("\n")[0]

    def get_description(self) -> str:  # type: ignore[override]
        return f"{self._doc().partition(chr(10))[2].strip()}\n\nFor {self.endpoint.access.who}.".strip()

    def _doc(self) -> str:
        return inspect.getdoc(self.endpoint.function) or ""

    def get_auth(self) -> list[dict[str, Any]]:
        return [scheme for scheme in super().get_auth() if scheme or self.endpoint.access.guests]

    def get_override_parameters(self) -> list[Any]:
        key = self.method != "GET" and IDEMPOTENCY_KEY
        return [given for given in (self.endpoint.paged and Paging, self.endpoint.query, key) if given]

    def get_request_serializer(self) -> Any:
        return self.endpoint.body

    def get_serializer_name(self, serializer: Any, direction: Any) -> str:
        return type(serializer).__name__.removesuffix("Body")

    def get_response_serializers(self) -> Any:
        endpoint = self.endpoint
        reply = None if endpoint.reply is NoneType else self._refer_to(endpoint.reply)
        return {
            endpoint.status: OpenApiResponse(reply, HTTPStatus(endpoint.status).phrase),
            "4XX": OpenApiResponse(self._refer_to(Failure), "Nothing was changed, and the error says why."),
        }

    def _refer_to(self, record: Any) -> dict[str, Any]:
        (reference,), named = msgspec.json.schema_components(
            [record], ref_template="#/components/schemas/{name}"
        )
        for name, schema in named.items():
            self._register(_readable(name), schema)
        return {"$ref": _readable(reference["$ref"])}

    def _register(self, name: str, schema: dict[str, Any]) -> None:
        schema["title"] = name
        if "properties" in schema:  # a reply leaves out no field, even one that has a default
            schema["required"] = list(schema["properties"])
        component = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, name)  # type: ignore[no-untyped-call]
        self.registry.register_on_missing(component)
        assert self.registry[component].schema == schema, f"two records are called {name}"

    def _is_list_view(self, serializer: Any = None) -> bool:
        """A `Page` describes itself."""
        return False
