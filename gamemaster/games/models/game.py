"""A game and the people in it."""

from functools import cached_property, lru_cache
from secrets import token_hex
from typing import TYPE_CHECKING, Any

import msgspec
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from gamemaster.accounts.models import User
from gamemaster.games.models.fields import Plain, key
from gamemaster.games.schedule import Schedule
from rules import registry
from rules.core.board import Board, MapFile
from rules.core.dice import seed_hash
from rules.core.house_rules import HouseRules, parse
from rules.core.ruleset import AnyRuleset
from rules.core.words import LANGUAGES, Words

if TYPE_CHECKING:
    from gamemaster.games.models.phase import Phase


def new_code() -> str:
    return get_random_string(12, "abcdefghjkmnpqrstuvwxyz23456789")


def new_seed() -> str:
    return token_hex(32)


@lru_cache(maxsize=16)
def _custom_board(text: bytes) -> Board:
    """Shared like a bundled one, so that its indexes and whatever is cached by board are made once."""
    return Board(msgspec.json.decode(text, type=MapFile))


class Game(models.Model):
    class Status(models.TextChoices):
        LOBBY = "lobby", _("Taking players")
        RUNNING = "running", _("Running")
        PAUSED = "paused", _("Paused")
        ENDED = "ended", _("Ended")

    class Joining(models.TextChoices):
        OPEN = "open", _("Anyone may take a seat")
        APPLICATION = "application", _("By application to the GM")
        INVITATION = "invitation", _("By invitation link")

    class PostLength(models.TextChoices):
        SHORT = "short", _("Short post")
        FULL = "full", _("Full report")

    class BotLevel(models.TextChoices):
        EASY = "easy", _("Easy")
        HARD = "hard", _("Hard")

    code = models.CharField(max_length=12, unique=True, default=new_code)  # unguessable, for unlisted games
    title = models.CharField(max_length=100)
    description = models.TextField(blank=True)
    language = models.CharField(max_length=8, default="en")  # of automatic posts
    status = models.CharField(max_length=8, choices=Status, default=Status.LOBBY)
    created_at = models.DateTimeField(default=timezone.now)

    gm = models.ForeignKey(User, models.PROTECT, related_name="+")
    deputy = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    officers = models.ManyToManyField(User, blank=True, related_name="+")

    ruleset_id = key()
    edition = models.PositiveSmallIntegerField(default=1)  # from the next turn on, like the house rules
    map_version = models.PositiveIntegerField(default=1)  # of the bundled map, in the current phase
    next_map_version = models.PositiveIntegerField(null=True, blank=True)  # that the GM has asked for
    custom_map = Plain(null=True, blank=True, shared=True)  # a `MapFile`; none for the ruleset's own
    opening_case = models.TextField(blank=True)  # the first position, for a game moved in from a forum
    scenario = Plain(null=True, blank=True)  # a `scenarios.Copy`, for a game hosted from a scenario
    house_rules = Plain(default=dict)  # from the next turn on; a phase has those in force
    seed = models.CharField(max_length=64, default=new_seed)  # secret until the game ends

    schedule_plain = Plain()
    early = models.BooleanField(default=True)  # resolve once all are ready
    review = models.BooleanField(default=False)
    review_hours = models.PositiveSmallIntegerField(default=24)

    joining = models.CharField(max_length=12, choices=Joining, default=Joining.OPEN)
    invitation = models.CharField(max_length=12, default=new_code)
    listed = models.BooleanField(default=True)
    late_joining = models.BooleanField(default=True)
    missed_limit = models.PositiveSmallIntegerField(default=0)  # in a row, to lose the seat; 0 for never
    anonymous = models.BooleanField(default=False)  # who holds a seat is told only at the end
    no_letters = models.BooleanField(default=False)  # players have no way to talk until the end
    practice = models.BooleanField(default=False)  # one person's own, against bots and with no deadlines
    bot_level = models.CharField(max_length=4, choices=BotLevel, default=BotLevel.HARD)

    forum_limit = models.PositiveIntegerField(default=10_000)  # characters in a post
    forum_extras = models.BooleanField(default=False)  # the forum has table and spoiler tags
    # The default is for games older than the choice: `blank_game` makes new ones short.
    post_length = models.CharField(max_length=5, choices=PostLength, default=PostLength.FULL)
    post_sections = Plain(null=True, blank=True)  # of the short post; none for the usual ones

    outcome = Plain(null=True, blank=True)  # `winners`, with a `cause` if the rules ended it
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)  # when the sweep has work here
    failures = models.PositiveSmallIntegerField(default=0)  # in a row

    def get_absolute_url(self) -> str:
        return reverse("play:game", args=[self.code])

    @property
    def ruleset(self) -> AnyRuleset:
        return registry.get(self.ruleset_id)

    @cached_property
    def board(self) -> Board:
        if self.custom_map:
            return _custom_board(msgspec.json.encode(self.custom_map))
        return self.ruleset.board_of(self.map_version)

    def use_map_version(self, version: int) -> None:
        self.map_version = version
        self.__dict__.pop("board", None)

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        super().refresh_from_db(*args, **kwargs)
        self.__dict__.pop("board", None)

    @property
    def words(self) -> Words:
        """In the active language."""
        language = get_language()
        return self.ruleset.words(language if language in LANGUAGES else "en", self.board, self._naming_rules)

    def _naming_rules(self) -> list[HouseRules]:
        """The names in force come last and so win, since orders are read by them."""
        in_force = (
            self.phases.order_by("-serial").values_list("house_rules", flat=True)[:1] if self.pk else ()
        )
        return [parse(self.ruleset.house_rules_type, each) for each in (self.house_rules, *in_force)]

    @property
    def schedule(self) -> Schedule:
        return msgspec.convert(self.schedule_plain, Schedule)

    @schedule.setter
    def schedule(self, schedule: Schedule) -> None:
        self.schedule_plain = msgspec.to_builtins(schedule)

    @property
    def seed_hash(self) -> str:
        return seed_hash(self.seed)

    @property
    def in_play(self) -> bool:
        return self.status in (Game.Status.RUNNING, Game.Status.PAUSED)

    @property
    def hides_names(self) -> bool:
        return self.anonymous and self.status != Game.Status.ENDED

    @property
    def silent(self) -> bool:
        return self.no_letters and self.status != Game.Status.ENDED

    def name_of(self, user: User | None) -> str:
        """What every reader is told of somebody who plays, or might. It is the one place that hides names."""
        if user is None:
            return gettext("a bot")
        return gettext("Anonymous") if self.hides_names else str(user)

    def current_phase(self) -> "Phase":
        """The newest phase: the unpublished one, or the last of an ended game. A lobby has none."""
        return self.phases.latest("serial")

    def turn_starts(self) -> list["Phase"]:
        """The current phase and the first of each report that stands, the newest first."""
        standing = self.phases.filter(superseded=False).exclude(state="replaced").order_by("-serial")
        return list(
            {p.report_id: p for p in standing.only("game", "serial", "report", "awaiting_plain")}.values()
        )

    def holders(self) -> models.QuerySet["Player"]:
        """Who holds each seat now, bots included and substitutes not."""
        return self.players.filter(left_at=None, substitute_turn=None).select_related("user").order_by("pk")


