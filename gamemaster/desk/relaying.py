"""Receipts and private reports, for the GM to copy back to players who write on the forum."""

from django.http import HttpRequest, HttpResponse

from gamemaster.channels import briefings
from gamemaster.games.access import current_phase, for_gm_who_may_know, page
from gamemaster.games.roles import Role
from gamemaster.inbox import relaying


@for_gm_who_may_know
def answers(request: HttpRequest, role: Role) -> HttpResponse:
    """A GM who plays opens each private report by a button, since the log tells of it."""
    phase, report = current_phase(role), briefings.last_report(role.game)
    markup = next((name for name in relaying.MARKUPS if name == request.GET.get("markup")), "bbcode")
    rows = []
    for each in relaying.relayed(role):
        opened = report and (not role.blind or request.POST.get("open") == each.seat.faction)
        rows.append(
            {
                "seat": each.seat,
                "current": each.sheet is not None and each.sheet.phase.opening == phase.opening,
                "sheet": each.sheet,
                "receipt": relaying.receipt(role, each, markup),
                "report": relaying.private_report(role, each, markup) if opened else "",
            }
        )
    return page(request, role, "desk/answers.html", rows=rows, report=report, markup=markup)
