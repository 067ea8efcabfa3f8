from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from gamemaster.forum.models import Post
from gamemaster.games.models import Game, Player
from gamemaster.games.models.fields import Plain, key


class Wording(models.Model):
    """Text for the rulebook: under a clause or, with none, as a chapter of its own."""

    title = models.CharField(max_length=120, blank=True)
    clause = key(blank=True)
    text = models.TextField(blank=True)  # in Markdown

    class Meta:
        abstract = True
        ordering = ["pk"]


class Amendment(Wording):
    """The server shows it, and the GM enforces it."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="amendments")
    turn = models.PositiveIntegerField(null=True)  # from which it holds; none if from the start

    def get_absolute_url(self) -> str:
        return f"{reverse('reports:rulebook', args=[self.game.code])}#amendment-{self.pk}"


class Proposal(Wording):
    class State(models.TextChoices):
        OPEN = "open", _("Under discussion")
        ENACTED = "enacted", _("Enacted")
        REJECTED = "rejected", _("Rejected")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    game = models.ForeignKey(Game, models.PROTECT, related_name="proposals")
    post = models.OneToOneField(Post, models.PROTECT, related_name="+")  # its author's case for it
    house_rules = Plain(default=dict)  # only those that it changes
    poll = models.BooleanField(default=True)
    state = models.CharField(max_length=9, choices=State, default=State.OPEN)
    turn = models.PositiveIntegerField(null=True)  # from which it holds, if it was enacted in play

    def get_absolute_url(self) -> str:
        return f"{self.post.thread.get_absolute_url()}#proposal-{self.pk}"


class Ballot(models.Model):
    proposal = models.ForeignKey(Proposal, models.PROTECT, related_name="ballots")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    in_favour = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["proposal", "player"], name="one_ballot_a_seat")]
