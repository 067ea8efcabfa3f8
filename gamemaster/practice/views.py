"""The Play now button, and what a player can do about a practice game."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamemaster.errors import NotDone
from gamemaster.games.access import for_players
from gamemaster.games.models import Game
from gamemaster.games.roles import Role
from gamemaster.practice import coach, erasing, starting
from gamemaster.practice.visitors import game_of, visitor_of
from rules import registry


def play_now(request: HttpRequest) -> HttpResponse:
    """Only a POST makes a game, so a crawler or a link's preview makes none."""
    if request.method != "POST":
        return redirect("play:home")
    ruleset_id = request.POST.get("ruleset", starting.USUAL_GAME)
    if ruleset_id not in registry.IDS:
        raise Http404
    return _to_table(request, lambda: starting.resume_or_start(visitor_of(request), ruleset_id))


@require_POST
def start_again(request: HttpRequest) -> HttpResponse:
    return _to_table(request, lambda: starting.start_again(visitor_of(request), request.POST.get("game", "")))


def _to_table(request: HttpRequest, start: Callable[[], Game]) -> HttpResponse:
    try:
        return redirect("play:table", start().code)
    except NotDone as refusal:
        messages.error(request, str(refusal))
        return redirect("play:home")


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    if game := game_of(visitor_of(request), request.POST.get("game", "")):
        erasing.erase_game(game)
        messages.success(request, _("The practice game was deleted."))
    return redirect("play:home")


@require_POST
@for_players
def lessons(request: HttpRequest, role: Role) -> HttpResponse:
    steps = coach.steps(role, request.POST.get("text", ""))
    return JsonResponse({"lessons": render_to_string("practice/lessons.html", {"steps": steps})})
