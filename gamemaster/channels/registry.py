"""The channels. Each module has a `CHANNEL`."""

from functools import cache
from importlib import import_module

from django.conf import settings

from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Channel
from gamemaster.games.models import Game

MODULES = ("mail.channel", "discord.channel", "forums.phpbb", "forums.xenforo", "forums.discourse")


@cache
def channels() -> dict[str, Channel]:
    found = (import_module(f"gamemaster.channels.{module}").CHANNEL for module in MODULES)
    return {channel.kind: channel for channel in found}


def get(kind: str) -> Channel:
    return channels()[kind]


def for_gms() -> list[Channel]:
    """Those that a GM can connect a game to."""
    return [channel for channel in channels().values() if channel.form and settings.WEBHOOK_HOSTS]


def kinds_of_server() -> list[str]:
    """Those that the operator has set up."""
    return [kind for kind, channel in channels().items() if channel.form is None and channel.available()]


def of_server() -> list[Connection]:
    return [Connection.objects.get_or_create(game=None, kind=kind)[0] for kind in kinds_of_server()]


def of_game(game: Game) -> list[Connection]:
    """All through which it can be played."""
    return [*of_server(), *game.connections.order_by("pk")]


def in_game(game: Game, kind: str) -> Connection | None:
    return next((connection for connection in of_game(game) if connection.kind == kind), None)
