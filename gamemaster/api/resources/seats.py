"""Who sits where."""

from datetime import datetime
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound, PermissionDenied

from gamemaster.accounts.models import LONGEST_FORUM_NAME, User
from gamemaster.api.access import ANYONE, GM, MEMBERS, PLAYERS_AND_GM
from gamemaster.api.bodies import Body, Member
from gamemaster.api.endpoints import endpoint
from gamemaster.api.paging import Page, Pager
from gamemaster.api.resources.profiles import Totals, plain_totals
from gamemaster.games import anonymity, bot_seats, links, models, profiles, seats
from gamemaster.games.access import member, seat_of
from gamemaster.games.roles import Role
from gamemaster.notify import invitations
from rules.core.records import Record


class LinkUse(Record, frozen=True):
    """How a seat's link has been used. `browsers` counts those that have opened it."""

    browsers: int
    first_opened_at: datetime | None
    last_opened_at: datetime | None
    replaced_at: datetime | None


class Holder(Record, frozen=True):
    """`user` is null for a bot. With a `link` it is a forum name, and no account.

    While an anonymous game runs, it is "Anonymous" for all but a GM who has asked to see the names.
    """

    user: str | None
    since: datetime
    link: LinkUse | None = None


class Seat(Record, frozen=True):
    faction: str
    name: str
    holder: Holder | None


class Joined(Record, frozen=True):
    """`seated` is false if your application has gone to the GM."""

    seated: bool


class Filled(Record, frozen=True):
    """The factions that have just got a bot."""

    factions: list[str]


class Application(Record, frozen=True):
    """`totals` are those of the applicant's profile; null for a GM who does not see names."""

    id: int
    user: str
    faction: str
    note: str
    totals: Totals | None


class Claim(Body):
    faction = serializers.CharField(max_length=80)
    invitation = serializers.CharField(
        default="", allow_blank=True, help_text="The code in the GM's invitation link."
    )
    note = serializers.CharField(
        default="", allow_blank=True, max_length=500, help_text="For the GM, with an application."
    )


class Seating(Body):
    user = Member(required=False, allow_null=True, help_text="A user name, or null for a bot.")
    forum_name = serializers.CharField(
        required=False,
        max_length=LONGEST_FORUM_NAME,
        help_text="In place of `user`, to seat somebody by link.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs:
            raise serializers.ValidationError({"user": self.fields["user"].error_messages["required"]})
        if len(attrs) > 1:
            raise serializers.ValidationError(_("Give a user name or a forum name, not both."))
        return attrs


class Substitution(Body):
    user = Member()
    turn = serializers.IntegerField(help_text="This turn or the next.")


@endpoint("GET", ANYONE)
def list_seats(role: Role, pager: Pager) -> Page[Seat]:
    """The seats that are held, and then those that are free."""
    held = [(player.faction, player) for player in role.game.holders().select_related("user__link")]
    free = [(faction, None) for faction in seats.free_factions(role.game)]
    return pager([*held, *free], lambda seat: _seat(role, *seat))


@endpoint("POST", MEMBERS, body=Claim)
def take_seat(role: Role, faction: str, invitation: str, note: str) -> Joined:
    """Take a free seat or, where the GM must agree, apply for it."""
    if role.faction == faction:  # a resent request
        return Joined(True)
    return Joined(seats.join(role.game, member(role), faction, invitation=invitation, note=note) is not None)


@endpoint("POST", MEMBERS, status=204)
def accept_invitation(role: Role) -> None:
    """Accept a seat or an office that you were given, and so get the game's mail. Playing does it too."""
    invitations.accept(role.game, role.user)


@endpoint("PUT", GM, body=Seating)
def give_seat(role: Role, faction: str, user: User | None = None, forum_name: str = "") -> Seat:
    """Seat a user, a forum name or a bot in place of whoever is there."""
    _check_exists(role, faction)
    if forum_name:
        return _seat(role, faction, links.seat_by_name(role.game, member(role), faction, forum_name))
    return _seat(role, faction, seats.give(role.game, member(role), faction, user))


@endpoint("POST", GM)
def fill_with_bots(role: Role) -> Filled:
    """Seat a bot in each empty seat. The minor factions of a large map stay with the server."""
    return Filled([seat.faction for seat in bot_seats.fill(role.game, member(role))])


@endpoint("DELETE", PLAYERS_AND_GM, status=204)
def vacate_seat(role: Role, faction: str) -> None:
    """Resign your own seat or, as the GM, remove a holder. The sheet stays for a successor."""
    _check_exists(role, faction)
    if role.faction == faction:
        seats.resign(role.game, seat_of(role))
    elif role.is_gm:
        seats.remove(role.game, member(role), get_object_or_404(role.game.holders(), faction=faction))
    else:
        raise PermissionDenied(_("This seat is not yours."))


@endpoint("POST", PLAYERS_AND_GM, body=Substitution, status=204)
def name_substitute(role: Role, faction: str, user: User, turn: int) -> None:
    """Let somebody else play the seat for one turn."""
    _check_exists(role, faction)
    if not role.is_gm and role.faction != faction:
        raise PermissionDenied(_("This seat is not yours."))
    seats.name_substitute(role.game, member(role), faction, user, turn)


@endpoint("POST", GM, status=204)
def show_names(role: Role) -> None:
    """See who plays in an anonymous game, from now on. It is logged, and you can no longer take a seat."""
    anonymity.show_names(role.game, member(role))


@endpoint("GET", GM)
def list_applications(role: Role, pager: Pager) -> Page[Application]:
    """Who has asked for a seat."""
    return pager(profiles.applications(role), lambda each: _application(role, *each))


@endpoint("POST", GM, status=204)
def accept_application(role: Role, id: int) -> None:
    """Give the applicant the seat."""
    seats.accept(role.game, member(role), get_object_or_404(role.game.applications, pk=id))


@endpoint("DELETE", GM, status=204)
def decline_application(role: Role, id: int) -> None:
    """Turn the applicant down."""
    seats.decline(role.game, member(role), get_object_or_404(role.game.applications, pk=id).pk)


def _check_exists(role: Role, faction: str) -> None:
    if faction not in role.game.board.factions:
        raise NotFound(_("There is no such faction."))


def _application(role: Role, made: models.Application, totals: profiles.Totals | None) -> Application:
    plain = plain_totals(totals) if totals else None
    return Application(made.pk, role.applicant(made), made.faction, made.note, plain)


def _seat(role: Role, faction: str, player: models.Player | None) -> Seat:
    return Seat(faction, role.game.words.faction(faction), _holder(role, player) if player else None)


def _holder(role: Role, player: models.Player) -> Holder:
    link = getattr(player.user, "link", None)
    use = link and LinkUse(link.browsers, link.first_opened_at, link.last_opened_at, link.replaced_at)
    return Holder(role.name_in(player) if player.user else None, player.joined_at, use)
