from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from gamemaster.amendments import proposals, texts
from gamemaster.amendments.forms import AmendmentForm, ProposalForm
from gamemaster.games.access import for_gm, game_view, member, page, submitted
from gamemaster.games.house_rules_form import HouseRulesForm
from gamemaster.games.roles import Role

for_players_and_gm = game_view(lambda role: role.player is not None or role.is_gm)


@for_gm
def amend(request: HttpRequest, role: Role, number: int | None = None) -> HttpResponse:
    game, user = role.game, member(role)
    old = None if number is None else get_object_or_404(game.amendments, pk=number)
    if old and "remove" in request.POST:
        texts.remove(game, user, old)
        return redirect("reports:rulebook", game.code)
    initial = vars(old) if old else {"clause": request.GET.get("clause", "")}
    form, written = AmendmentForm(game, request.POST or None, initial=initial), []
    if submitted(form, lambda values: written.append(texts.write(game, user, old=old, **values))):
        return redirect(written[0])
    return page(
        request, role, "amendments/amend.html", status=400 if form.errors else 200, form=form, old=old
    )


@for_players_and_gm
def propose(request: HttpRequest, role: Role) -> HttpResponse:
    game, posted, made = role.game, request.POST or None, []
    form, rules = ProposalForm(game, posted), HouseRulesForm(posted, game)

    def save(values: dict[str, Any]) -> None:
        made.append(proposals.propose(game, member(role), rules=rules.plain(changed_only=True), **values))

    if rules.is_valid() and submitted(form, save):
        return redirect(made[0])
    return page(
        request, role, "amendments/propose.html", status=400 if posted else 200, form=form, rules=rules
    )


@require_POST
@for_players_and_gm
def step(request: HttpRequest, role: Role, number: int) -> HttpResponse:
    proposal = get_object_or_404(proposals.visible(role.game), pk=number)
    proposals.take_step(proposal, member(role), request.POST.get("step", ""))
    return redirect(proposal)
