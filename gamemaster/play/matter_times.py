"""The part of a battle's page on which its time is agreed."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from gamemaster.battles import times
from gamemaster.battles.diary import Diary
from gamemaster.battles.forms import TimeForm
from gamemaster.errors import NotDone
from gamemaster.games.access import number_in
from gamemaster.games.roles import Role

PROPOSE, ACCEPT, DECLINE = BUTTONS = ("time-propose", "time-accept", "time-decline")


def carry_out(request: HttpRequest, role: Role, diary: Diary, form: TimeForm) -> str:
    """Why it was not done, if it was not."""
    if role.user is None:
        return _("You are signed out.")
    where, posted = (role.game, role.user, diary.phase.turn, diary.matter.id), request.POST
    try:
        if posted["form"] != PROPOSE:
            times.answer(*where, number_in(posted, "number"), accept=posted["form"] == ACCEPT)
        elif form.is_valid():
            times.propose(*where, form.cleaned_data["at"], number_in(posted, "seen"))
    except NotDone as refusal:
        return str(refusal)
    return " ".join(map(str, form.errors.get("at", ())))
