from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from gamemaster.limits.allowances import TooMuch


class RefusalMiddleware(MiddlewareMixin):
    """Answers for a view that lets `TooMuch` out, with a page that shows what was typed."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refused(request, error) if isinstance(error, TooMuch) else None


def refused(request: HttpRequest, refusal: TooMuch) -> HttpResponse:
    response = render(request, "limits/refused.html", {"reason": str(refusal)}, status=429)
    response["Retry-After"] = refusal.seconds
    return response
