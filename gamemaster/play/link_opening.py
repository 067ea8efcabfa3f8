"""The page that a seat's link leads to. Only the press of its button changes anything."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from gamemaster.errors import NotDone
from gamemaster.games import claiming, link_sessions, links
from gamemaster.games.models import Game, Player
from gamemaster.once import unsent

FIELD = "seat_password"  # a field of such a name is never kept with a form that was not sent


@never_cache
@sensitive_post_parameters(FIELD)
def open_link(request: HttpRequest, code: str) -> HttpResponse:
    game = get_object_or_404(Game, code=code)
    held = link_sessions.held(request, code)
    if request.method != "POST":
        return _page(request, game, held=held)
    try:
        return _answer(request, game, request.POST.get(FIELD, ""), held)
    except NotDone as refusal:
        return _page(request, game, held=held, refusal=refusal)


def _answer(request: HttpRequest, game: Game, typed: str, held: list[Player]) -> HttpResponse:
    seat, account, step = (
        links.find(game, typed).seat,
        link_sessions.account_of(request),
        request.POST.get("step"),
    )
    has_part = link_sessions.has_part(game, account)
    if account and step == "claim":
        claiming.claim(game, seat, account)
        messages.success(request, _("The seat now belongs to your account, and its link no longer works."))
    elif step == "open" and not has_part and seat not in held:
        link = links.use(game, typed).link
        link_sessions.hold(request, game, link)
        unsent.remind(request, link.user)
    elif seat not in held:
        return _offer(request, game, seat=seat, typed=typed, has_part=has_part, held=held)
    then = request.GET.get("next", "")
    return redirect(then if then.startswith("/") and url_has_allowed_host_and_scheme(then, None) else game)


def _offer(request: HttpRequest, game: Game, **context: Any) -> HttpResponse:
    try:
        if account := link_sessions.account_of(request):
            claiming.check(game, account)
    except NotDone as refusal:
        context["cannot_claim"] = refusal
    return _page(request, game, **context)


def _page(request: HttpRequest, game: Game, **context: Any) -> HttpResponse:
    return render(request, "play/link.html", {"linked_game": game, **context})
