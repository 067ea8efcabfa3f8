"""The private address of a user's calendar of deadlines."""

from django.conf import settings
from django.urls import reverse

from gamemaster.accounts.models import User
from gamemaster.games import news
from gamemaster.games.models import Player
from gamemaster.notify import preferences
from gamemaster.notify.models import Preferences, new_token


def address(user: User) -> str:
    return settings.SITE_URL + reverse("notify:calendar", args=[preferences.of(user).calendar_token])


def renew_address(user: User) -> None:
    Preferences.objects.filter(user=user).update(calendar_token=new_token())


@news.link_replaced.listen
def _end_with_link(seat: Player) -> None:
    if seat.user:
        renew_address(seat.user)
