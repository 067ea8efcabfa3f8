from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

PACKED_ALREADY = ("image/png", "image/jpeg", "image/gif", "image/webp")


class Compression(GZipMiddleware):
    """Leaves pictures alone: packing one again for each reader of a forum gains nothing."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type") in PACKED_ALREADY:
            return response
        return super().process_response(request, response)
