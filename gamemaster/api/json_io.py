"""JSON in and out."""

from collections.abc import Mapping
from typing import IO, Any

import msgspec
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException, ParseError
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer

from rules.core.files import MAX_FILE_BYTES

LARGEST_BODY = 512 * 1024  # the longest sheet or letter, with every character escaped
LARGEST_NEW_GAME = 2 * MAX_FILE_BYTES + LARGEST_BODY


class TooLarge(APIException):
    status_code, default_code = 413, "too_large"


class LengthRequired(APIException):
    status_code, default_code = 411, "length_required"


def plain_text(text: object) -> str:
    """msgspec will not encode a subclass of `str`, such as DRF's messages and Django's safe strings."""
    return "".join(str(text))


class Parser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        assert parser_context is not None
        limit = parser_context["view"].endpoint.largest_body
        if len(body := stream.read(limit + 1)) > limit:
            raise TooLarge(_("This is too large. The limit is %(limit)s KB.") % {"limit": limit // 1024})
        try:
            return msgspec.json.decode(body.decode("utf-8-sig"), type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            message = _("The body must be a JSON object, in UTF-8: %(fault)s") % {"fault": error}
            raise ParseError(message, "malformed") from error


class Renderer(BaseRenderer):
    media_type, format, charset = "application/json", "json", None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else msgspec.json.encode(data)
