from django.db import models

from gamemaster.accounts.models import User
from gamemaster.games.models import Game


class GuestGame(models.Model):
    """A practice game that no account has claimed yet."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="unclaimed")
    guest = models.OneToOneField(User, models.CASCADE, related_name="+")
    address = models.CharField(max_length=64, db_index=True)  # a keyed digest, to count an address's games
    session = models.CharField(max_length=40, blank=True)  # that holds its seat
    expires_at = models.DateTimeField(db_index=True)
