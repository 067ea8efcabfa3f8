"""How many revisions of sheets an account may store. A save that may be its last has a reserve of its own."""

from datetime import timedelta

from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.games.models import Phase
from gamemaster.limits import usual
from gamemaster.limits.allowances import TooMuch

LAST_HOUR = timedelta(hours=1)
LEAST_BYTES = 500  # a move of one word still stores a whole position


def spend(user: User, phase: Phase, text: str, *, first: bool) -> None:
    """A phase's `first` sheet is not a revision, so quick moves are counted only by their size."""
    try:
        if not first:
            usual.REVISIONS.spend(user)
        usual.SHEET_BYTES.spend(user, max(len(text.encode(errors="replace")), LEAST_BYTES))
    except TooMuch:
        if not (first or phase.deadline - timezone.now() < LAST_HOUR):
            raise
        usual.LAST_SAVES.spend(user)
