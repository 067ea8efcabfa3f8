"""Asking a ruleset's bot for a sheet: for a seat that it holds, or as a suggestion to a player."""

from collections.abc import Callable, Iterable
from typing import cast

from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import readings, sheets, store
from gamemaster.games.locks import wake
from gamemaster.games.models import Game, Phase
from gamemaster.limits import usual
from rules.core.bots import Brief, Level, Treaty
from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.phase import Ending
from rules.core.play import read_sheet

# Each gives the treaties that bind a faction. The register is on a higher floor.
REGISTERS: list[Callable[[Game, str], Iterable[Treaty]]] = []


def brief(game: Game, faction: str, level: str = "") -> Brief:
    treaties = tuple(treaty for register in REGISTERS for treaty in register(game, faction))
    return Brief(cast(Level, level or game.bot_level), treaties)


def bot_text(phase: Phase, faction: str) -> str:
    game, view = phase.game, store.load_view(phase, Viewer(faction))
    return game.ruleset.bot_sheet(view, Dice(f"bots {game.seed}"), brief(game, faction))


def think_again(phase: Phase, factions: Iterable[str]) -> None:
    """A bot writes a new sheet once its last is no longer ready."""
    if phase.is_open and (seats := phase.game.holders().filter(user=None, faction__in=factions)):
        for seat in seats:
            if (last := sheets.latest(phase, seat.faction)) and last.ready and last.entered_by_id is None:
                readings.create(
                    phase, seat.faction, readings.carried(last, phase), revision=last.revision + 1
                )
        wake(phase.game)


def suggestion(phase: Phase, faction: str, user: User) -> str:
    """The hard bot's sheet, in the active language. With dice of its own, it tells nothing of a bot's."""
    if not phase.is_open or faction not in phase.awaiting.factions or phase.awaiting.ending is Ending.SETTLED:
        raise NotDone(_("No orders are awaited from you now."))
    usual.SUGGESTIONS.spend(user)
    game, view = phase.game, store.load_view(phase, Viewer(faction))
    ruleset, words = game.ruleset, game.words
    text = ruleset.bot_sheet(view, Dice(f"suggestions {game.seed}"), brief(game, faction, "hard"))
    return "".join(f"{ruleset.write(order, words)}\n" for order in read_sheet(ruleset, view, text).orders)
