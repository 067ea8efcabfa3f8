"""Ending a game by the GM's word or by a vote. An end by the rules is part of `publish.py`."""

from typing import Any

from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import acts, log, news, publish
from gamemaster.games.locks import locked, unpublished_phase
from gamemaster.games.models import Game


def end(
    game: Game,
    gm: User | None,
    winners: list[str],
    code: str = "ended",
    *,
    commentary: str | None = None,
    **values: Any,
) -> None:
    """`code` and `values` go to the log. The phase's commentary, or the one given, is the last word."""
    with locked(game) as game:
        phase = unpublished_phase(game)
        acts.allow_for_pause(phase)
        if commentary is not None:
            phase.commentary = commentary
            phase.save(update_fields=["commentary"])
        entry = log.record(game, gm, code, winners=winners, **values)
        if report := publish.open_report(game):
            publish.close_report(report)
        publish.end(game, {"winners": winners})
        news.logged_for_all(entry)


def cancel(game: Game, gm: User, reason: str) -> None:
    """Closes a lobby for good, and takes it off the public list."""
    with locked(game) as game:
        if game.status != Game.Status.LOBBY:
            raise NotDone(_("The game has started already.") if game.in_play else _("The game has ended."))
        game.status, game.outcome, game.listed = Game.Status.ENDED, {"winners": []}, False
        game.save()
        for application in game.applications.all():
            news.application_declined(application)
            application.delete()
        news.logged_for_all(log.record(game, gm, "cancelled", reason=reason))
