"""Deleting an account. Its row stays, nameless, so that no game's history breaks."""

from allauth.account.models import EmailAddress
from django.db import transaction
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.games import seats
from gamemaster.games.locks import Refused
from gamemaster.games.models import Application, Game


@transaction.atomic
def delete_account(user: User) -> None:
    unfinished = Game.objects.exclude(status=Game.Status.ENDED)
    if game := unfinished.filter(gm=user).exclude(status=Game.Status.LOBBY).first():
        raise Refused(_("First hand “%(game)s” over to another GM, or end it.") % {"game": game.title})
    for seat in user.seats.filter(left_at=None, game__in=unfinished).order_by("game"):
        seats.resign(seat.game, seat)
    unfinished.filter(gm=user).update(status=Game.Status.ENDED, outcome={"winners": []}, listed=False)
    unfinished.filter(deputy=user).update(deputy=None)
    Application.objects.filter(user=user).delete()
    EmailAddress.objects.filter(user=user).delete()
    user.username, user.email, user.time_zone, user.is_active = f"former member {user.pk}", "", "", False
    user.set_unusable_password()
    user.save()
