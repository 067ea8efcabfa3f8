"""The page on which the GM declares events, calls them off and answers requests."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamemaster.desk.incident_form import IncidentForm
from gamemaster.games import incidents, requests
from gamemaster.games.access import current_phase, for_gm, member, number_in, page, submitted
from gamemaster.games.models import Phase
from gamemaster.games.roles import Role
from rules.core import incident_words
from rules.core.incidents import Effect
from rules.core.records import Cause


@for_gm
def events(request: HttpRequest, role: Role) -> HttpResponse:
    game, phase, rules = role.game, current_phase(role), role.game.ruleset.incidents
    if rules is None:
        raise Http404("This game has no events.")
    asked, wanted = requests.listed(role), request.GET.get("request")
    chosen = next((each for each in asked if each.id == wanted), None)
    initial = _answering(role, chosen) if chosen else _from_card(role, request.GET.get("card"))
    # An answer whose request is gone must not turn into a public event.
    answering = chosen is not None or "answer" in request.POST
    form = IncidentForm(request.POST or None, role, phase, initial, answering=answering)

    def save(values: dict[str, Any]) -> None:
        user, opening, event = member(role), number_in(request.POST, "opening"), form.event()
        if answering:
            requests.answer(game, user, opening, wanted or "", values["answer"], event)
            messages.success(request, _("Your answer is sent."))
        else:
            declared = incidents.declare(game, user, opening, **event or {})
            messages.success(request, incident_words.told(declared, game.words))

    if submitted(form, save):
        return redirect("desk:events", game.code)
    return page(
        request,
        role,
        "desk/events.html",
        status=400 if form.errors else 200,
        phase=phase,
        form=form,
        asked=asked,
        chosen=chosen,
        events=_listed(role, phase),
        cards=[(card.news, game.words.explain(Cause(card.news))) for card in rules.deck],
    )


def _answering(role: Role, request: requests.Request) -> dict[str, Any]:
    return {"effect": Effect.NEWS, "faction": request.faction, "answer": request.answer, "secret": True}


def _from_card(role: Role, code: str | None) -> dict[str, Any]:
    rules = incidents.rules_of(role.game)
    if card := next((card for card in rules.deck if card.news == code), None):
        return card._asdict() | {"news": role.game.words.explain(Cause(card.news))}
    effect = next(effect for effect in rules.effects if effect is not Effect.NEWS)
    return {"effect": effect, "amount": rules.effects[effect].usual}


def _listed(role: Role, phase: Phase) -> list[dict[str, Any]]:
    return [
        {
            "id": each.id,
            "told": incident_words.told(each, role.game.words),
            "is_ahead": each.start > phase.turn,
            "from_deck": bool(each.card),
            "may_call_off": incidents.may_call_off(role, phase, each),
        }
        for each in incidents.listed(role, phase)
    ]


@require_POST
@for_gm
def call_off(request: HttpRequest, role: Role) -> HttpResponse:
    opening = number_in(request.POST, "opening")
    incidents.call_off(role.game, member(role), opening, request.POST.get("event", ""))
    messages.success(request, _("The event is called off."))
    return redirect("desk:events", role.game.code)
