"""The GM's page of connections, and a player's page of the ways to play their seat."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamemaster.channels import connections, identities, registry
from gamemaster.channels.forms import ConnectionForm
from gamemaster.channels.models import Connection
from gamemaster.games.access import for_gm, for_players, member, number_in, page, seat_of, submitted
from gamemaster.games.models import Game, Player
from gamemaster.games.roles import Role


def _connection(role: Role, kind: str) -> Connection:
    if found := registry.in_game(role.game, kind):
        return found
    raise Http404("This game has no such channel.")


def _seat(connection: Connection, player: Player, role: Role) -> dict[str, Any]:
    """The context of `channels/tie.html`."""
    codes = connection.codes.filter(player=player, made_by=member(role), expires_at__gt=timezone.now())
    return {
        "connection": connection,
        "player": player,
        "identity": connection.identities().filter(player=player).exclude(tied_at=None).first(),
        "code": codes.first(),
        "may_tie": identities.may_make_code(player, member(role)),
    }


def _change_tie(request: HttpRequest, role: Role, player: Player) -> Connection:
    connection = _connection(role, request.POST.get("kind", ""))
    if "untie" in request.POST:
        identities.untie_for(member(role), player, connection.kind)
        messages.success(request, _("Saved."))
    else:
        identities.make_code(connection, player, member(role))
    return connection


@for_players
def mine(request: HttpRequest, role: Role) -> HttpResponse:
    if request.method == "POST":
        _change_tie(request, role, seat_of(role))
        return redirect("channels:mine", role.game.code)
    ways = [_seat(connection, seat_of(role), role) for connection in registry.of_game(role.game)]
    return page(request, role, "channels/mine.html", ways=ways)


def _connected(game: Game, kind: str, form: ConnectionForm) -> bool:
    return submitted(form, lambda _given: connections.connect(game, kind, form.connection_fields()))


@for_gm
def desk(request: HttpRequest, role: Role) -> HttpResponse:
    game, forms = role.game, []
    connected = set(game.connections.values_list("kind", flat=True))
    for channel in registry.for_gms():
        assert channel.form is not None
        form = channel.form(
            request.POST if request.POST.get("kind") == channel.kind else None, prefix=channel.kind
        )
        if _connected(game, channel.kind, form):
            messages.success(request, _("The connection works."))
            return redirect("channels:channels", game.code)
        forms.append((channel, form, channel.kind in connected))
    people = list(game.holders().exclude(user=None))
    return page(
        request,
        role,
        "channels/desk.html",
        status=400 if any(form.errors for _channel, form, _connected in forms) else 200,
        connections=[
            (its, [_seat(its, player, role) for player in people]) for its in registry.of_game(game)
        ],
        forms=forms,
        hosts=settings.WEBHOOK_HOSTS,
    )


@for_gm
@require_POST
def tie(request: HttpRequest, role: Role) -> HttpResponse:
    player = get_object_or_404(role.game.holders(), pk=number_in(request.POST, "player"))
    connection = _change_tie(request, role, player)
    response = redirect("channels:channels", role.game.code)
    response["Location"] += f"#{connection.kind}-{player.faction}"
    return response


@for_gm
@require_POST
def test(request: HttpRequest, role: Role, kind: str) -> HttpResponse:
    if (answer := connections.test(_connection(role, kind))).fault:
        messages.error(request, connections.explain(answer))
    else:
        messages.success(request, _("The connection works."))
    return redirect("channels:channels", role.game.code)


@for_gm
@require_POST
def remove(request: HttpRequest, role: Role, kind: str) -> HttpResponse:
    if connection := role.game.connections.filter(kind=kind).first():
        connections.remove(connection)
    return redirect("channels:channels", role.game.code)
