"""What tied players are sent unasked. These only add outbox rows, and a repeat adds none."""

from collections.abc import Iterable
from typing import Any

from gamemaster.accounts.models import User
from gamemaster.channels import sending
from gamemaster.channels.models import Identity
from gamemaster.games import news
from gamemaster.games.models import Game, Phase, Report


def _tell(game: Game, factions: Iterable[str] | None, occasion: str, **fields: Any) -> None:
    """On the game's forums. Mail has notices of its own, and Discord only answers."""
    tied = Identity.objects.filter(connection__game=game, player__left_at=None).select_related("connection")
    for identity in tied if factions is None else tied.filter(player__faction__in=list(factions)):
        if identity.connection and identity.connection.channel.send:
            sending.queue(identity.connection, identity, occasion, **fields)


@news.report_published.listen
def report_published(report: Report) -> None:
    """It has the key of the phase that follows, so the two come as one."""
    opening = report.after.opening
    _tell(report.game, None, f"phase {opening}", report=report, values={"opening": opening})


@news.phase_opened.listen
def phase_opened(phase: Phase) -> None:
    _tell(phase.game, phase.awaiting.factions, f"phase {phase.opening}", values={"opening": phase.opening})


@news.incident_declared.listen
def incident_declared(phase: Phase, gm: User, factions: Iterable[str]) -> None:
    """How the turn stands now includes its events, and whether the player is still ready."""
    _tell(phase.game, factions, f"event {phase.serial}", values={"opening": phase.opening})


@news.deadline_near.listen
def remind(phase: Phase, factions: Iterable[str]) -> None:
    """Once for each deadline, which the throws of one player's turn share."""
    occasion = f"reminder {phase.turn} {phase.deadline.timestamp()}"
    _tell(phase.game, factions, occasion, values={"opening": phase.opening, "reminder": True})
