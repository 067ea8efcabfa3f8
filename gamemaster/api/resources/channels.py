"""Mail, Discord and forums: a game's connections, and who is tied to them. No key is ever given back."""

from datetime import datetime

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound, PermissionDenied

from gamemaster.api.access import GM, PLAYERS_AND_GM
from gamemaster.api.bodies import Body
from gamemaster.api.endpoints import endpoint
from gamemaster.channels import connections, identities, models, registry
from gamemaster.games.access import member
from gamemaster.games.models import Player
from gamemaster.games.roles import Role
from gamemaster.notify.models import Fault
from gamemaster.notify.services import Answer
from rules.core.records import Record


class ChannelState(Record, frozen=True):
    """`tied` gives each tied faction's name there: your own or, for the GM, all. Only the GM gets `fault`."""

    kind: str
    address: str
    account: str
    tied: dict[str, str]
    read_at: datetime | None
    fault: str | None


class Channels(Record, frozen=True):
    """`forums` are the kinds that the GM can connect."""

    channels: list[ChannelState]
    forums: list[str]


class ConnectionTest(Record, frozen=True):
    """`message` says why it failed, with the service's own reason."""

    ok: bool
    message: str


class TyingCode(Record, frozen=True):
    code: str
    expires_at: datetime


class BotAccount(Body):
    url = serializers.CharField(max_length=500, help_text="The address of the game's topic.")
    account = serializers.CharField(max_length=100, required=False)
    password = serializers.CharField(max_length=200, help_text="Its password or API key.")


@endpoint("GET", PLAYERS_AND_GM)
def list_channels(role: Role) -> Channels:
    """The channels through which this game can be played."""
    found = [_state(role, connection) for connection in registry.of_game(role.game)]
    return Channels(found, [channel.kind for channel in registry.for_gms()])


@endpoint("PUT", GM, body=BotAccount, status=204)
def connect_forum(role: Role, kind: str, **given: str) -> None:
    """Connect a forum's bot account. It is tested first, and gives 409 if that fails."""
    form_type = next((channel.form for channel in registry.for_gms() if channel.kind == kind), None)
    if form_type is None:
        raise NotFound(_("There is no such channel."))
    if not (form := form_type(given)).is_valid():
        raise serializers.ValidationError({name: list(map(str, said)) for name, said in form.errors.items()})
    connections.connect(role.game, kind, form.connection_fields())


@endpoint("DELETE", GM, status=204)
def disconnect_forum(role: Role, kind: str) -> None:
    """Forget the forum's key, and untie every player there."""
    connections.remove(get_object_or_404(role.game.connections, kind=kind))


@endpoint("POST", GM)
def check_connection(role: Role, kind: str) -> ConnectionTest:
    """Test a connection. One that was switched off, and passes, is switched on."""
    answer = connections.test(_connection(role, kind))
    return ConnectionTest(answer.fault is None, connections.explain(answer))


@endpoint("POST", PLAYERS_AND_GM)
def make_tying_code(role: Role, kind: str, faction: str) -> TyingCode:
    """A code that ties whoever sends it to your seat or, for the GM, to a seat without an account."""
    player = _seat(role, faction)
    code = identities.make_code(_connection(role, kind), player, member(role))
    return TyingCode(code.text, code.expires_at)


@endpoint("DELETE", PLAYERS_AND_GM, status=204)
def untie_seat(role: Role, kind: str, faction: str) -> None:
    """Stop taking the seat's orders from there, and void its codes."""
    identities.untie_for(member(role), _seat(role, faction), _connection(role, kind).kind)


def _connection(role: Role, kind: str) -> models.Connection:
    if found := registry.in_game(role.game, kind):
        return found
    raise NotFound(_("There is no such channel."))


def _seat(role: Role, faction: str) -> Player:
    if role.player and role.faction == faction:
        return role.player
    if not role.is_gm:
        raise PermissionDenied(_("This seat is not yours."))
    return get_object_or_404(role.game.holders(), faction=faction)


def _state(role: Role, connection: models.Connection) -> ChannelState:
    tied = connection.identities().filter(player__game=role.game).exclude(tied_at=None)
    names = {
        identity.player.faction: identity.name
        if connection.channel.by_code
        else ""  # a mail address is private
        for identity in (tied if role.is_gm and role.knows_names else tied.filter(player=role.player))
    }
    fault = None
    if role.is_gm and connection.fault:
        fault = connections.explain(Answer(Fault(connection.fault), reason=connection.reason))
    return ChannelState(
        connection.kind, connection.address, connection.account, names, connection.read_at, fault
    )
