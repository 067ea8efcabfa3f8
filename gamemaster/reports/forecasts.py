"""The forecast of a sheet in a live game, which the orders page and a receipt share."""

from collections.abc import Callable, Sequence
from typing import Any

from gamemaster.games.models import Game
from gamemaster.reports import own_cache
from gamemaster.reports.file_cache import Key
from rules.core.document import Document
from rules.core.events import Viewer


def kept(game: Game, viewer: Viewer, phase: Key, view: Callable[[], Any], orders: Sequence[Any]) -> Document:
    """`view` gives that viewer's view of the phase, and is called only if no forecast is kept."""
    key = ("forecast", phase, orders)
    return own_cache.value(viewer, key, lambda: game.ruleset.forecast(view(), orders, game.words))
