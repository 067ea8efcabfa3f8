from django.db import models

from gamemaster.accounts.models import User
from gamemaster.games.models import Game, Phase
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
    source = models.ForeignKey(Phase, models.SET_NULL, null=True, related_name="+")  # none in older copies
    earlier = Plain(default=list)  # the position, sheets and events before each step, the copy itself first
    stamp = models.PositiveIntegerField(default=0)  # changes with the position, and a form names it

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_sandbox_a_user")]

    @property
    def first_sheets(self) -> dict[str, str]:
        """Those written for the turn that was copied."""
        return dict(self.earlier[0]["sheets"] if self.earlier else self.sheets)


class OpenMatters(models.Model):
    """What the home page needs to know of a phase that is settled by acts."""

    phase = models.OneToOneField(Phase, models.CASCADE, primary_key=True, related_name="open_matters")
    waiting_for = Plain(default=list)
    disputed = models.BooleanField(default=False)
