"""What becomes of a user's games when their account is deleted."""

from django.utils.translation import gettext as _

from gamemaster.accounts.deletion import deleting
from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import notes, seats
from gamemaster.games.models import Application, Game


@deleting.listen
def leave_games(user: User) -> None:
    unfinished = Game.objects.exclude(status=Game.Status.ENDED)
    if game := unfinished.filter(gm=user).exclude(status=Game.Status.LOBBY).first():
        raise NotDone(_("First hand “%(game)s” over to another GM, or end it.") % {"game": game.title})
    for seat in user.seats.filter(left_at=None, game__in=unfinished).order_by("game"):
        seats.resign(seat.game, seat)
    unfinished.filter(gm=user).update(status=Game.Status.ENDED, outcome={"winners": []}, listed=False)
    unfinished.filter(deputy=user).update(deputy=None)
    Application.objects.filter(user=user).delete()
    notes.forget(user)
