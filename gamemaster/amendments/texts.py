"""The GM's own text in the rulebook. Like a house rule, it outlasts a rollback."""

from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.amendments.models import Amendment
from gamemaster.errors import NotDone
from gamemaster.games import log, news
from gamemaster.games.locks import locked
from gamemaster.games.models import Game

MOST_AMENDMENTS = 200


def add(game: Game, title: str, clause: str, text: str, turn: int | None) -> Amendment:
    """The caller holds the lock."""
    if game.amendments.count() >= MOST_AMENDMENTS:
        raise NotDone(_("A game may have at most %(limit)s amendments.") % {"limit": MOST_AMENDMENTS})
    return game.amendments.create(title=title, clause=clause, text=text, turn=turn)


def write(
    game: Game, gm: User, *, title: str, clause: str, text: str, old: Amendment | None = None
) -> Amendment:
    """It holds at once. With `old`, it takes the place of that one."""
    with locked(game) as game:
        turn = game.current_phase().turn if game.phases.exists() else None
        if old is None:
            amendment = add(game, title, clause, text, turn)
        elif (old.title, old.clause, old.text) == (title, clause, text):
            return old
        else:
            amendment = Amendment(pk=old.pk, game=game, title=title, clause=clause, text=text, turn=turn)
            amendment.save()
        _tell(game, gm, "amended", amendment)
        return amendment


def remove(game: Game, gm: User, amendment: Amendment) -> None:
    with locked(game) as game:
        if game.amendments.filter(pk=amendment.pk).delete()[0]:
            _tell(game, gm, "amendment_removed", amendment)


def _tell(game: Game, gm: User, code: str, amendment: Amendment) -> None:
    if game.status != Game.Status.LOBBY:
        news.logged_for_all(log.record(game, gm, code, title=amendment.title or amendment.clause))
