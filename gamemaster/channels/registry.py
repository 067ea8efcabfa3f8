"""The channels. Each module has a `CHANNEL`."""

from functools import cache
from importlib import import_module

from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Channel
from gamemaster.games.models import Game

MODULES: tuple[str, ...] = ()


@cache
def channels() -> dict[str, Channel]:
    found = (import_module(f"gamemaster.channels.{module}").CHANNEL for module in MODULES)
    return {channel.kind: channel for channel in found}


def get(kind: str) -> Channel:
    return channels()[kind]


def of_server() -> list[Connection]:
    """Those that the operator has set up."""
    kinds = [kind for kind, channel in channels().items() if channel.form is None and channel.available()]
    return [Connection.objects.get_or_create(game=None, kind=kind)[0] for kind in kinds]


def of_game(game: Game) -> list[Connection]:
    """All through which it can be played."""
    return [*of_server(), *game.connections.order_by("pk")]
