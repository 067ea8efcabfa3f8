"""How many practice games there may be, how long a guest's lasts, and how much it may cost."""

from datetime import timedelta

from django.conf import settings
from django.utils.translation import gettext_lazy

from gamemaster.limits.allowances import Limit

KEPT_UNPLAYED = timedelta(days=1)  # so that those who only looked do not fill the server
KEPT_PLAYED = timedelta(days=14)  # from the last sheet
GUEST_TURNS = 20
MOST_A_GUEST, MOST_AN_ADDRESS, MOST_AN_ACCOUNT = 5, 10, 10  # at one time

STARTS = Limit("practice_games", "20/hour", gettext_lazy("You have started too many practice games."))
ALL_STARTS = Limit(
    "all_practice_games", "600/hour", gettext_lazy("Too many people are starting games just now.")
)
TURNS = Limit("practice_turns", "120/hour", gettext_lazy("The bots need a rest."))


def is_offered(*, to_guest: bool) -> bool:
    return bool(settings.PLAY_NOW and (settings.GUEST_GAMES or not to_guest))
