"""The page on which the GM corrects the position, rolls a turn back or ends the game."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from gamemaster.desk.forms import EndForm, RollbackForm, new_commentary, reason_field
from gamemaster.desk.questions import Question, ask
from gamemaster.games import corrections, gm, log
from gamemaster.games.access import current_phase, for_gm, member, number_in, page, submitted
from gamemaster.games.correction_forms import describe
from gamemaster.games.entry import EntryForm
from gamemaster.games.models import Game
from gamemaster.games.roles import Role
from gamemaster.games.rollback import reopens


@for_gm
def correct(request: HttpRequest, role: Role) -> HttpResponse:
    game, user, phase, report = role.game, member(role), current_phase(role), gm.last_report(role.game)
    offered = _correction_forms(request, role) if game.in_play else []
    only_the_end = gm.ended_by_word(game)
    number = report.number if report and not only_the_end else gm.THE_END
    rollback = RollbackForm(request.POST, initial={"report": number})
    end = EndForm(request.POST, game)
    if rollback.is_valid() and (asked := ask(request, role, _rollback_question(game), back=request.path)):
        return asked
    if (
        any(_correct(request, role, form) for form in offered)
        or submitted(rollback, lambda v: gm.roll_back(game, user, v["report"], v["reason"]))
        or submitted(end, lambda v: gm.end(game, user, **v | {"commentary": new_commentary(end)}))
    ):
        messages.success(request, log.sentence(game.log.filter(user=user).latest("pk")))
        return redirect("desk:desk", game.code)
    return page(
        request,
        role,
        "desk/correct.html",
        phase=phase,
        corrections=offered,
        rollback=rollback,
        reopens=reopens(game),
        only_the_end=only_the_end,
        end=end,
    )


def _rollback_question(game: Game) -> Question | None:
    target = reopens(game)
    if not (later := corrections.made_after(target) if target else []):
        return None
    fate = _(
        "Each is made again when its turn comes back, if what it changed has come out the same. "
        "Otherwise it is marked as undone, and you are told."
    )
    return Question(
        _("Roll back, and set these corrections aside?"), _("Roll back"), (*map(describe, later), fate)
    )


def _correction_forms(request: HttpRequest, role: Role) -> list[EntryForm]:
    found = [EntryForm(spec, request.POST, "correct-") for spec in gm.correction_forms(current_phase(role))]
    for form in found:
        form.fields["why"] = reason_field()
    return found


def _correct(request: HttpRequest, role: Role, form: EntryForm) -> bool:
    def apply(values: dict[str, Any]) -> None:
        opening, kind = number_in(request.POST, "opening"), form.spec.kind
        gm.correct(role.game, member(role), opening, kind, form.values(), reason=values["why"])

    return submitted(form, apply)
