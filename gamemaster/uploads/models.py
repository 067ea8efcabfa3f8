from django.db import models
from django.urls import reverse
from django.utils import timezone


class Picture(models.Model):
    """Named by its content, which never changes, so whatever uses a picture keeps only its `digest`."""

    digest = models.CharField(max_length=64, primary_key=True)  # SHA-256 of `data`
    content_type = models.CharField(max_length=20)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    data = models.BinaryField()
    # Served only by what uses it, which may hide it, and not at its own address.
    guarded = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def get_absolute_url(self) -> str:
        return address_of(self.digest)


def address_of(digest: str) -> str:
    return reverse("uploads:picture", args=[digest])
