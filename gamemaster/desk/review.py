"""Seeing a turn before it is published: the draft with its GM calls, and the dry run."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from gamemaster.games import gm, publish
from gamemaster.games.access import current_phase, for_gm, member, number_in, page, submitted
from gamemaster.games.models import Phase
from gamemaster.games.roles import Role
from gamemaster.reports import edition
from rules.core.phase import Call, Calls

MAX_COMMENTARY = 20_000


class ReviewForm(forms.Form):
    commentary = forms.CharField(
        label=_("Your commentary, in Markdown"),
        required=False,
        max_length=MAX_COMMENTARY,
        widget=forms.Textarea({"rows": 4}),
    )

    def __init__(self, posted: Any, phase: Phase, calls: list[Call]) -> None:
        super().__init__(posted, initial={"commentary": phase.commentary})
        words, answers = phase.game.words, Calls(phase.act_records())
        self.calls = {f"call-{call.id}": call for call in calls}
        for name, call in self.calls.items():
            self.fields[name] = forms.ChoiceField(
                label=f"{words.explain(call.question)} ({call.clause})",
                choices=[(option, words.explain(label)) for option, label in call.options.items()],
                initial=answers.ask(call),
                required=False,  # an answer may have raised this call since the page was drawn
                widget=forms.RadioSelect,
            )
        self.order_fields(list(self.calls))

    def answers(self) -> dict[str, str]:
        return {call.id: self.cleaned_data[name] for name, call in self.calls.items()}


@for_gm
def draft(request: HttpRequest, role: Role) -> HttpResponse:
    """An open phase has only the commentary: the real dice stay unseen until orders are final."""
    game, phase = role.game, current_phase(role)
    resolution = publish.resolve(phase) if phase.state == Phase.State.DRAFT else None
    calls = [call for call in resolution.calls if role.viewer.may_know(call.audience)] if resolution else []
    form, opening = ReviewForm(request.POST or None, phase, calls), number_in(request.POST, "opening")

    def save(values: dict[str, Any]) -> None:
        gm.answer(game, member(role), opening, form.answers(), values["commentary"])
        if "publish" in request.POST:
            gm.publish_draft(game, opening)

    if submitted(form, save):
        return redirect("desk:desk" if "publish" in request.POST else "desk:draft", game.code)
    shown = edition.of_resolution(phase, resolution, role.viewer) if resolution else None
    return page(request, role, "desk/draft.html", phase=phase, form=form, edition=shown)


@require_POST
@for_gm
def dry_run(request: HttpRequest, role: Role) -> HttpResponse:
    phase = current_phase(role)
    resolution = gm.dry_run(role)
    return page(
        request,
        role,
        "desk/dry_run.html",
        phase=phase,
        edition=edition.of_resolution(phase, resolution, role.viewer),
    )
