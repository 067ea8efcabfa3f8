"""Who is mailed about the GM's events, and about requests to the GM."""

from collections.abc import Iterable

from gamemaster.accounts.models import User
from gamemaster.games import news, requests
from gamemaster.games.models import Game, Phase, Report, Sheet
from gamemaster.games.roles import gm_ids, player_ids
from gamemaster.notify.models import Outbox
from gamemaster.notify.notices import mail


@news.incident_declared.listen
def incident_declared(phase: Phase, gm: User, factions: Iterable[str]) -> None:
    """One mail serves for all that the GM enters before it is sent, such as an answer and its effect."""
    game, users = phase.game, player_ids(phase.game, factions) - {gm.pk}
    unsent = game.outbox.filter(kind="incident", user__in=users, state=Outbox.State.WAITING)
    mail(game, users - set(unsent.values_list("user", flat=True)), "incident", phase.serial)


@news.sheet_saved.listen
def request_made(sheet: Sheet) -> None:
    """A GM who plays may not yet know of it."""
    game = sheet.phase.game
    if requests.in_sheet(sheet, game):
        _tell(game, gm_ids(game) - player_ids(game), sheet)


@news.report_published.listen
def requests_played(report: Report) -> None:
    game = report.game
    if game.ruleset.incidents and (playing := gm_ids(game) & player_ids(game)):
        for sheet in Sheet.objects.filter(Sheet.is_newest(), phase__report=report):
            if requests.in_sheet(sheet, game):
                _tell(game, playing, sheet)


def _tell(game: Game, users: set[int], sheet: Sheet) -> None:
    """Once a turn for each faction, however often it rewrites its sheet."""
    key, values = f"{sheet.phase.turn} {sheet.faction}", {"faction": sheet.faction}
    mail(game, (user for user in users if user != sheet.entered_by_id), "request", key, values=values)
