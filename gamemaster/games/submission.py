"""The one way in for a sheet, from a page, the API or anywhere else."""

from datetime import datetime

from gamemaster.accounts.models import User
from gamemaster.games import sheets
from gamemaster.games.models import Game, Sheet
from gamemaster.games.tasks import try_to_advance
from rules.core.phase import Ending


def submit(
    game: Game,
    user: User,
    faction: str,
    text: str,
    *,
    opening: int,
    revision: int | None,
    ready: bool = False,
    most_refused: int | None = None,
    arrived_at: datetime | None = None,
) -> Sheet:
    """Saves it as `sheets.save` does. A move is also played, since its writer is waiting for the dice."""
    sheet = sheets.save(
        game,
        user,
        faction,
        text,
        opening=opening,
        revision=revision,
        ready=ready,
        most_refused=most_refused,
        arrived_at=arrived_at,
    )
    if sheet.phase.awaiting.ending is Ending.SUBMISSION:
        try_to_advance(game.pk, most=1)
    return sheet
