"""Links to the channels' pages appear only where there is a channel to use."""

from django import template

from gamemaster.channels import registry
from gamemaster.channels.models import Connection
from gamemaster.games.models import Game

register = template.Library()


@register.filter
def has_channels(game: Game) -> bool:
    return bool(registry.kinds_of_server()) or game.connections.exists()


@register.filter
def may_have_channels(game: Game) -> bool:
    return bool(registry.for_gms()) or has_channels(game)


@register.filter
def failing_channels(game: Game) -> list[Connection]:
    """Of the operator's, only those that this game's players have used."""
    failing = (its for its in registry.of_game(game) if its.fault)
    return [its for its in failing if its.game_id or its.identities().filter(player__game=game).exists()]
