from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from gamemaster.errors import NotDone
from gamemaster.forum import bot_treaties, treaties, war_aims
from gamemaster.forum.forms import TreatyForm, WarAimsForm, partners, proposers
from gamemaster.forum.models import Treaty
from gamemaster.forum.treaties import Envoy
from gamemaster.forum.views.letters import for_correspondents
from gamemaster.games import silence
from gamemaster.games.access import current_phase, for_anyone, for_players, member, page, submitted
from gamemaster.games.roles import Role

SECTIONS = (
    (_("Proposals"), [Treaty.State.PROPOSED]),
    (_("In force"), [Treaty.State.SIGNED]),
    (_("Denounced or declined"), [Treaty.State.DENOUNCED, Treaty.State.DECLINED]),
)


@for_anyone
def register(request: HttpRequest, role: Role) -> HttpResponse:
    current_phase(role)
    treaties.open_register(role.game)
    envoy = Envoy(role)
    entries = [(t, [(party, envoy.may(t, party)) for party in t.signatories.all()]) for t in envoy.register()]
    sections = [
        (title, [entry for entry in entries if entry[0].state in states]) for title, states in SECTIONS
    ]
    return page(
        request,
        role,
        "forum/treaties.html",
        sections=[section for section in sections if section[1]],
        vassals=war_aims.of_vassals(role),
        may_propose=not role.game.silent and bool(proposers(role) and partners(role)),
    )


@for_correspondents
def propose(request: HttpRequest, role: Role) -> HttpResponse:
    current_phase(role)
    silence.check_may_talk(role.game)
    form = TreatyForm(role, request.POST or None, initial={"parties": request.GET.getlist("with")})
    if form.is_valid():
        try:
            return redirect(
                treaties.propose(role.game, member(role), form.cleaned_data["parties"], form.instance)
            )
        except NotDone as refusal:
            form.add_error(None, str(refusal))
    bots = role.game.ruleset.bots
    manners = list(map(role.game.words, bots.manners)) if bots and bot_treaties.answering(role.game) else []
    status = 400 if form.errors else 200
    return page(request, role, "forum/new_treaty.html", status=status, form=form, manners=manners)


@for_correspondents
@require_POST
def step(request: HttpRequest, role: Role, slug: str) -> HttpResponse:
    treaty = get_object_or_404(role.game.treaties, slug=slug)
    if not Envoy(role).sees(treaty):
        raise Http404("There is no such treaty.")
    treaties.take_step(treaty, member(role), request.POST.get("faction", ""), request.POST.get("step", ""))
    return redirect(treaty)


@for_players
def aims(request: HttpRequest, role: Role, vassal: str) -> HttpResponse:
    if (present := war_aims.directed_by(role, vassal)) is None:
        raise PermissionDenied
    form = WarAimsForm(request.POST or None, initial={"text": present.text, "secret": present.secret})
    if submitted(form, lambda aims: war_aims.set_aims(role.game, member(role), vassal, **aims)):
        return redirect(f"{reverse('forum:treaties', args=[role.game.code])}#vassals")
    status = 400 if form.errors else 200
    return page(request, role, "forum/war_aims.html", status=status, form=form, vassal=vassal)
