"""Private games against bots."""

from django.utils.translation import gettext as _
from rest_framework import serializers

from gamemaster.accounts.models import User
from gamemaster.api.access import MEMBERS, PLAYERS
from gamemaster.api.bodies import Body
from gamemaster.api.endpoints import endpoint
from gamemaster.api.resources.games import Game, game_for
from gamemaster.errors import NotDone
from gamemaster.games.roles import Role
from gamemaster.practice import erasing, starting
from gamemaster.practice.visitors import Member
from rules import registry


class NewPractice(Body):
    ruleset = serializers.ChoiceField(registry.IDS, default=starting.USUAL_GAME)


@endpoint("POST", MEMBERS, body=NewPractice)
def start_practice(user: User, ruleset: str) -> Game:
    """Start a private game against bots at its first turn, or get the one that you have under way."""
    return game_for(user, starting.resume_or_start(Member(user), ruleset))


@endpoint("DELETE", PLAYERS, status=204)
def delete_practice(role: Role) -> None:
    """Delete your practice game for good."""
    if not role.game.practice:
        raise NotDone(_("Only a practice game can be deleted."))
    erasing.erase_game(role.game)
