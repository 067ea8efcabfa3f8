from gamemaster.battles.models import Appointment, Attachment
from gamemaster.games import news
from gamemaster.games.models import Report
from rules.core.phase import Ending


@news.report_undone.listen
def undo(report: Report) -> None:
    """Times and files go with the acts: they stay when the battles reopen, but not when their causes do."""
    if report.after and report.after.awaiting.ending is Ending.SETTLED:
        of_turn = {"game": report.game, "turn": report.after.turn}
        Appointment.objects.filter(**of_turn).update(undone=True, remind_at=None)
        Attachment.objects.filter(**of_turn).update(undone=True)
