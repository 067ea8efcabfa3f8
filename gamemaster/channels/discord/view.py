"""The address to which Discord posts. Its signature is the only proof of who is asking."""

import json

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from gamemaster.channels.discord import answers, commands, deferring
from gamemaster.channels.discord.answers import Json
from gamemaster.channels.discord.channel import CHANNEL
from gamemaster.channels.models import Connection

PING, COMMAND = 1, 2
OLDEST_SECONDS = 15 * 60  # an older request is one that somebody has kept


@csrf_exempt
@require_POST
def interactions(request: HttpRequest) -> HttpResponse:
    if not CHANNEL.available():
        raise Http404("Discord is not set up.")
    if not _is_signed(request):
        return HttpResponse("invalid request signature", status=401)
    try:
        body = json.loads(request.body)
        if body["type"] == PING:
            return JsonResponse({"type": answers.PONG})
        asked = _understood(body)
    except (ValueError, LookupError, TypeError):
        return HttpResponse("unknown interaction", status=400)

    def work() -> Json:
        return commands.answer(Connection.objects.get_or_create(game=None, kind=CHANNEL.kind)[0], asked)

    # A modal cannot be deferred, and a page is already written. Neither waits for the game's lock.
    answer = work() if asked.action in ("orders", "page") else deferring.in_time(body, work)
    return JsonResponse(answer) if answer else HttpResponse(status=202)


def _is_signed(request: HttpRequest) -> bool:
    from cryptography.exceptions import InvalidSignature  # large, and most servers have no Discord
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    signature, time = (request.headers.get(f"X-Signature-{name}", "") for name in ("Ed25519", "Timestamp"))
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(settings.DISCORD_PUBLIC_KEY))
        key.verify(bytes.fromhex(signature), time.encode() + request.body)
        return abs(timezone.now().timestamp() - int(time)) <= OLDEST_SECONDS
    except (InvalidSignature, ValueError):
        return False


def _understood(body: Json) -> commands.Interaction:
    user, data = body.get("member", body)["user"], body["data"]  # it is a member's only in a server
    options = {option["name"]: option["value"] for option in data.get("options", ())}
    action, *numbers = (data["name"] if body["type"] == COMMAND else data["custom_id"]).split(":")
    if action not in ("seat", "orders", "save", "page", *commands.MESSAGES):
        raise LookupError(action)
    return commands.Interaction(
        id=body["id"],
        sender=user["id"],
        name=user["username"],
        language=body["locale"] if body.get("locale") in dict(settings.LANGUAGES) else None,
        action="undo" if options.get("undo") else action,
        numbers=tuple(map(int, numbers)),
        text=options.get("code") or answers.typed(data.get("components", ())),
    )
