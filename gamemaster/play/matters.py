"""The battle pages: the matters of a phase that players settle by acts, each with its page."""

from collections.abc import Iterable
from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from gamemaster.errors import NotDone
from gamemaster.games import acts
from gamemaster.games.access import for_anyone, member, number_in, page, submitted
from gamemaster.games.entry import EntryForm
from gamemaster.games.matters import Shown, find
from gamemaster.games.roles import Role
from gamemaster.reports.maps import game_map
from rules.core.entry import Form

_GM = "gm-"  # before the names of the forms of rulings


@for_anyone
def matters(request: HttpRequest, role: Role) -> HttpResponse:
    phases = acts.matter_phases(role.game)
    phase = phases.get(number_in(request.GET, "turn")) or next(iter(phases.values()), None)
    found = acts.pending(phase).matters if phase else ()
    mine_first = sorted(
        found, key=lambda m: (role.faction not in m.waiting_for, role.faction not in m.factions)
    )
    return page(
        request,
        role,
        "play/matters.html",
        phase=phase,
        turns=list(phases),
        open=[matter for matter in mine_first if not matter.settled],
        settled=[matter for matter in mine_first if matter.settled],
    )


@for_anyone
def matter(request: HttpRequest, role: Role, matter_id: str, turn: int | None = None) -> HttpResponse:
    game = role.game
    if turn is None:
        return redirect(
            "play:matter_of_turn", game.code, next(iter(acts.matter_phases(role.game)), 0), matter_id
        )
    shown = find(role, turn, matter_id)
    if shown is None:
        if request.method == "POST":
            messages.error(request, _("A ruling or a rollback has removed this battle."))
        raise Http404
    own = [EntryForm(spec, request.POST) for spec in shown.acts]
    gms = [EntryForm(spec, request.POST, prefix=_GM) for spec in shown.rulings]
    sent = next((form for form in own + gms if form.is_bound), None)
    refusal = _refusal(request, role, shown, sent) if request.method == "POST" else ""
    if sent and not refusal and _act(request, role, sent, matter_id, as_gm=sent in gms):
        return redirect(request.path)
    scene = game.ruleset.scene(acts.load_view(shown.phase, role.viewer), game.words)
    seats = game.players.filter(faction__in=shown.matter.factions, left_at=None)
    return page(
        request,
        role,
        "play/matter.html",
        phase=shown.phase,
        matter=shown.matter,
        blocks=shown.page.blocks,
        version=shown.version,
        stands_at=shown.stands_at,
        own_forms=own,
        gm_forms=gms,
        refusal=refusal,
        typed=_typed(request.POST, acts.all_forms(shown.phase, matter_id)) if refusal and not sent else [],
        seats=[seat for seat in seats if seat.substitute_turn in (None, turn)],
        map=game_map(game, scene, shown.page.places),
    )


def _refusal(request: HttpRequest, role: Role, shown: Shown, sent: EntryForm | None) -> str:
    """Why the page that was sent from is out of date, if it is. It is said at the top, beside the news."""
    if role.user is None:
        return _("You are signed out.")
    if sent is None:
        return _("That can no longer be done: the battle has moved on since the page was loaded.")
    try:
        acts.check_version(shown.phase, shown.matter.id, request.POST.get("version"))
    except NotDone as changed:
        return str(changed)
    return ""


def _act(request: HttpRequest, role: Role, form: EntryForm, matter_id: str, *, as_gm: bool) -> bool:
    opening, version = number_in(request.POST, "opening"), request.POST.get("version")
    act = partial(acts.act, role.game, member(role), opening=opening, as_gm=as_gm, version=version)
    return submitted(form, lambda _: act(form.spec.kind, matter_id, form.values()))


def _typed(posted: QueryDict, specs: Iterable[Form]) -> list[tuple[str, str]]:
    """The labels and values of a form that the page no longer has."""
    prefix = posted.get("form", "")
    fields = (field for spec in specs if spec.kind == prefix.removeprefix(_GM) for field in spec.fields)
    return [
        (field.label, text)
        for field in fields
        if (text := ", ".join(field.options.get(v, v) for v in posted.getlist(f"{prefix}-{field.name}")))
    ]
