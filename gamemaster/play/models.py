from django.db import models

from gamemaster.accounts.models import User
from gamemaster.games.models import Game
from gamemaster.games.models.fields import Plain


class Sandbox(models.Model):
    """One user's private copy of a turn."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    viewer = Plain()  # as whom it was copied; it opens only while the user is still that
    ruleset_version = models.PositiveSmallIntegerField()
    position = Plain()
    sheets = Plain(default=dict)
    events = Plain(default=list)  # of the last step

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_sandbox_a_user")]
