"""The desk's page of seats, applications and staff."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamemaster.accounts.models import User
from gamemaster.desk.forms import CancelForm, SeatForm, StaffForm, SubstituteForm
from gamemaster.desk.questions import Question, ask
from gamemaster.games import (
    anonymity,
    bot_seats,
    ending,
    links,
    misses,
    profiles,
    seats,
    staff,
    store,
    votes,
)
from gamemaster.games.access import for_gm, member, number_in, page, submitted
from gamemaster.games.opening import lobby_notes
from gamemaster.games.roles import Role
from gamemaster.notify import invitations


@for_gm
def seats_page(request: HttpRequest, role: Role) -> HttpResponse:
    game, gm, turn = role.game, member(role), role.phase.turn if role.phase else 0
    holders, free = list(game.holders().select_related("user__link")), seats.free_factions(game)
    seat = SeatForm(request.POST, game, free + [holder.faction for holder in holders])
    seat.initial = {"faction": free[0]} if free else {}
    substitute, appointment = SubstituteForm(request.POST, game, turn), StaffForm(request.POST)
    cancel = CancelForm(request.POST)
    question = _replacing(role, seat) or _handing_over(role, appointment)
    if asked := ask(request, role, question, back=request.path):
        return asked
    if submitted(seat, lambda v: _give(role, **v)):
        return redirect("desk:links" if seat.cleaned_data["forum_name"] else "desk:seats", game.code)
    if submitted(substitute, lambda v: _name_substitute(role, **v)):
        return redirect("desk:links" if substitute.cleaned_data["forum_name"] else "desk:seats", game.code)
    appointed = submitted(appointment, lambda v: staff.appoint(game, gm, v["user"], v["office"]))
    if appointed or submitted(cancel, lambda v: ending.cancel(game, gm, v["reason"])):
        leaves = cancel.is_bound or request.POST.get("staff-office") == "gm"
        return redirect("play:players" if leaves else "desk:seats", game.code)
    factions = store.load_position(role.phase).factions if role.phase else {}
    missed = misses.in_a_row(holders)
    return page(
        request,
        role,
        "desk/seats.html",
        holders=[(holder, missed[holder.pk]) for holder in holders],
        unaccepted=invitations.pending_ids(game),
        applications=profiles.applications(role),
        substitutes=game.players.filter(left_at=None, substitute_turn__gte=turn),
        vacant=[id_ for id_ in free if id_ in factions and factions[id_].played],
        invitation=seats.invitation_link(game),
        notes=() if role.phase else lobby_notes(game),
        voting=game.in_play and votes.standing(game),
        cancel=cancel,
        seat=seat,
        substitute=substitute,
        appointment=appointment,
    )


@require_POST
@for_gm
def fill_with_bots(request: HttpRequest, role: Role) -> HttpResponse:
    bot_seats.fill(role.game, member(role))
    return redirect("play:players", role.game.code)


def _give(role: Role, faction: str, user: User | None, forum_name: str) -> None:
    if forum_name:
        links.seat_by_name(role.game, member(role), faction, forum_name)
    else:
        seats.give(role.game, member(role), faction, user)


def _name_substitute(role: Role, faction: str, user: User | None, forum_name: str, turn: int) -> None:
    if user:
        seats.name_substitute(role.game, member(role), faction, user, turn)
    else:
        links.substitute_by_name(role.game, member(role), faction, forum_name, turn)


def _replacing(role: Role, form: SeatForm) -> Question | None:
    game = role.game
    if not form.is_valid():
        return None
    faction, new = form.cleaned_data["faction"], form.cleaned_data["user"] or form.cleaned_data["forum_name"]
    holder = game.holders().filter(faction=faction).exclude(user=None).first()
    if new and not role.knows_names:  # it will be refused, and a question would tell that the guess was wrong
        return None
    if holder is None or new in (holder.user, holder.true_name):
        return None
    names = {"old": role.name_in(holder), "new": new or _("a bot"), "faction": game.words.faction(faction)}
    return Question(
        _("Take %(faction)s away from %(old)s?") % names,
        _("Replace the player"),
        (_("%(old)s loses the seat at once, and %(new)s gets it.") % names,),
    )


def _handing_over(role: Role, form: StaffForm) -> Question | None:
    if not (form.is_valid() and form.cleaned_data["office"] == "gm" and role.user == role.game.gm):
        return None
    names = {"user": form.cleaned_data["user"]}
    return Question(
        _("Hand the game over to %(user)s?") % names,
        _("Hand the game over"),
        (_("You stop being its GM at once, and only %(user)s can hand it back.") % names,),
    )


@require_POST
@for_gm
def change_seat(request: HttpRequest, role: Role) -> HttpResponse:
    """The page's one-click buttons. Each is named for what it does, and its value says to whom."""
    game, gm, posted = role.game, member(role), request.POST
    if "remove" in posted:
        seats.remove(game, gm, get_object_or_404(game.players, pk=number_in(posted, "remove")))
    elif "accept" in posted:
        seats.accept(game, gm, get_object_or_404(game.applications, pk=number_in(posted, "accept")))
    elif "decline" in posted:
        seats.decline(game, gm, number_in(posted, "decline"))
    elif "unplay" in posted:
        seats.leave_to_server(game, gm, posted.get("unplay", ""))
    elif "show_names" in posted:
        anonymity.show_names(game, gm)
    elif "dismiss" in posted:
        staff.dismiss(game, gm, number_in(posted, "dismiss"))
    return redirect("desk:seats", game.code)
