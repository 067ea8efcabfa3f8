"""The sheets of the seats that bots hold. A bot thinks with no lock held."""

from collections.abc import Callable

from gamemaster.games import readings, sheets, store
from gamemaster.games.bots import bot_text
from gamemaster.games.locks import locked
from gamemaster.games.models import Phase, Sheet
from gamemaster.limits import usual
from rules.core.phase import Ending


def owed(phase: Phase, only: str | None = None) -> dict[str, int]:
    """The revision that each bot has yet to write. A sheet that the GM entered for a bot is left alone."""
    awaiting = phase.awaiting
    if awaiting.ending is Ending.SETTLED or phase.state not in (Phase.State.OPEN, Phase.State.CLOSED):
        return {}
    factions = [faction for faction in awaiting.factions if only in (None, faction)]
    joined = dict(
        phase.game.holders().filter(user=None, faction__in=factions).values_list("faction", "joined_at")
    )
    revisions = dict.fromkeys(joined, 1)
    for last in phase.sheets.filter(Sheet.is_newest(), faction__in=list(joined)).defer("text", "reading"):
        entered = last.entered_by_id is not None and last.saved_at >= joined[last.faction]
        if last.ready or (entered and awaiting.ending is Ending.READY):
            del revisions[last.faction]
        else:
            revisions[last.faction] = last.revision + 1
    return revisions


def write_bot_sheets(phase: Phase, give_way: Callable[[], bool] = lambda: False) -> bool:
    """False if it stopped early, because the game has moved on or `give_way` said so. May raise `TooMuch`."""
    for count, faction in enumerate(owed(phase)):
        if count and give_way():
            return False
        stored = sheets.as_stored(phase, faction, bot_text(phase, faction))
        with locked(phase.game_id) as game:
            current = game.current_phase()
            if current != phase:
                return False
            if revision := owed(current, faction).get(faction):
                if _runs_unwatched(current):
                    usual.BOT_MOVES.spend(game.gm)
                readings.create(current, faction, stored, revision=revision, ready=True)
    return True


def _runs_unwatched(phase: Phase) -> bool:
    """Bots that take turns among themselves wait for no deadline, and their game may never end."""
    if phase.awaiting.ending is not Ending.SUBMISSION or phase.game.practice:
        return False
    people = phase.game.holders().exclude(user=None).values_list("faction", flat=True)
    return not any(store.load_position(phase).factions[id_].alive for id_ in people)
