"""Everything that one reader can fetch: each route and endpoint, and whatever their pages link to."""

import gzip
import html
import io
import re
import zipfile
from urllib.parse import urldefrag, urljoin, urlsplit

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.urls import reverse

from gamemaster.games import acts
from gamemaster.notify import calendar
from tests.gamemaster.api import test_access
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import client_of, user
from tests.gamemaster.test_routes import ROUTES

_ADDRESS = re.compile(r'(?:href|src|data-url|hx-get|data-notes-from)="([^"]+)"')
_MUCH_ALIKE = re.compile(
    r"/places/(?!33/)|/map/|[?&](?:quote|serial|clause|next)="
)  # quotes are asked for apart


def readable(response):
    """Its headers and body as text, unpacked if it is an archive or a spreadsheet."""
    body = response.getvalue()
    if body.startswith(b"\x1f\x8b"):
        body = gzip.decompress(body)
    elif body.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(body)) as packed:
            body = b"".join(packed.read(name) for name in packed.namelist() if "docProps/core" not in name)
    headers = (response.get(name, "") for name in ("Location", "Content-Disposition"))
    return " ".join((str(response.status_code), *headers, body.decode(errors="replace")))


def pages(game, name, *, pictures=False):
    """By address. What is posted is undone, after the page that it leads to has been read."""
    client, found, inside = client_of(name), {}, game.get_absolute_url()
    waiting = [reverse("play:home"), *_quotes(game), *([calendar.address(user(name))] if name else [])]
    for route, (method, _admitted, arguments, *_others) in ROUTES.items():
        if arguments is not None:
            address = reverse(route.lstrip(":"), args=[game.code, *arguments])
            if method == "get":
                waiting.append(address)
            else:
                found[f"POST {address}"] = _undone(client.post, address, {"serial": 1}, follow=True)
    while waiting:
        address = waiting.pop().removeprefix(settings.SITE_URL)
        if address in found or (not pictures and re.search(r"\.(png|jpg|gif)", address)):
            continue
        found[address] = text = readable(client.get(address, follow=True))
        for link in _ADDRESS.findall(text):
            link = urldefrag(urljoin(address, html.unescape(link).removeprefix(settings.SITE_URL))).url
            if link.startswith(inside) and not (urlsplit(link).netloc or _MUCH_ALIKE.search(link)):
                waiting.append(link)
    return found


def _quotes(game):
    for thread in game.threads.order_by("pk"):
        yield f"{thread.get_absolute_url()}?quote=1"


def _undone(send, *args, **options):
    with transaction.atomic():
        text = readable(send(*args, **options))
        transaction.set_rollback(True)
    return text


def replies(game, name):
    """Of every endpoint of a game, for every faction, report and letter."""
    caller, found, phase = Caller(name), {}, game.current_phase()
    pk = user(name).pk if name else "127.0.0.1"
    throttled = [f"throttle_{scope}_{pk}" for scope in ("anon", "user")]  # it is more than a minute allows
    battles = {turn: acts.pending(its).matters[0].id for turn, its in acts.matter_phases(game).items()}
    choices = {
        "faction": ["carthage", "egypt", "numidia", "thrace"],
        "number": [1, 2],
        "letter": list(game.threads.filter(kind="letter").order_by("pk").values_list("slug", flat=True)),
        "markup": ["bbcode", "discord"],
        "kind": ["discord"],
        "id": list(game.applications.values_list("pk", flat=True)),
        "turn": list(battles),
        "battle": sorted(set(battles.values())),
        "code": [game.code],
    }
    for endpoint, method, path in test_access.endpoints():
        if "{code}" in path or endpoint == "list_games":
            _admitted, _status, *bodies = test_access.ENDPOINTS[endpoint]
            body = bodies[0] if bodies else None
            if body and "opening" in body:
                body = body | {"opening": phase.opening}
            for address in _filled(path, choices):
                cache.delete_many(throttled)
                found[f"{method} {address}"] = _undone(caller.send, method, address, body)
    assert not [address for address, text in found.items() if text.startswith("429")]
    return found


def _filled(path, choices):
    if not (gap := re.search(r"{(\w+)}", path)):
        return [path]
    values = choices.get(gap[1], ["1"])
    return [each for value in values for each in _filled(path.replace(gap[0], str(value)), choices)]
