"""The battle desk: the matters of a phase that players settle by acts, each with its page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from gamemaster.games import acts, store
from gamemaster.games.access import current_phase, for_anyone, member, number_in, page, submitted
from gamemaster.games.entry import EntryForm
from gamemaster.games.roles import Role
from gamemaster.reports.maps import game_map
from rules.core.events import GM


@for_anyone
def matters(request: HttpRequest, role: Role) -> HttpResponse:
    phases = acts.battle_phases(role.game)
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
            "play:matter_of_turn", game.code, next(iter(acts.battle_phases(role.game)), 0), matter_id
        )
    phase = acts.battle_phases(role.game).get(turn)
    found = next((m for m in acts.pending(phase).matters if m.id == matter_id), None) if phase else None
    if phase is None or found is None:
        raise Http404
    shown = acts.page(phase, matter_id, role.viewer)
    live = phase.is_open and phase == current_phase(role)
    own = [EntryForm(spec, request.POST) for spec in shown.forms] if live and role.player else []
    rulings = acts.page(phase, matter_id, GM).forms if live and role.is_gm else ()
    gms = [EntryForm(spec, request.POST, prefix="gm-") for spec in rulings]
    if any(_act(request, role, form, matter_id, as_gm=form in gms) for form in own + gms):
        return redirect(request.path)
    scene = game.ruleset.scene(store.load_view(phase, role.viewer), game.words)
    return page(
        request,
        role,
        "play/matter.html",
        phase=phase,
        matter=found,
        blocks=shown.blocks,
        stands_at=shown.stands_at if live and game.status == game.Status.RUNNING else None,
        own_forms=own,
        gm_forms=gms,
        overtaken=request.method == "POST" and not any(form.is_bound for form in own + gms),
        seats=[
            s
            for s in game.players.filter(faction__in=found.factions, left_at=None)
            if s.substitute_turn in (None, turn)
        ],
        map=game_map(game, scene, shown.places),
    )


def _act(request: HttpRequest, role: Role, form: EntryForm, matter_id: str, *, as_gm: bool) -> bool:
    opening = number_in(request.POST, "opening")
    return submitted(
        form,
        lambda _: acts.act(
            role.game, member(role), form.spec.kind, matter_id, form.values(), opening=opening, as_gm=as_gm
        ),
    )
