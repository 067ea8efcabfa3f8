"""What a game calls the span of time that its reports are numbered by."""

from django.utils.translation import gettext as _

from gamemaster.games.models import Game


def turn_name(turn: int, game: Game | None = None) -> str:
    if not turn:
        return _("Setting up")
    return (_("Round %(turn)s") if game and game.ruleset.in_rounds else _("Turn %(turn)s")) % {"turn": turn}
