"""The desk's first page: who has sent orders, the deadline, and the Resolve button."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamemaster.desk.forms import DeadlineForm, SheetForm
from gamemaster.desk.questions import ANSWER, Question, ask
from gamemaster.games import acts, clock, gm, misses, readings, requests, sheets, store
from gamemaster.games.access import current_phase, for_gm, member, number_in, page, submitted
from gamemaster.games.locks import unpublished_phase
from gamemaster.games.models import Game, Phase, Player, Sheet
from gamemaster.games.roles import Role
from gamemaster.games.submission import submit
from gamemaster.games.times import readers_zone
from gamemaster.play.assistance import Writer
from gamemaster.play.receipts import read_otherwise
from rules.core.events import Viewer
from rules.core.phase import Ending


class Awaited(NamedTuple):
    faction: str
    holder: Player | None
    sheet: Sheet | None
    missed: int
    optional: bool


@for_gm
def desk(request: HttpRequest, role: Role) -> HttpResponse:
    game, phase = role.game, role.phase
    if phase is None:
        return redirect("desk:seats", game.code)
    opening = number_in(request.POST, "opening")
    with timezone.override(readers_zone(game)):
        extend = DeadlineForm(request.POST, initial={"deadline": phase.deadline})
        if submitted(extend, lambda values: gm.extend(game, member(role), opening, values["deadline"])):
            return redirect("desk:desk", game.code)
        return page(
            request,
            role,
            "desk/desk.html",
            phase=phase,
            extend=extend,
            resolving=_resolving(phase),
            question=_resolve_question(phase) if game.in_play else None,
            resumed_deadline=clock.deadline_on_resuming(phase),
            resumed_draft_until=clock.draft_until_on_resuming(phase),
            zone=readers_zone(game),
            report=gm.last_report(game),
            asked=requests.waiting(role),
            requests=game.log.filter(code="extension_asked", at__gte=phase.opened_at),
            **_input(phase) if game.in_play else {},
        )


def _input(phase: Phase) -> dict[str, Any]:
    if phase.awaiting.ending is Ending.SETTLED:
        return {"matters": [matter for matter in acts.pending(phase).matters if not matter.settled]}
    holders, sent = {seat.faction: seat for seat in phase.game.holders()}, phase.latest_sheets()
    missed = misses.in_a_row(holders.values())
    others = [id_ for id_ in store.load_position(phase).factions if id_ not in phase.awaiting.factions]
    unplayed = sorted((id_ for id_ in others if sheets.takes_sheet(phase, id_)), key=phase.game.words.faction)
    return {
        "awaited": [
            Awaited(
                id_,
                holders.get(id_),
                sent.get(id_),
                missed[holders[id_].pk] if id_ in holders else 0,
                id_ in phase.awaiting.optional,
            )
            for id_ in phase.awaiting.factions
        ],
        "unplayed": [(id_, id_ in sent) for id_ in unplayed],
    }


@require_POST
@for_gm
def start(request: HttpRequest, role: Role) -> HttpResponse:
    gm.start(role.game, member(role))
    return redirect("desk:desk", role.game.code)


@require_POST
@for_gm
def resolve(request: HttpRequest, role: Role) -> HttpResponse:
    """Asks again if it would now cut short something that the GM's page did not show."""
    game, opening = role.game, number_in(request.POST, "opening")
    desk_url, question = (
        reverse("desk:desk", args=[game.code]),
        _resolve_question(unpublished_phase(game, opening)),
    )
    if ANSWER in request.POST and question.costs and (asked := ask(request, role, question, back=desk_url)):
        return asked
    gm.close(game, member(role), opening)
    return redirect(desk_url)


def _resolve_question(phase: Phase) -> Question:
    return Question(
        _("Close this phase now, with the orders as they stand?"), _("Resolve"), gm.cuts_short(phase)
    )


@require_POST
@for_gm
def pause(request: HttpRequest, role: Role) -> HttpResponse:
    gm.pause(role.game, member(role))
    return redirect("desk:desk", role.game.code)


@require_POST
@for_gm
def resume(request: HttpRequest, role: Role) -> HttpResponse:
    gm.resume(role.game, member(role))
    return redirect("desk:desk", role.game.code)


@for_gm
def sheet(request: HttpRequest, role: Role, faction: str) -> HttpResponse:
    """A sheet that came by private message, or an unplayed faction's. A blind GM is shown nothing of it."""
    game, phase = role.game, current_phase(role)
    if faction not in store.load_position(phase).factions:
        raise Http404
    saved = sheets.latest(phase, faction)
    privy = role.viewer.is_privy_to(faction)
    form = SheetForm(request.POST, initial={"text": saved.text if saved and privy else "", "ready": privy})
    if submitted(form, lambda values: _enter(request, role, faction, **values)):
        return redirect(request.path)
    context: dict[str, Any] = {"phase": phase, "side": faction, "form": form, "saved": saved, "privy": privy}
    if privy and saved:
        writer = Writer(game, store.load_view(phase, Viewer(faction)))
        context = writer.understood(readings.of_sheet(saved)) | context
        context["read_otherwise"] = read_otherwise(saved)
        context["refused_lines"] = sheets.refused_lines(phase, faction, saved.text)
    return page(request, role, "desk/sheet.html", **context)


def _enter(request: HttpRequest, role: Role, faction: str, text: str, ready: bool) -> None:
    """The last Ready resolves the turn, so it waits until the GM has seen which lines are refused."""
    seen: dict[str, Any] = {name: number_in(request.POST, name) for name in ("opening", "revision")}
    accepted = max(number_in(request.POST, "accept_refused"), 0)
    ready = ready or accepted > 0
    saved = submit(role.game, member(role), faction, text, ready=ready, most_refused=accepted, **seen)
    if ready and not saved.ready:
        messages.warning(request, _("Saved, but not marked ready: look at what is refused first."))
    else:
        messages.success(request, _("Saved."))


def _resolving(phase: Phase) -> bool:
    """Whether a worker is about to publish it, so that the page should keep looking."""
    until = {Phase.State.OPEN: phase.deadline, Phase.State.DRAFT: phase.draft_until}.get(
        Phase.State(phase.state)
    )
    return phase.game.status == Game.Status.RUNNING and (until is None or until <= timezone.now())
