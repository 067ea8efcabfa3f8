from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString

from gamemaster.accounts.models import User
from gamemaster.forum import markup
from gamemaster.games.models import Game, Report
from gamemaster.games.models.fields import key
from gamemaster.games.models.game import new_code


class Piece(models.Model):
    """It waits, in secret, until the next report of its turn is published."""

    class Kind(models.TextChoices):
        HEADLINE = "headline"
        PICTURE = "picture"
        PROCLAMATION = "proclamation"

    game = models.ForeignKey(Game, models.PROTECT, related_name="pieces")
    slug = models.CharField(max_length=12, default=new_code)  # a number would show how many are waiting
    kind = models.CharField(max_length=12, choices=Kind)
    turn = models.PositiveIntegerField()
    report = models.ForeignKey(Report, models.PROTECT, null=True, related_name="pieces")  # once printed
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    faction = key(blank=True)  # of a proclamation
    text = models.TextField(blank=True)  # a picture's is its caption; a proclamation's is in Markdown
    picture = models.CharField(max_length=64, blank=True)  # the digest of an upload
    hidden = models.BooleanField(default=False)  # by the GM

    class Meta:
        ordering = ["pk"]

    @property
    def picture_url(self) -> str:
        """With the start of the digest, so that no cache shows a picture that was replaced."""
        if not self.picture:
            return ""
        return reverse("press:picture", args=[self.game.code, self.slug, self.picture[:8]])

    @property
    def html(self) -> SafeString:
        return markup.render(self.text)


class Film(models.Model):
    """The map's history as an animated picture. It can be made again, so exports leave it out."""

    report = models.OneToOneField(Report, models.PROTECT, related_name="film")  # the last of an ended game
    data = models.BinaryField(null=True)  # a GIF, once it is drawn
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)  # none when done with
    tries = models.PositiveSmallIntegerField(default=0)
