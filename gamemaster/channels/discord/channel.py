"""The operator's Discord application: testing it, and registering its commands."""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from gamemaster.channels import calls
from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Channel, Trouble
from gamemaster.notify import services
from gamemaster.notify.models import Fault

API = "https://discord.com/api/v10"
STRING, BOOLEAN = 3, 5
SERVER, BOT_DM = 0, 1  # where a command may be used
COMMANDS = {
    "orders": _("Write or change your orders"),
    "status": _("The deadline, who is awaited, and your saved orders"),
    "report": _("Your private report of the last turn"),
    "ready": _("Say that your orders are final"),
    "seat": _("Tie your Discord account to your seat"),
}
OPTIONS = {
    "ready": ("undo", BOOLEAN, False, _("Take it back: you are not ready")),
    "seat": ("code", STRING, True, _("The code from the game's site, or from your GM")),
}


def endpoint() -> str:
    return settings.SITE_URL + reverse("channels:discord")


def call(method: str, path: str, body: object = None) -> Any:
    token = settings.DISCORD_BOT_TOKEN
    headers = {
        "Authorization": f"Bot {token}".encode(),
        "User-Agent": f"DiscordBot ({settings.SITE_URL}, 1)".encode(),
    }
    response, answer = calls.request(method, API + path, headers=headers, json=body), None
    with suppress(ValueError):
        answer = response.json()
    said = answer.get("message") if isinstance(answer, dict) else ""
    calls.expect_success(response, services.reason(said, token))
    return answer


def application() -> dict[str, Any]:
    found = call("GET", "/applications/@me")
    if not isinstance(found, dict) or found.get("verify_key") != settings.DISCORD_PUBLIC_KEY:
        raise Trouble(Fault.SET_UP, "DISCORD_PUBLIC_KEY ≠ Public Key")
    return found


def check(connection: Connection) -> None:
    found = application()
    if found.get("interactions_endpoint_url") != endpoint():
        raise Trouble(Fault.SET_UP, f"Interactions Endpoint URL ≠ {endpoint()}")
    registered = {command["name"] for command in call("GET", f"/applications/{found['id']}/commands")}
    if missing := [f"/{name}" for name in COMMANDS if name not in registered]:
        raise Trouble(Fault.SET_UP, f"{' '.join(missing)} → register_discord")


def register() -> str:
    """Replaces all of the application's commands, and gives its id."""
    id_ = str(application()["id"])
    call("PUT", f"/applications/{id_}/commands", [_command(name) for name in COMMANDS])
    return id_


def _command(name: str) -> dict[str, Any]:
    command = {"name": name, "type": 1, "contexts": [SERVER, BOT_DM], **_described(COMMANDS[name])}
    if name in OPTIONS:
        option, kind, required, description = OPTIONS[name]
        command["options"] = [{"name": option, "type": kind, "required": required, **_described(description)}]
    return command


def _described(text: str | Promise) -> dict[str, Any]:
    texts = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            texts[language] = str(text)
    return {"description": texts.pop("en"), "description_localizations": texts}


CHANNEL = Channel(
    kind="discord",
    name="Discord",
    markup="discord",
    limit=2000,
    available=lambda: bool(settings.DISCORD_PUBLIC_KEY),
    check=check,
)
