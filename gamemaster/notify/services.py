"""One request to Discord or Discourse, and what its answer means."""

import logging
import re
import ssl
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any

import httpx
from django.conf import settings
from django.utils import timezone

from gamemaster.notify.models import Fault, Webhook

LIMITS: dict[str, int] = {Webhook.Service.DISCORD: 2_000, Webhook.Service.DISCOURSE: 32_000}  # in characters
TIMEOUT = 10.0  # seconds
USUAL_WAIT, LONGEST_WAIT = timedelta(minutes=1), timedelta(days=7)
LONGEST_REASON = 300  # characters
DISCORD_FAULTS = {10003: Fault.GONE, 160005: Fault.CLOSED, 220001: Fault.FORUM}  # by its own error codes

logging.getLogger("httpx").setLevel(logging.WARNING)  # it logs each address, and Discord's holds the key


@dataclass(frozen=True)
class Answer:
    fault: Fault | None = None
    wait: timedelta = USUAL_WAIT  # if the service is busy
    pause: timedelta | None = None  # before the next request, if this one used up the rate limit
    reason: str = ""  # for a fault, in the service's own words


def allowed(url: httpx.URL) -> bool:
    """The operator lists `host` or `host:port`. Keys travel in the clear only within this machine."""
    safe = url.scheme == "https" or (url.scheme == "http" and url.host in ("127.0.0.1", "localhost", "::1"))
    spellings = {url.netloc.decode(), f"{url.host}:{url.port}" if url.port else url.host}  # punycode, or not
    return safe and not url.userinfo and any(host.lower() in spellings for host in settings.WEBHOOK_HOSTS)


def post(webhook: Webhook, text: str, picture: str = "") -> Answer:
    """`picture` is the address of one for Discord to show under the text."""
    url = httpx.URL(webhook.url)
    if not allowed(url):
        return Answer(Fault.HOST)
    try:
        if webhook.service == Webhook.Service.DISCORD:
            return _to_discord(url, text, picture)
        return _to_discourse(webhook, url, text)
    except (httpx.ConnectError, httpx.ConnectTimeout):
        return Answer(Fault.UNREACHABLE)
    except httpx.HTTPError:  # the request went out, so it may have been stored
        return Answer(Fault.SILENT)


@cache
def _trusted_authorities() -> ssl.SSLContext:
    """Loading them takes longer than a request, and one reading of a forum makes many."""
    return httpx.create_ssl_context(trust_env=False)


def send(method: str, url: httpx.URL, **request: Any) -> httpx.Response:
    request |= {"timeout": TIMEOUT, "verify": _trusted_authorities()}
    return httpx.request(method, url, **request, follow_redirects=False, trust_env=False)


def _to_discord(url: httpx.URL, text: str, picture: str) -> Answer:
    # An address with no version is served by version 6, which gives its waits in milliseconds.
    url = url.copy_with(path=re.sub(r"^/api(/v\d+)?", "/api/v10", url.path))
    message: dict[str, Any] = {"content": text, "allowed_mentions": {"parse": []}}
    if "." in httpx.URL(picture).host:  # none at `localhost`, where Discord could not fetch it
        message["embeds"] = [{"image": {"url": picture}}]
    headers = {"User-Agent": f"DiscordBot ({httpx.URL(settings.SITE_URL)}, 1)"}
    # Without `wait`, Discord says yes even to a message that it loses.
    response = send("POST", url.copy_set_param("wait", "true"), json=message, headers=headers)
    answer, body = understand(response), _body(response)
    if answer.fault is None:
        return Answer(pause=_pause(response))
    code = body.get("code")
    fault = DISCORD_FAULTS.get(code, answer.fault) if isinstance(code, int) else answer.fault
    return replace(answer, fault=fault, reason=reason(body.get("message"), url.path.split("/")[5]))


def _to_discourse(webhook: Webhook, url: httpx.URL, text: str) -> Answer:
    headers = {"Api-Key": webhook.api_key.encode(), "Api-Username": webhook.api_user.encode()}
    response = send("POST", url, json={"raw": text, "topic_id": webhook.topic}, headers=headers)
    answer, body = understand(response), _body(response)
    if answer.fault is None:
        return Answer(Fault.HELD if body.get("action") == "enqueued" else None)
    said = reason(body.get("errors"), webhook.api_key)
    # A closed topic answers as a bad text does, and only its words, in the forum's language, differ.
    if response.status_code == 422 and (
        "closed or deleted" in said or _is_closed(url.join(f"t/{webhook.topic}.json"), headers)
    ):
        return Answer(Fault.CLOSED, reason=said)
    return replace(answer, reason=said)


def _is_closed(topic: httpx.URL, headers: dict[str, bytes]) -> bool:
    """False if the forum does not say, as to a key that may only write."""
    try:
        body = _body(send("GET", topic, headers=headers))
    except httpx.HTTPError:
        return False
    return bool(body.get("closed") or body.get("archived") or body.get("error_type") == "not_found")


def _body(response: httpx.Response) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(body := response.json(), dict):
            return body
    return {}


def reason(said: object, key: str) -> str:
    """One line, and never with the key in it."""
    text = " ".join(each for each in (said if isinstance(said, list) else [said]) if isinstance(each, str))
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    if key:
        printable = re.sub(rf"(?<!\w){re.escape(key)}(?!\w)", "…", printable)
    return " ".join(printable.split())[:LONGEST_REASON]


def _pause(response: httpx.Response) -> timedelta | None:
    if response.headers.get("X-RateLimit-Remaining") == "0":
        with suppress(ValueError, KeyError, OverflowError):
            return min(timedelta(seconds=float(response.headers["X-RateLimit-Reset-After"])), LONGEST_WAIT)
    return None


def understand(response: httpx.Response) -> Answer:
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
