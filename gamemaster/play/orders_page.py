"""The orders page: the map as it stands, and a player's sheet."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamemaster.errors import NotDone
from gamemaster.games import acts, gm, report_events, sheets, store
from gamemaster.games.access import (
    current_phase,
    for_anyone,
    for_members,
    for_players,
    member,
    number_in,
    page,
    seat_of,
)
from gamemaster.games.advance import waiting_for
from gamemaster.games.models import Sheet
from gamemaster.games.roles import Role
from gamemaster.games.submission import submit
from gamemaster.play.assistance import Writer
from gamemaster.play.position_page import Live, may_write, position_context
from gamemaster.play.receipts import held, receipt
from gamemaster.play.sandbox import plan_of
from gamemaster.practice.turns import result_of
from gamemaster.reports import briefing, copies, keys
from rules.core.events import Viewer
from rules.core.phase import Ending


@for_anyone
def show(request: HttpRequest, role: Role) -> HttpResponse:
    if role.phase is None:
        return redirect("play:players", role.game.code)
    if "plan" in request.GET and (plan := plan_of(role)) is not None:
        return _show(request, role, plan, unsaved=True, from_sandbox=True)
    return _show(request, role)


def _show(
    request: HttpRequest, role: Role, typed: str | None = None, status: int = 200, **extra: Any
) -> HttpResponse:
    """`typed` is text that the server does not have, and that must stay in the form."""
    game, phase, faction = role.game, current_phase(role), role.faction
    saved = sheets.latest(phase, faction) if faction else None
    waiting = waiting_for(phase) if phase.is_open else []
    text = typed if typed is not None else (saved.text if saved else "") if may_write(role) else None
    report = gm.last_report(game)
    published = report
    if report and not report.published_at:
        published = game.reports.filter(superseded=False, published_at__isnull=False).last()
    events = report_events.load(report, role.viewer) if report else ()
    context = position_context(
        game,
        acts.load_view(phase, role.viewer),
        phase.awaiting,
        faction,
        text,
        events,
        Live(phase, report, role.viewer),
    )
    if report and events and not context["at_once"]:
        context["headline"] = copies.teaser(report).headline
        context["briefing"] = briefing.after(report, faction, now=phase) if faction else ()
    told = receipt(saved)
    chapter = "" if context["at_once"] else f"{phase.turn} {phase.awaiting.name.code}"
    progress = {"chapter": chapter, "report": published.number if published else 0}
    return page(
        request,
        role,
        "play/orders_page.html",
        status=status,
        phase=phase,
        report=report,
        published=published,
        sheet=saved,
        state=_following(role, saved, waiting) | progress | _draft_keys(role) | held(saved, told),
        waiting=waiting,
        optional=faction in phase.awaiting.optional,
        matters=[m for m in acts.pending(phase).matters if not m.settled] if phase.is_open else [],
        first_time=faction is not None and not _has_played(role),
        assist_url=reverse("play:table", args=[game.code]) + "help/",
        editor_url=reverse("play:assist", args=[game.code, "editor"]),
        **context | told | extra,
    )


def _has_played(role: Role) -> bool:
    return Sheet.objects.filter(
        entered_by=role.user, phase__turn__gt=0, phase__game__ruleset_id=role.game.ruleset_id
    ).exists()


def _draft_keys(role: Role) -> dict[str, str]:
    """Where the browser keeps this user's unsaved texts, and among them this phase's."""
    if role.user is None:
        return {}
    writer = 0 if role.game.practice else role.user.pk  # a guest who signs up becomes another user
    phase, prefix = current_phase(role), f"draft {role.game.code} {writer} "
    key = f"{prefix}{role.faction} {phase.turn} {phase.awaiting.name.code}"
    if phase.awaiting.ending is Ending.SUBMISSION:
        key += f" {phase.opening}"  # or a move that was played would come back as the next one's draft
    return {"drafts": prefix, "draftKey": key if may_write(role) else ""}


def _following(role: Role, saved: Sheet | None, waiting: list[str]) -> dict[str, Any]:
    """`pulse` changes whenever an open page is out of date, and `stage` when its map and form are too."""
    phase = current_phase(role)
    settling = phase.awaiting.ending is Ending.SETTLED
    stage = (phase.opening, phase.state, role.faction, may_write(role), settling and phase.acts.count())
    details = (role.game.status, phase.deadline.timestamp(), saved and saved.revision)
    return {
        "stage": str(stage),
        "pulse": str((stage, details, [] if settling else waiting)),
        "opening": phase.opening if phase.is_open else None,
        "user": role.user.pk if role.user else None,
    }


@for_anyone
def pulse(request: HttpRequest, role: Role) -> HttpResponse:
    phase = current_phase(role)
    saved = sheets.latest(phase, role.faction) if role.faction else None
    waiting = waiting_for(phase) if phase.is_open and phase.awaiting.ending is not Ending.SETTLED else []
    return JsonResponse(_following(role, saved, waiting), headers={"Cache-Control": "no-store"})


@require_POST
@for_anyone
def save(request: HttpRequest, role: Role) -> HttpResponseBase:
    """Answers a script in JSON and a plain form with a page. Either way a refused text stays where it was."""
    text, scripted = request.POST.get("text", ""), request.headers.get("Accept") == "application/json"
    if scripted and role.user is None:
        return redirect_to_login(role.game.get_absolute_url())
    if "check" in request.POST and _own_form(request, role):
        return _show(request, role, text, unsaved=True)
    ready = "ready" in request.POST or "anyway" in request.POST
    try:
        sheet = _save(request, role, text, ready=ready)
    except sheets.AlreadySaved as resent:
        sheet, ready = resent.saved, False
    except NotDone as refusal:
        return _refusal_for_script(refusal) if scripted else _refusal_page(request, role, text, refusal)
    told = receipt(sheet, wanted_ready=ready)
    result = result_of(sheet)
    if scripted:
        return JsonResponse(held(sheet, told))
    if result:
        return redirect(result)
    if ready and not sheet.ready:
        return _show(request, role, **told)
    return redirect("play:table", role.game.code)


def _own_form(request: HttpRequest, role: Role) -> bool:
    """Not if the page was opened for another seat, before somebody else signed in."""
    return role.faction is not None and request.POST.get("seat", role.faction) == role.faction


def _refusal_for_script(refusal: NotDone) -> JsonResponse:
    told = {"refusal": str(refusal)}
    if isinstance(refusal, sheets.Stale):
        return JsonResponse(told | held(refusal.saved, receipt(refusal.saved)), status=409)
    return JsonResponse(told, status=409)


def _refusal_page(request: HttpRequest, role: Role, text: str, refusal: NotDone) -> HttpResponse:
    if role.phase is None or not _own_form(request, role):
        return page(request, role, "play/unsent.html", status=409, text=text, refusal=str(refusal))
    other = refusal.saved if isinstance(refusal, sheets.Stale) else None
    return _show(request, role, text, status=409, unsaved=True, refusal=str(refusal), other=other)


def _save(request: HttpRequest, role: Role, text: str, *, ready: bool) -> Sheet:
    if role.faction is None or not _own_form(request, role):
        raise NotDone(_("This seat is not yours.") if role.user else _("You are signed out."))
    return submit(
        role.game,
        member(role),
        role.faction,
        text,
        opening=number_in(request.POST, "opening"),
        revision=number_in(request.POST, "revision"),
        ready=ready,
        most_refused=max(number_in(request.POST, "anyway"), 0),  # as many as the player was asked about
    )


@require_POST
@for_members
def never_arrived(request: HttpRequest, role: Role) -> HttpResponse:
    """A note about a text that the browser kept for a phase that is over, or nothing if it did arrive."""
    text, opening = request.POST.get("text", ""), number_in(request.POST, "opening")
    sent = sheets.last_sent(role.game, role.faction, opening) if role.faction else None
    if text.split() == (sent.text.split() if sent else []):
        return HttpResponse()
    phase = role.game.phases.filter(opening=opening).last()
    context = {"text": text, "sent": sent, "phase": phase, "writing": may_write(role)}
    return render(request, "play/never_arrived.html", context)


@require_POST
@for_players
def assist(request: HttpRequest, role: Role, job: str) -> HttpResponse:
    if not _own_form(request, role):
        raise PermissionDenied
    phase, viewer = current_phase(role), Viewer(role.faction)
    return Writer(role.game, store.load_view(phase, viewer), (viewer, keys.of_phase(phase))).answer(
        request, job
    )


@for_players
def revisions(request: HttpRequest, role: Role) -> HttpResponse:
    saved = Sheet.objects.filter(phase__game=role.game, faction=seat_of(role).faction)
    shown = Paginator(saved.select_related("phase__game", "entered_by").order_by("-pk"), 30)
    return page(request, role, "play/revisions.html", sheets=shown.get_page(request.GET.get("page")))
