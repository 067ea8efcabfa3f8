"""The lobby and the list of seats, with what a player can do about their own."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from gamemaster.accounts.fields import UserField
from gamemaster.forum import markup
from gamemaster.games import anonymity, bot_seats, commentary, notes, seats, store, votes
from gamemaster.games.access import for_anyone, for_members, for_players, member, page, seat_of, submitted
from gamemaster.games.models import Game
from gamemaster.games.opening import lobby_notes
from gamemaster.games.roles import Role
from gamemaster.notify import invitations
from gamemaster.reports.maps import game_map
from gamemaster.reports.recruiting import owners


class JoinForm(forms.Form):
    faction = forms.CharField()
    invitation = forms.CharField(required=False)
    note = forms.CharField(required=False, max_length=500)


class SubstituteForm(forms.Form):
    prefix = "substitute"
    user = UserField(label=_("Their user name"))
    turn = forms.IntegerField(label=_("For turn"), min_value=0)


class TimeForm(forms.Form):
    prefix = "time"
    reason = forms.CharField(label=_("Reason, which is public"), max_length=300)

    def __init__(self, game: Game, *args: Any) -> None:
        super().__init__(*args)
        if game.silent:
            del self.fields["reason"]


@for_anyone
def front_door(request: HttpRequest, role: Role) -> HttpResponse:
    return redirect("play:table" if role.phase else "play:players", role.game.code)


@for_anyone
def players(request: HttpRequest, role: Role) -> HttpResponse:
    game = role.game
    context = _own_seat(request, role) if role.player and game.in_play and not game.practice else {}
    if context is None:
        return redirect("play:players", game.code)
    free = seats.free_factions(game)
    recommended = game.ruleset.recommended_in(game.edition)
    return page(
        request,
        role,
        "play/players.html",
        holders=game.holders().select_related("user__link"),
        substitutes=game.players.filter(
            left_at=None, substitute_turn__gte=role.phase.turn if role.phase else 0
        ),
        former=game.players.exclude(left_at=None).select_related("user") if role.phase else (),
        recommended=[id_ for id_ in free if id_ in recommended],
        others=sorted((id_ for id_ in free if id_ not in recommended), key=game.words.faction),
        may_join=bool(free) and _may_join(role, request.GET.get("invitation", "")),
        application=game.applications.filter(user=role.user).first() if role.user else None,
        notes=lobby_notes(game) if game.status == Game.Status.LOBBY else (),
        invited=role.user is not None and invitations.awaits_answer(role),
        has_bots=game.holders().filter(user=None).exists(),
        keeps_notes=notes.may_keep(role),
        empty_seats=bot_seats.empty(game) if role.is_gm and not role.phase else (),
        address=seats.joining_address(game) if role.is_gm else "",
        last_word=markup.render(commentary.without_a_report(game)),
        map=game_map(game, owners(game)) if game.board.places else "",
        **context,
    )


def _may_join(role: Role, invitation: str) -> bool:
    game = role.game
    if role.by_link or (role.user and anonymity.barred(game, role.user)):
        return False
    if role.phase and role.faction and store.load_position(role.phase).factions[role.faction].alive:
        return False
    closed = game.joining == Game.Joining.INVITATION and not invitation
    return role.is_gm or not (closed or (game.in_play and not game.late_joining))


def _own_seat(request: HttpRequest, role: Role) -> dict[str, Any] | None:
    """The forms of a seated player, or none once one of them has been carried out."""
    game, seat = role.game, seat_of(role)
    substitute, time = SubstituteForm(), TimeForm(game)
    if request.POST.get("form") == "substitute":
        substitute = SubstituteForm(request.POST)
    if request.POST.get("form") == "time":
        time = TimeForm(game, request.POST)
    if submitted(
        substitute, lambda v: seats.name_substitute(game, member(role), seat.faction, v["user"], v["turn"])
    ):
        return None
    if submitted(time, lambda v: votes.ask_for_time(game, seat, v.get("reason", ""))):
        messages.success(request, _("The GM has been asked."))
        return None
    substitute.initial = {"turn": game.current_phase().turn}
    return {
        "substitute": substitute,
        "time": time,
        "votes": votes.standing(game),
        "candidates": votes.candidates(game),
    }


@require_POST
@for_members
def join(request: HttpRequest, role: Role) -> HttpResponse:
    form = JoinForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(form.errors.get("note", [_("Pick a faction first.")])[0]))
    elif seats.join(role.game, member(role), **form.cleaned_data):
        return redirect(role.game)
    else:
        messages.success(request, _("Your application has gone to the GM."))
    return redirect(reverse("play:players", args=[role.game.code], query=request.GET))


@require_POST
@for_players
def resign(request: HttpRequest, role: Role) -> HttpResponse:
    seats.resign(role.game, seat_of(role))
    return redirect("play:players", role.game.code)


@require_POST
@for_players
def vote(request: HttpRequest, role: Role) -> HttpResponse:
    votes.cast(
        role.game, seat_of(role), None if "withdraw" in request.POST else request.POST.get("winner", "")
    )
    return redirect("play:players", role.game.code)
