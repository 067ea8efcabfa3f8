from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from gamemaster.limits.allowances import TooMuch


class RefusalMiddleware(MiddlewareMixin):
    """Answers for a view that lets `TooMuch` out, with a page that shows what was typed."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooMuch):
            return None
        response = render(request, "limits/refused.html", {"reason": str(error)}, status=429)
        response["Retry-After"] = error.seconds
        return response
