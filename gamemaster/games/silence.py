"""A game with no letters, in which players have only their moves to speak with."""

from django.utils.translation import gettext_lazy as _

from gamemaster.errors import NotDone
from gamemaster.games.models import Game

WHY = _("This game has no letters: until it ends, players speak only by their moves.")


def check_may_talk(game: Game) -> None:
    if game.silent:
        raise NotDone(str(WHY))