class Player(models.Model):
    """One holder of a seat. Rows are kept when they leave, as the seat's history."""

    class Left(models.TextChoices):
        RESIGNED = "resigned", _("resigned")
        REMOVED = "removed", _("was removed")
        MOVED_ON = "moved_on", _("took another seat")

    game = models.ForeignKey(Game, models.PROTECT, related_name="players")
    faction = key()
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="seats")  # none for a bot
    substitute_turn = models.PositiveIntegerField(null=True)  # stands in beside the holder for this turn
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True)
    left = models.CharField(max_length=8, choices=Left, blank=True)
    # The phase whose resolution cost the seat, so that a rollback can give it back.
    left_in = models.ForeignKey("Phase", models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", field], condition=Q(left_at=None, substitute_turn=None), name=name
            )
            for field, name in (("faction", "one_holder_a_seat"), ("user", "one_seat_a_user"))
        ]

    @property
    def name(self) -> str:
        return self.game.name_of(self.user)

    @property
    def true_name(self) -> str:
        """Only for its holder, and for a GM whose role `knows_names`."""
        return str(self.user or _("a bot"))


class Miss(models.Model):
    """A phase that ended with no sheet from an awaited player."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="misses")
    phase = models.ForeignKey("Phase", models.PROTECT, related_name="misses")


class Application(models.Model):
    game = models.ForeignKey(Game, models.PROTECT, related_name="applications")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    faction = key()
    note = models.CharField(max_length=500, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_application_a_user")]


class Vote(models.Model):
    """To end the game: in a draw, or by conceding to one faction."""

    player = models.OneToOneField(Player, models.PROTECT, related_name="vote")
    winner = key(blank=True)


class Notes(models.Model):
    """What a player writes about a game for themselves. They belong to the person, not to the seat."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    text = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_notes_a_user")]


class LogEntry(models.Model):
    """The public record of what the GM did, and of who came and went. `games/log.py` words it."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="log")
    at = models.DateTimeField(default=timezone.now)
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")  # none for the server
    subject = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")  # whom it is about
    code = key()
    values = Plain(default=dict)
    report = models.ForeignKey("Report", models.PROTECT, null=True, related_name="log")  # the next one

    class Meta:
        ordering = ["pk"]


class Heartbeat(models.Model):
    """One row: when the sweep last ran."""

    at = models.DateTimeField()
    gaps = Plain(default=list)  # the timestamps around each recent outage, which may prove to be a leap
    ballast = models.BinaryField(default=b"")  # written after a failure, to see that there is room again
