"""The GM's inbox: pasted messages are shown as they were understood, and saved once the GM confirms."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamemaster.errors import NotDone
from gamemaster.games import store
from gamemaster.games.access import current_phase, for_gm_who_may_know, number_in, page
from gamemaster.games.locks import open_phase
from gamemaster.games.roles import Role
from gamemaster.inbox import pages, sorting
from gamemaster.inbox.sorting import Pasted, Proposed
from gamemaster.play.assistance import Writer
from gamemaster.reports.maps import game_map
from rules.core.events import GUEST, Viewer
from rules.core.scene import Scene


@for_gm_who_may_know
def inbox(request: HttpRequest, role: Role) -> HttpResponse:
    posted, phase, refusal = request.POST, current_phase(role), ""
    pasted, unread = _sent_back(posted), posted.get("paste", "")
    try:
        pasted += sorting.sort(role, unread)
        unread = ""
    except NotDone as why:
        refusal = str(why)
    proposed = list(sorting.propose(role, pasted))
    ready = [each.faction for each in proposed if _is_ready(each, posted)]
    if posted and not refusal:
        try:
            open_phase(role.game, number_in(posted, "opening"))
            if "save" in posted:
                _check_seen(proposed, posted)
                sorting.save(role, proposed, ready)
                messages.success(request, _("Saved. Here are the receipts to send back."))
                return redirect("desk:answers", role.game.code)
        except NotDone as why:
            refusal = str(why)
    return page(
        request,
        role,
        "desk/inbox.html",
        status=409 if refusal else 200,
        phase=phase,
        refusal=refusal,
        unread=unread,
        ready=ready,
        **_shown(role, pasted, proposed),
    )


def _sent_back(posted: QueryDict) -> list[Pasted]:
    """The messages of the page before, as the GM has left them."""
    columns = (posted.getlist(name) for name in ("author", "text", "seat", "why_not", "digest"))
    return [Pasted(author, text.strip(), *rest) for author, text, *rest in zip(*columns, strict=False)]


def _is_ready(sheet: Proposed, posted: QueryDict) -> bool:
    """The last Ready resolves the turn, so a sheet with a fault is not ticked for the GM."""
    return (
        sheet.faction in posted.getlist("ready")
        if sheet.digest in posted.getlist("seen")
        else sheet.looks_ready
    )


def _check_seen(proposed: list[Proposed], posted: QueryDict) -> None:
    if not proposed:
        raise NotDone(_("Nothing was saved, since no message has a seat."))
    if {each.digest for each in proposed} != set(posted.getlist("seen")):
        raise NotDone(
            _("A message or a saved sheet has changed, so nothing was saved. Look again, and confirm.")
        )


def _shown(role: Role, pasted: list[Pasted], proposed: list[Proposed]) -> dict[str, Any]:
    """Each sheet's reading stands under the last of its messages."""
    game, phase = role.game, current_phase(role)
    cards: list[dict[str, Any]] = [{"message": message} for message in pasted]
    last, plans = {message.faction: at for at, message in enumerate(pasted)}, Scene()
    for sheet in proposed:
        view = store.load_view(phase, Viewer(sheet.faction))
        cards[last[sheet.faction]] |= Writer(game, view).understood(sheet.reading) | {"sheet": sheet}
        plans += game.ruleset.plan(view, sheet.reading.orders, game.words)
    holders = {seat.faction: seat.true_name for seat in game.holders()}
    seats = [(id_, holders.get(id_, "")) for id_ in sorting.open_factions(phase)] if phase.is_open else []
    context = {"cards": cards, "seats": seats, "count": len(proposed)}
    if not cards:
        return context
    scene = game.ruleset.scene(store.load_view(phase, GUEST), game.words) + plans
    return context | {"map": game_map(game, scene, [place for arrow in plans.arrows for place in arrow.path])}


@require_POST
@for_gm_who_may_know
def copied_page(request: HttpRequest, role: Role) -> HttpResponse:
    """For `inbox.js`, which sends the clipboard's HTML. With no text it pastes the plain text instead."""
    html = request.POST.get("html", "")
    return JsonResponse({"text": pages.as_text(html) if len(html) <= pages.LONGEST_PAGE else ""})
