from django.db import models
from django.urls import reverse
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.games.models.fields import Plain


class Receipt(models.Model):
    """A request that is being carried out or, once it has an answer, that has been."""

    key = models.CharField(max_length=64, primary_key=True)
    answer = models.BinaryField(null=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)


class UnsentForm(models.Model):
    """A form that came after its writer's login had ended, and waits for them to send it again."""

    key = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="unsent_forms")
    token = models.TextField()
    page = models.TextField()  # where it was written
    action = models.TextField()
    fields = Plain()  # names and values
    files = Plain()  # the names of fields, and of the files that were chosen in them
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def get_absolute_url(self) -> str:
        """A link's holder is known only inside their game."""
        if not self.user.has_account and (seat := self.user.seats.first()):
            return reverse("unsent_in_game", args=[seat.game.code, self.key])
        return reverse("once:unsent", args=[self.key])
