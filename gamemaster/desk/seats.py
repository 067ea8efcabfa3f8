"""The desk's page of seats, applications and staff."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from gamemaster.desk.forms import SeatForm, StaffForm, SubstituteForm
from gamemaster.games import publish, seats, staff, store
from gamemaster.games.access import for_gm, member, number_in, page, submitted
from gamemaster.games.opening import lobby_notes
from gamemaster.games.roles import Role


@for_gm
def seats_page(request: HttpRequest, role: Role) -> HttpResponse:
    game, gm, turn = role.game, member(role), role.phase.turn if role.phase else 0
    holders, free = list(game.holders()), seats.free_factions(game)
    seat = SeatForm(request.POST, game, free + [holder.faction for holder in holders])
    seat.initial = {"faction": free[0]} if free else {}
    substitute, appointment = SubstituteForm(request.POST, game, turn), StaffForm(request.POST)
    if (
        submitted(seat, lambda v: seats.give(game, gm, v["faction"], v["user"]))
        or submitted(
            substitute, lambda v: seats.name_substitute(game, gm, v["faction"], v["user"], v["turn"])
        )
        or submitted(appointment, lambda v: staff.appoint(game, gm, v["user"], v["office"]))
    ):
        return redirect(
            "play:players" if request.POST.get("staff-office") == "gm" else "desk:seats", game.code
        )
    factions = store.load_position(role.phase).factions if role.phase else {}
    return page(
        request,
        role,
        "desk/seats.html",
        holders=[(holder, publish.missed_in_a_row(holder)) for holder in holders],
        substitutes=game.players.filter(left_at=None, substitute_turn__gte=turn),
        vacant=[id_ for id_ in free if id_ in factions and factions[id_].played],
        invitation=settings.SITE_URL
        + reverse("play:players", args=[game.code], query={"invitation": game.invitation}),
        notes=() if role.phase else lobby_notes(game),
        seat=seat,
        substitute=substitute,
        appointment=appointment,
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
    elif "dismiss" in posted:
        staff.dismiss(game, gm, number_in(posted, "dismiss"))
    return redirect("desk:seats", game.code)
