"""Who wants which mail, where reports are posted, and the outbox that both go through."""

import secrets
from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from gamemaster.accounts.models import User
from gamemaster.games.models import Game, LogEntry, Report
from gamemaster.games.models.fields import Plain, key


class Topic(models.TextChoices):
    """What a user may turn off."""

    TURN = "turn", _("A new turn or report")
    DEADLINE = "deadline", _("A near deadline, if I am not ready")
    LETTER = "letter", _("A letter, or a treaty to sign")
    BATTLE = "battle", _("A battle to play or confirm, and news of it")
    NEWS = "news", _("A moved deadline, the GM's announcements, a change of my seat")
    DESK = "desk", _("What needs me as a GM or an officer")


class Fault(models.TextChoices):
    """What went wrong with a webhook or a channel."""

    GONE = "gone", _("The webhook or topic no longer exists.")
    DENIED = "denied", _("The service does not accept the key.")
    FORBIDDEN = "forbidden", _("The forum does not allow the bot to do this.")
    CLOSED = "closed", _("The topic is closed or deleted.")
    FORUM = "forum", _("This is a forum channel. Enter the webhook again, with the link to one of its posts.")
    MOVED = "moved", _("The service redirects to another address, and redirects are not followed.")
    HOST = "host", _("The server's operator does not allow this host.")
    UNREACHABLE = "unreachable", _("The service cannot be reached.")
    BUSY = "busy", _("The service asks for a pause.")
    REJECTED = "rejected", _("The service refused the text.")
    SILENT = "silent", _("The service did not say whether a message arrived, so it was not sent again.")
    SET_UP = "set_up", _("The server's operator has not finished setting it up.")
    HELD = "held", _("The forum holds the post until a moderator approves it.")


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Preferences(models.Model):
    user = models.OneToOneField(User, models.CASCADE, related_name="+")
    muted = Plain(default=list)  # topics
    calendar_token = models.CharField(max_length=32, unique=True, default=new_token)


class Invitation(models.Model):
    """Somebody else gave this user a part in the game. Whoever has no row came by their own choice."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    accepted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_invitation_a_user")]


class Webhook(models.Model):
    """Where a game's reports are posted. `url` and `api_key` are secrets, and no page shows them."""

    class Service(models.TextChoices):
        DISCORD = "discord", "Discord"
        DISCOURSE = "discourse", "Discourse"
        BOT = "bot", _("The forum's bot")  # which `channels` signs in and posts as

    game = models.ForeignKey(Game, models.PROTECT, related_name="webhooks")
    service = models.CharField(max_length=9, choices=Service)
    url = models.CharField(max_length=500)  # that is posted to
    api_key = models.CharField(max_length=200, blank=True)
    api_user = models.CharField(max_length=100, blank=True)
    topic = models.PositiveIntegerField(null=True, blank=True)
    off = models.CharField(max_length=12, choices=Fault, blank=True)  # why it was switched off

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc


class Outbox(models.Model):
    """A mail or a private message to `user`, or a report for `webhook`. Most are worded when sent."""

    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        SENDING = "sending", _("Being sent")
        SENT = "sent", _("Posted")
        HELD = "held", _("Awaits a moderator")
        UNSURE = "unsure", _("Not confirmed")
        FAILED = "failed", _("Failed")
        DROPPED = "dropped", _("Not sent")  # no longer true, or no longer wanted

    game = models.ForeignKey(Game, models.PROTECT, related_name="outbox")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    webhook = models.ForeignKey(Webhook, models.CASCADE, null=True, related_name="posts")
    kind = key()
    key = models.CharField(max_length=250)  # the occasion, so that a repeat adds nothing
    report = models.ForeignKey(Report, models.PROTECT, null=True, related_name="+")
    entry = models.ForeignKey(LogEntry, models.PROTECT, null=True, related_name="+")
    values = Plain(default=dict)

    state = models.CharField(max_length=7, choices=State, default=State.WAITING)
    # When to try it, or when a worker's claim lapses. None once it is finished.
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    failures = models.PositiveSmallIntegerField(default=0)  # in a row
    parts = Plain(default=list)  # of a report: those still to be posted
    parts_done = models.PositiveSmallIntegerField(default=0)
    held = models.BooleanField(default=False)  # a part awaits a moderator
    unconfirmed = models.BooleanField(default=False)  # a part may or may not have arrived
    fault = models.CharField(max_length=12, choices=Fault, blank=True)  # the last
    reason = models.TextField(blank=True)  # for that fault, in the service's own words

    lapsed = False  # whether it was claimed from a worker that died with it

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["game", "user", "kind", "key"], name="one_mail_an_occasion"),
            models.UniqueConstraint(fields=["webhook", "key"], name="one_post_an_occasion"),
        ]
