"""Where a game is played from, who is who there, and which messages have been taken."""

from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Q
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.games.models import Game, Phase, Player
from gamemaster.games.models.fields import Plain
from gamemaster.notify.models import Fault, Webhook

if TYPE_CHECKING:
    from gamemaster.channels.protocol import Channel


class Connection(models.Model):
    """A game's bot account on a forum or, with no game, the operator's mailbox or Discord application.

    `secret` and `memory` reach no page, log or public export.
    """

    game = models.ForeignKey(Game, models.PROTECT, null=True, related_name="connections")
    kind = models.CharField(max_length=20)
    address = models.CharField(max_length=500, blank=True)  # of the forum, with a closing slash
    topic = models.PositiveIntegerField(null=True, blank=True)
    account = models.CharField(max_length=100, blank=True)
    secret = models.CharField(max_length=200, blank=True)
    memory = Plain(default=dict)  # the channel's own, such as cookies and the last message read
    # Has the reports posted to the topic, by the same outbox as any webhook's.
    webhook = models.OneToOneField(Webhook, models.SET_NULL, null=True, related_name="connection")
    created_at = models.DateTimeField(default=timezone.now)

    due_at = models.DateTimeField(default=timezone.now, db_index=True)  # when to read it next
    claimed_until = models.DateTimeField(null=True)  # a worker is reading it
    read_at = models.DateTimeField(null=True)  # whatever arrived before this has been taken
    failed_at = models.DateTimeField(null=True)  # when the last reading failed, if it did
    failures = models.PositiveSmallIntegerField(default=0)  # in a row
    fault = models.CharField(max_length=12, choices=Fault, blank=True)
    reason = models.TextField(blank=True)  # for that fault, in the service's own words
    off = models.BooleanField(default=False)  # its key was refused, and more tries could lock the account

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "kind"], name="one_connection_a_kind"),
            models.UniqueConstraint(fields=["kind"], condition=Q(game=None), name="one_for_the_server"),
        ]

    @property
    def channel(self) -> "Channel":
        from gamemaster.channels import registry  # whose modules import this one

        return registry.get(self.kind)

    def identities(self) -> models.QuerySet["Identity"]:
        """Of seats that are still held."""
        its = Identity.objects.filter(kind=self.kind, connection=self if self.game_id else None)
        return its.filter(player__left_at=None, player__user__is_active=True).order_by("pk")


class Identity(models.Model):
    """Who plays a seat on one channel."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="identities")
    kind = models.CharField(max_length=20)
    # None on the operator's channels, so that the row can move to another server with its game.
    connection = models.ForeignKey(Connection, models.CASCADE, null=True, related_name="+")
    sender = models.CharField(max_length=100, db_index=True)  # the service's id for them, never their name
    name = models.CharField(max_length=254, blank=True)  # to show and to address, but never to recognise
    tied_at = models.DateTimeField(null=True)  # none for a reply address that has not been used yet
    subject = models.CharField(max_length=250, blank=True)  # of our last message to them
    thread = models.CharField(max_length=100, blank=True)  # the conversation that it is in

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "kind"], name="one_identity_a_channel")]


class Code(models.Model):
    """Ties whoever sends it to the seat, once."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="codes")
    connection = models.ForeignKey(Connection, models.CASCADE, related_name="codes")
    text = models.CharField(max_length=20, unique=True)
    made_by = models.ForeignKey(User, models.CASCADE, related_name="+")  # who alone may see it
    expires_at = models.DateTimeField()


class Taken(models.Model):
    """A message that has been dealt with."""

    connection = models.ForeignKey(Connection, models.CASCADE, related_name="taken")
    digest = models.CharField(max_length=64)  # of its sender and its id
    sender = models.CharField(max_length=100, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    # On Discord, whose player turns the answer's pages with buttons.
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    pages = Plain(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["connection", "digest"], name="one_taking_a_message")]


class Entered(models.Model):
    """A message that the GM pasted and saved, by which it is known when its thread is pasted again."""

    phase = models.ForeignKey(Phase, models.CASCADE, related_name="+")
    faction = models.CharField(max_length=64)
    digest = models.CharField(max_length=64, db_index=True)  # of its text, before the GM changed any of it
