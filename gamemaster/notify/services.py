"""One request to Discord or Discourse, and what its answer means."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from email.utils import parsedate_to_datetime
from typing import Any

import httpx
from django.conf import settings
from django.utils import timezone

from gamemaster.notify.models import Fault, Webhook

LIMITS: dict[str, int] = {Webhook.Service.DISCORD: 2_000, Webhook.Service.DISCOURSE: 32_000}  # in characters
TIMEOUT = 10.0  # seconds
USUAL_WAIT, LONGEST_WAIT = timedelta(minutes=1), timedelta(days=7)

logging.getLogger("httpx").setLevel(logging.WARNING)  # it logs each address, and Discord's holds the key


@dataclass(frozen=True)
class Answer:
    fault: Fault | None = None
    wait: timedelta = USUAL_WAIT  # if the service is busy


def allowed(url: httpx.URL) -> bool:
    """The operator lists `host` or `host:port`. Keys travel in the clear only within this machine."""
    safe = url.scheme == "https" or (url.scheme == "http" and url.host in ("127.0.0.1", "localhost", "::1"))
    return safe and not url.userinfo and url.netloc.decode() in map(str.lower, settings.WEBHOOK_HOSTS)


def post(webhook: Webhook, text: str) -> Answer:
    url = httpx.URL(webhook.url)
    if not allowed(url):
        return Answer(Fault.HOST)
    try:
        response = httpx.post(
            **_request(webhook, url, text), timeout=TIMEOUT, follow_redirects=False, trust_env=False
        )
    except (httpx.ConnectError, httpx.ConnectTimeout):
        return Answer(Fault.UNREACHABLE)
    except httpx.HTTPError:  # the request went out, so it may have been stored
        return Answer(Fault.SILENT)
    return _understand(response)


def _request(webhook: Webhook, url: httpx.URL, text: str) -> dict[str, Any]:
    if webhook.service == Webhook.Service.DISCORD:
        # Without `wait`, Discord says yes even to a message that it loses.
        message = {"content": text, "allowed_mentions": {"parse": []}}
        return {"url": url.copy_set_param("wait", "true"), "json": message}
    headers = {"Api-Key": webhook.api_key.encode(), "Api-Username": webhook.api_user.encode()}
    return {"url": url, "json": {"raw": text, "topic_id": webhook.topic}, "headers": headers}


def _understand(response: httpx.Response) -> Answer:
    match response.status_code:
        case 429:
            return Answer(Fault.BUSY, min(max(_wait(response), timedelta(seconds=1)), LONGEST_WAIT))
        case 401 | 403:
            return Answer(Fault.DENIED)
        case 404 | 410:
            return Answer(Fault.GONE)
        case 408 | 503:  # these two say that nothing was done; a 500 or a gateway's 504 does not
            return Answer(Fault.UNREACHABLE)
        case status:
            return Answer({2: None, 3: Fault.MOVED, 4: Fault.REJECTED}.get(status // 100, Fault.SILENT))


def _wait(response: httpx.Response) -> timedelta:
    """`Retry-After`, in seconds or as a date; else Discord's `retry_after`."""
    header, unreadable = (
        response.headers.get("Retry-After", ""),
        (ValueError, TypeError, KeyError, OverflowError),
    )
    with suppress(*unreadable):
        return timedelta(seconds=float(header))
    with suppress(*unreadable):
        return parsedate_to_datetime(header) - timezone.now()
    with suppress(*unreadable):
        return timedelta(seconds=response.json()["retry_after"])
    return USUAL_WAIT
