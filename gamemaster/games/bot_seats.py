"""Filling a game's empty seats with bots at one go."""

from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import seats, store
from gamemaster.games.locks import locked
from gamemaster.games.models import Game, Player
from gamemaster.games.opening import case_position


def empty(game: Game) -> list[str]:
    """Those that a full table would have. The minor factions of a large map stay with the server."""
    free, room = seats.free_factions(game), game.ruleset.players[1] - game.holders().count()
    position = store.load_position(game.current_phase()) if game.in_play else case_position(game)
    if position:
        return [id_ for id_ in free if position.factions[id_].played][:room]
    wanted = () if game.scenario else game.ruleset.recommended_in(game.edition)
    usual = wanted if set(wanted) & set(game.board.factions) else free
    return [id_ for id_ in free if id_ in usual][:room]


def fill(game: Game, gm: User) -> list[Player]:
    """All of them or, if one is refused, none. With no empty seat it does nothing."""
    with locked(game) as game:
        if game.status == Game.Status.ENDED:
            raise NotDone(_("The game has ended."))
        return [seats.give(game, gm, faction, None) for faction in empty(game)]
