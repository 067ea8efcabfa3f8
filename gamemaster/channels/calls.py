"""Every request that a channel makes over HTTP."""

from typing import Any

import httpx

from gamemaster.channels.protocol import Trouble
from gamemaster.notify import services
from gamemaster.notify.models import Fault


def request(method: str, url: httpx.URL | str, **options: Any) -> httpx.Response:
    """Only to a host that the operator lists, and it follows no redirect. `options` are those of httpx."""
    if not services.allowed(url := httpx.URL(url)):
        raise Trouble(Fault.HOST)
    try:
        return services.send(method, url, **options)
    except httpx.HTTPError as error:
        unsent = method == "GET" or isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
        # Other errors may quote the request's headers.
        reason = str(error) if isinstance(error, httpx.NetworkError | httpx.TimeoutException) else ""
        raise Trouble(Fault.UNREACHABLE if unsent else Fault.SILENT, reason) from None


def expect_success(response: httpx.Response, reason: object = "") -> None:
    """`reason` is what the service said, as a text or a list of texts."""
    answer = services.understand(response)
    if answer.fault:
        unsent = answer.fault == Fault.SILENT and response.request.method == "GET"
        said = reason or f"{response.status_code} {response.reason_phrase}"
        raise Trouble(Fault.UNREACHABLE if unsent else answer.fault, said, answer.wait)


def expect_permission(response: httpx.Response, reason: object = "") -> None:
    """As `expect_success`, for a forum, whose 403 may be about one topic or member and not about the key."""
    if response.status_code == httpx.codes.FORBIDDEN:
        raise Trouble(Fault.FORBIDDEN, reason or f"403 {response.reason_phrase}")
    expect_success(response, reason)
