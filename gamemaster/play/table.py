"""The table: the map as it stands, and a player's sheet."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamemaster.games import acts, gm, sheets, store
from gamemaster.games.access import current_phase, for_anyone, for_players, member, number_in, page, seat_of
from gamemaster.games.advance import waiting_for
from gamemaster.games.locks import Refused
from gamemaster.games.models import Phase, Sheet
from gamemaster.games.roles import Role
from gamemaster.games.tasks import try_to_advance
from gamemaster.play.assistance import Writer
from gamemaster.play.surface import surface
from rules.core.events import Viewer
from rules.core.phase import Ending


@for_anyone
def table(request: HttpRequest, role: Role) -> HttpResponse:
    if role.phase is None:
        return redirect("play:players", role.game.code)
    return _show(request, role)


def _show(
    request: HttpRequest, role: Role, typed: str | None = None, status: int = 200, **extra: Any
) -> HttpResponse:
    """`typed` is text that the server does not have, and that must stay in the form."""
    game, phase, faction = role.game, current_phase(role), role.faction
    saved = sheets.latest(phase, faction) if faction else None
    writing = faction is not None and phase.is_open and faction in phase.awaiting.factions
    writing = writing and phase.awaiting.ending is not Ending.SETTLED
    text = typed if typed is not None else (saved.text if saved else "") if writing else None
    report = gm.last_report(game)
    events = store.load_events(game, report.phases.all(), role.viewer) if report else ()
    context = surface(game, store.load_view(phase, role.viewer), phase.awaiting, faction, text, events)
    state = {
        "pulse": _pulse(phase),
        "draftKey": f"draft {game.code} {request.user.pk} {faction} {phase.turn} {phase.awaiting.name.code}",
        "saved": saved.text if saved else "",
        "revision": saved.revision if saved else 0,
    }
    return page(
        request,
        role,
        "play/table.html",
        status=status,
        phase=phase,
        report=report,
        sheet=saved,
        state=state,
        waiting=waiting_for(phase) if phase.is_open else [],
        battles=[m for m in acts.pending(phase).matters if not m.settled] if phase.is_open else [],
        first_time=faction is not None and not _has_played(role),
        assist_url=reverse("play:table", args=[game.code]) + "help/",
        editor_url=reverse("play:assist", args=[game.code, "editor"]),
        **context | extra,
    )


def _has_played(role: Role) -> bool:
    return Sheet.objects.filter(entered_by=role.user, phase__game__ruleset_id=role.game.ruleset_id).exists()


def _pulse(phase: Phase) -> str:
    """It changes whenever an open table page is out of date."""
    return f"{phase.opening} {phase.state} {phase.game.status} {phase.deadline.timestamp()}"


@for_anyone
def pulse(request: HttpRequest, role: Role) -> HttpResponse:
    phase = current_phase(role)
    answer = {"pulse": _pulse(phase), "opening": phase.opening if phase.is_open else None}
    return JsonResponse(answer, headers={"Cache-Control": "no-store"})


@require_POST
@for_anyone
def save(request: HttpRequest, role: Role) -> HttpResponse:
    """Answers a script in JSON and a plain form with a page. Either way a refused text stays where it was."""
    text, scripted = request.POST.get("text", ""), request.headers.get("Accept") == "application/json"
    if "check" in request.POST and role.player:
        return _show(request, role, text, unsaved=True)
    try:
        sheet = _save(request, role, text)
    except Refused as refusal:
        other = refusal.saved if isinstance(refusal, sheets.Stale) else None
        context = {"refusal": str(refusal), "other": other, "game": role.game}
        if scripted:
            return _receipt(other, context, status=409)
        if role.player is None or role.phase is None:
            return page(request, role, "play/unsent.html", status=409, text=text, refusal=str(refusal))
        return _show(request, role, text, status=409, unsaved=True, **context)
    held_back = "ready" in request.POST and not sheet.ready
    if scripted:
        return _receipt(sheet, {"sheet": sheet, "game": role.game, "held_back": held_back}, status=200)
    if held_back:
        messages.warning(request, _("Saved, but you are not ready until the broken rules are mended."))
    return redirect("play:table", role.game.code)


def _receipt(newest: Sheet | None, context: dict[str, Any], status: int) -> JsonResponse:
    held = {"revision": newest.revision, "saved": newest.text} if newest else {}
    return JsonResponse({"receipt": render_to_string("play/receipt.html", context), **held}, status=status)


def _save(request: HttpRequest, role: Role, text: str) -> Sheet:
    if role.faction is None:
        raise Refused(_("This seat is not yours.") if role.user else _("You are signed out."))
    opening, revision = (number_in(request.POST, name) for name in ("opening", "revision"))
    ready = "ready" in request.POST
    sheet = sheets.save(
        role.game, member(role), role.faction, text, opening=opening, revision=revision, ready=ready
    )
    if sheet.phase.awaiting.ending is Ending.SUBMISSION:
        try_to_advance(role.game.pk, most=1)  # the player is waiting for their dice
    return sheet


@require_POST
@for_players
def assist(request: HttpRequest, role: Role, job: str) -> HttpResponse:
    return Writer(role.game, store.load_view(current_phase(role), Viewer(role.faction))).answer(request, job)


@for_players
def revisions(request: HttpRequest, role: Role) -> HttpResponse:
    saved = Sheet.objects.filter(phase__game=role.game, faction=seat_of(role).faction)
    shown = Paginator(saved.select_related("phase__game", "entered_by").order_by("-pk"), 30)
    return page(request, role, "play/revisions.html", sheets=shown.get_page(request.GET.get("page")))
