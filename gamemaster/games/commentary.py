"""The GM's commentary. It is kept with the phase in which it was written, and outlives a rollback."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import log
from gamemaster.games.locks import locked
from gamemaster.games.models import Game, Phase, Report

MAX_COMMENTARY = 20_000


def phases_of(report: Report) -> list[Phase]:
    """The report's own and, if it is the last of an ended game, the phase in which the game ended."""
    game = report.game
    phases = game.phases.filter(report=report)
    if game.outcome is not None and report == game.reports.filter(superseded=False).last():
        phases |= game.phases.filter(state=Phase.State.FINAL)
    return list(phases.only("game", "report", "calls", "commentary"))


def joined(phases: Iterable[Phase]) -> str:
    return "\n\n".join(phase.commentary for phase in phases if phase.commentary.strip())


def take(phase: Phase) -> str:
    """Moves it out of a phase that no report shows, so that it comes back only once."""
    if phase.report_id is not None:
        return ""
    Phase.objects.filter(pk=phase.pk).update(commentary="")
    return phase.commentary


def without_a_report(game: Game) -> str:
    """The last word on a game that ended before its first report."""
    if game.outcome is None or game.reports.filter(superseded=False).exists():
        return ""
    return joined(game.phases.filter(state=Phase.State.FINAL))


def mend(report: Report, gm: User, text: str) -> None:
    """Replaces a published commentary. The log says so, since some have read the old one."""
    with locked(report.game) as game:
        report = game.reports.get(pk=report.pk)
        if report.superseded:
            raise NotDone(_("The GM rolled this report back, so it no longer stands."))
        phases = phases_of(report)
        if text != joined(phases):
            game.phases.filter(pk__in=[phase.pk for phase in phases]).update(commentary="")
            game.phases.filter(pk=phases[0].pk).update(commentary=text)
            log.record(game, gm, "commentary_mended", number=report.number)
