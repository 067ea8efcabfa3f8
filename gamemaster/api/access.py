"""Who may call an endpoint, and how often."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

if TYPE_CHECKING:  # DRF loads this module while it is making its own view
    from rest_framework.views import APIView

from gamemaster.forum import letters
from gamemaster.games.models import Phase
from gamemaster.games.roles import Role


class Access(NamedTuple):
    who: str  # for the schema
    guests: bool = False
    admits: Callable[[Role], bool] = lambda role: True


ANYONE = Access("anyone", guests=True)
MEMBERS = Access("anyone with a token")
PLAYERS = Access("the game's players", admits=lambda role: role.player is not None)
PLAYERS_AND_GM = Access(
    "the game's players and its GM", admits=lambda role: letters.party_of(role) is not None
)
GM = Access("the GM and the deputy", admits=lambda role: role.is_gm)


class Nobody(BasePermission):
    """The default, so that a view which names no rule serves no one."""

    def has_permission(self, request: Request, view: "APIView") -> bool:
        return False


def phase_of(role: Role) -> Phase:
    if role.phase is None:
        raise NotFound(_("The game has not started."))
    return role.phase


def check_privy(role: Role, faction: str) -> None:
    if not role.viewer.is_privy_to(faction):
        raise PermissionDenied(_("This seat is not yours."))
