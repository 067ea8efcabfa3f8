"""Seeing a turn before it is published: the draft with its GM calls, and the dry run. The commentary."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from gamemaster.desk.forms import commentary_field, new_commentary
from gamemaster.games import clock, commentary, gm, requests
from gamemaster.games.access import current_phase, for_gm, member, number_in, page, submitted
from gamemaster.games.commentary import MAX_COMMENTARY as MAX_COMMENTARY
from gamemaster.games.roles import Role
from gamemaster.once.answers import carried_out
from gamemaster.reports import copies
from gamemaster.reports.drafts import Draft


class CommentaryForm(forms.Form):
    commentary = commentary_field(_("Your commentary, in Markdown"), rows=8)


class ReviewForm(CommentaryForm):
    def __init__(self, posted: Any, draft: Draft) -> None:
        super().__init__(posted, initial={"commentary": draft.phase.commentary})
        words = draft.phase.game.words
        self.calls = {f"call-{call.id}": call for call, _answer in draft.calls}
        for name, (call, answer) in zip(self.calls, draft.calls, strict=True):
            self.fields[name] = forms.ChoiceField(
                label=f"{words.explain(call.question)} ({call.clause})",
                choices=[(option, words.explain(label)) for option, label in call.options.items()],
                initial=answer,
                required=False,  # an answer may have raised this call since the page was drawn
                widget=forms.RadioSelect,
            )
        self.order_fields(list(self.calls))

    def answers(self) -> dict[str, str]:
        return {call.id: self.cleaned_data[name] for name, call in self.calls.items()}


@for_gm
def draft(request: HttpRequest, role: Role) -> HttpResponse:
    game, phase = role.game, current_phase(role)
    shown = Draft(role, phase)
    form, opening = ReviewForm(request.POST or None, shown), number_in(request.POST, "opening")

    def save(values: dict[str, Any]) -> None:
        gm.answer(game, member(role), opening, form.answers(), new_commentary(form))
        if "publish" in request.POST:
            gm.publish_draft(game, opening)

    if submitted(form, save):
        if "publish" not in request.POST:
            messages.success(request, _("Saved."))
        return redirect("desk:desk" if "publish" in request.POST else "desk:draft", game.code)
    until = clock.draft_until_on_resuming(phase)
    return page(
        request,
        role,
        "desk/draft.html",
        phase=phase,
        form=form,
        copy=shown.copy,
        asked=requests.waiting(role),
        resumed_draft_until=until,
    )


@for_gm
def mend_commentary(request: HttpRequest, role: Role, number: int) -> HttpResponse:
    report = get_object_or_404(role.game.reports, number=number)
    written = commentary.joined(commentary.phases_of(report))
    form = CommentaryForm(request.POST or None, initial={"commentary": written})
    if submitted(form, lambda values: commentary.mend(report, member(role), values["commentary"])):
        return redirect(report)
    return page(request, role, "desk/commentary.html", report=report, form=form)


@require_POST
@for_gm
def dry_run(request: HttpRequest, role: Role) -> HttpResponse:
    phase = current_phase(role)
    resolution = gm.dry_run(role)
    shown = copies.of_resolution(phase, resolution, role.viewer)
    return carried_out(page(request, role, "desk/dry_run.html", phase=phase, copy=shown))
