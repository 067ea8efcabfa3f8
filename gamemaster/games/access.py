"""What a game's views share. The decorators turn the address's `code` into a `Role`, the second argument."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.cache import patch_cache_control
from django.utils.http import url_has_allowed_host_and_scheme

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import anonymity, practice
from gamemaster.games.models import Game, Phase, Player
from gamemaster.games.roles import Role, role_of

View = Callable[..., HttpResponseBase]


def game_view(admits: Callable[[Role], bool]) -> Callable[[View], View]:
    """A `NotDone` that the view lets out is shown on the page that the request came from."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponseBase:
            role = role_of(get_object_or_404(Game, code=code), request.user)
            if role.shut_out or not admits(role):
                if role.user:
                    raise PermissionDenied
                return redirect_to_login(request.get_full_path())
            try:
                if role.game.practice and not practice.has_page(request.resolver_match):
                    raise NotDone(str(practice.LACKS))
                response = view(request, role, **kwargs)
            except NotDone as refusal:
                messages.error(request, str(refusal))
                response = back(request, role)
            if role.user and not response.has_header("Cache-Control"):
                patch_cache_control(response, private=True, no_cache=True)  # it may hold a secret
            return response

        return guarded

    return decorate


for_anyone = game_view(lambda role: True)
for_members = game_view(lambda role: role.user is not None)
for_players = game_view(lambda role: role.player is not None)
for_link_holders = game_view(lambda role: role.by_link)
for_gm = game_view(lambda role: role.is_gm)


def for_gm_who_may_know(view: View) -> View:
    """For a page that tells who holds a seat."""

    @wraps(view)
    def checked(request: HttpRequest, role: Role, **kwargs: Any) -> HttpResponseBase:
        try:
            anonymity.check_may_know(role)
        except NotDone as refusal:
            messages.error(request, str(refusal))
            return redirect("desk:seats", role.game.code)  # which says what can be done
        return view(request, role, **kwargs)

    return for_gm(checked)


def page(
    request: HttpRequest, role: Role, template: str, *, status: int = 200, **context: Any
) -> HttpResponse:
    """Renders a template that extends `game.html`."""
    return render(request, template, {"role": role, "game": role.game, **context}, status=status)


def back(request: HttpRequest, role: Role) -> HttpResponse:
    referer = request.headers.get("Referer", "")
    ours = request.method == "POST" and url_has_allowed_host_and_scheme(referer, {request.get_host()})
    return redirect(referer if ours else role.game)


def current_phase(role: Role) -> Phase:
    if role.phase is None:
        raise Http404("The game has not started.")
    return role.phase


def member(role: Role) -> User:
    """The signed-in user of a view that admits no guests."""
    assert role.user is not None
    return role.user


def seat_of(role: Role) -> Player:
    """The seat of a view that admits only players."""
    assert role.player is not None
    return role.player


def submitted(form: BaseForm, action: Callable[[dict[str, Any]], object]) -> bool:
    """Carries out a valid form. A refusal becomes the form's error, so that nothing typed is lost."""
    if form.is_valid():
        try:
            action(form.cleaned_data)
        except NotDone as refusal:
            form.add_error(None, str(refusal))
    return form.is_valid()


def number_in(values: Mapping[str, Any], name: str) -> int:
    """A hidden field's number; -1, which matches nothing, if it is not one."""
    text = str(values.get(name, ""))
    return int(text) if text.isdecimal() and len(text) < 10 else -1
