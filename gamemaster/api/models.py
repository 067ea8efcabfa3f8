from django.db import models
from django.utils import timezone

from gamemaster.accounts.models import User


class Token(models.Model):
    """A personal token. Only its hash is kept, and revoking it deletes the row."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_on = models.DateField(null=True)  # a day, so that reading costs one write a day

    class Meta:
        ordering = ["pk"]
