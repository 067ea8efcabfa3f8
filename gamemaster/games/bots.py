"""Asking a ruleset's bot for a sheet: for a seat that it holds, or as a suggestion to a player."""

from collections.abc import Callable, Iterable
from typing import cast

from gamemaster.games import store
from gamemaster.games.models import Game, Phase
from rules.core.bots import Brief, Level, Treaty
from rules.core.dice import Dice
from rules.core.events import Viewer

# Each gives the treaties that bind a faction. The register is on a higher floor.
REGISTERS: list[Callable[[Game, str], Iterable[Treaty]]] = []


def brief(game: Game, faction: str, level: str = "") -> Brief:
    treaties = tuple(treaty for register in REGISTERS for treaty in register(game, faction))
    return Brief(cast(Level, level or game.bot_level), treaties)


def bot_text(phase: Phase, faction: str) -> str:
    game, view = phase.game, store.load_view(phase, Viewer(faction))
    return game.ruleset.bot_sheet(view, Dice(f"bots {game.seed}"), brief(game, faction))
