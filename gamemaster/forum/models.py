"""Threads, which are public or letters, and the register of treaties."""

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from gamemaster.accounts.models import User
from gamemaster.games.models import Game, Report
from gamemaster.games.models.fields import Plain, key
from gamemaster.games.models.game import new_code
from rules.core.records import Cause

GM = "@gm"  # in place of a faction, among the parties to a letter
POSTS_A_PAGE = 20


class Thread(models.Model):
    """Those that every game, report or battle has are saved with their first post."""

    class Kind(models.TextChoices):
        ANNOUNCEMENTS = "announcements", _("Announcements")
        PROPOSALS = "proposals", _("Rule proposals")
        AGORA = "agora", _("The Agora")
        REPORT = "report", _("Report")
        MATTER = "matter", _("Battle")
        TOPIC = "topic", _("Topic")
        LETTER = "letter", _("Letter")

    game = models.ForeignKey(Game, models.PROTECT, related_name="threads")
    kind = models.CharField(max_length=13, choices=Kind)
    slug = models.CharField(max_length=250, default=new_code)  # random, so that letters cannot be counted
    subject = models.CharField(max_length=120, blank=True)  # of a topic or a letter
    report = models.ForeignKey(Report, models.PROTECT, null=True, related_name="+")
    matter = Plain(null=True)  # its `turn`, `id` and `title`
    locked = models.BooleanField(default=False)
    length = models.PositiveIntegerField(default=0)  # in posts
    posted_at = models.DateTimeField(default=timezone.now)  # of the last

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "slug"], name="one_thread_a_slug")]

    def get_absolute_url(self) -> str:
        return reverse("forum:letter" if self.private else "forum:thread", args=[self.game.code, self.slug])

    @property
    def private(self) -> bool:
        return self.kind == Thread.Kind.LETTER

    @property
    def title(self) -> str:
        if self.report:
            values = {"number": self.report.number, "turn": self.report.turn}
            if self.report.turn == 0:
                return gettext("Report %(number)s: setting up") % values
            if self.game.ruleset.in_rounds:
                return gettext("Report %(number)s: round %(turn)s") % values
            return gettext("Report %(number)s: turn %(turn)s") % values
        if self.matter:
            title = self.game.words.explain(msgspec.convert(self.matter["title"], Cause))
            return gettext("%(title)s, turn %(turn)s") % {"title": title, "turn": self.matter["turn"]}
        return self.subject or self.get_kind_display()


class Party(models.Model):
    """A seat that reads a letter, whoever holds it."""

    thread = models.ForeignKey(Thread, models.PROTECT, related_name="parties")
    faction = key()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["thread", "faction"], name="one_party_a_faction")]


class Post(models.Model):
    class Markup(models.TextChoices):
        MARKDOWN = "markdown", "Markdown"
        BBCODE = "bbcode", "BBCode"

    thread = models.ForeignKey(Thread, models.PROTECT, related_name="posts")
    number = models.PositiveIntegerField()
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    # What the author was at the time.
    faction = key(blank=True)
    by_gm = models.BooleanField(default=False)
    by_officer = models.BooleanField(default=False)  # in a battle's thread only

    text = models.TextField()
    markup = models.CharField(max_length=8, choices=Markup, default=Markup.MARKDOWN)
    at = models.DateTimeField(default=timezone.now)
    hidden = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["thread", "number"], name="one_post_a_number")]

    def get_absolute_url(self) -> str:
        return f"{self.thread.get_absolute_url()}?page={page_of(self.number)}#post-{self.number}"

    @property
    def nameless(self) -> bool:
        """Onlookers are hidden too, since they may have had a seat, or take one."""
        official = not self.faction and (self.by_gm or self.by_officer)
        return self.thread.game.hides_names and not official

    @property
    def signature(self) -> str:
        game = self.thread.game
        if not self.nameless:
            return str(self.author)
        return game.words.faction(self.faction) if self.faction else game.name_of(self.author)


def page_of(number: int) -> int:
    return (number - 1) // POSTS_A_PAGE + 1


class Bookmark(models.Model):
    """How many of a thread's posts a user has read."""

    thread = models.ForeignKey(Thread, models.PROTECT, related_name="bookmarks")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    read = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["thread", "user"], name="one_bookmark_a_user")]


class Treaty(models.Model):
    class Kind(models.TextChoices):
        DEFENSIVE = "defensive", _("Defensive alliance")
        FULL = "full", _("Full alliance")
        NON_AGGRESSION = "non-aggression", _("Non-aggression pact")
        PEACE = "peace", _("Peace treaty")
        OTHER = "other", _("Other agreement")

    class State(models.TextChoices):
        PROPOSED = "proposed", _("Proposed")
        SIGNED = "signed", _("In force")
        DECLINED = "declined", _("Declined")
        DENOUNCED = "denounced", _("Denounced")

    game = models.ForeignKey(Game, models.PROTECT, related_name="treaties")
    slug = models.CharField(max_length=12, default=new_code)
    kind = models.CharField(max_length=14, choices=Kind)
    text = models.TextField(blank=True)  # in Markdown
    secret = models.BooleanField(default=False)
    state = models.CharField(max_length=9, choices=State, default=State.PROPOSED)
    proposer = key(blank=True)  # blank if the game began with it
    proposed_at = models.DateTimeField(default=timezone.now)
    turn = models.PositiveIntegerField()  # in which it was proposed or, once it is, signed
    published_by = key(blank=True)  # who revealed it, if it was secret

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "slug"], name="one_treaty_a_slug")]

    def get_absolute_url(self) -> str:
        return f"{reverse('forum:treaties', args=[self.game.code])}#treaty-{self.slug}"

    @property
    def public(self) -> bool:
        """A proposal is the parties' own affair until all have signed."""
        return not self.secret and self.state in (Treaty.State.SIGNED, Treaty.State.DENOUNCED)


BROKEN = {"code": "treaty_broken"}


class Signatory(models.Model):
    treaty = models.ForeignKey(Treaty, models.PROTECT, related_name="signatories")
    faction = key()
    signed = models.BooleanField(default=False)
    through_gm = models.BooleanField(default=False)
    left_in = models.PositiveIntegerField(null=True)  # the turn in which it declined or denounced
    reason = Plain(null=True)  # a bot's: a `Cause` of the ruleset, or `BROKEN`

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["treaty", "faction"], name="one_signatory_a_faction")]

    @property
    def why(self) -> str:
        if self.reason == BROKEN:
            return gettext("A party to the treaty has taken its land.")
        return self.treaty.game.words.explain(msgspec.convert(self.reason, Cause)) if self.reason else ""


class WarAims(models.Model):
    """A suzerain's, for its vassal (D9.2). They count only while it is the suzerain."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="war_aims")
    suzerain = key()
    vassal = key()
    text = models.TextField(blank=True)  # in Markdown
    secret = models.BooleanField(default=True)
    turn = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "suzerain", "vassal"], name="one_war_aims_a_vassal")
        ]
