"""The GM's deputy and officers, and handing a game over."""

from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import log, news
from gamemaster.games.locks import locked
from gamemaster.games.models import Game


def appoint(game: Game, by: User, user: User, office: str) -> None:
    """`office` is `officer`, `deputy` or `gm`."""
    with locked(game) as game:
        if office == "officer":
            if not game.officers.contains(user):
                news.part_given(game, by, user)
                game.officers.add(user)
                log.record(game, by, "officer", subject=user)
            return
        if by != game.gm:
            raise NotDone(_("Only the GM can do this, not the deputy."))
        if user == game.gm:
            raise NotDone(_("You are the GM already."))
        if office == "deputy" and user == game.deputy:
            return
        news.part_given(game, by, user)
        if office == "deputy":
            game.deputy = user
        else:
            game.gm, game.deputy = user, None if game.deputy == user else game.deputy
        game.save()
        news.logged_for_all(
            log.record(game, by, "deputy" if office == "deputy" else "handed_over", subject=user)
        )


def dismiss(game: Game, by: User, user_id: int) -> None:
    """The deputy or an officer."""
    with locked(game) as game:
        if game.deputy_id == user_id:
            game.deputy = None
            game.save()
            log.record(game, by, "no_deputy")
        elif officer := game.officers.filter(pk=user_id).first():
            game.officers.remove(officer)
            log.record(game, by, "no_officer", subject=officer)
