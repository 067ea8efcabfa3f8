"""A game's chain of phases, with what went into each and what came out."""

import msgspec
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.games.models.fields import Plain, key
from gamemaster.games.models.game import Game
from rules.core import phase as rules
from rules.core.board import Board

PHASE_FORMAT = 1


class Report(models.Model):
    """The events of one or more phases in a row. It keeps its address for good."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="reports")
    number = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    after = models.ForeignKey("Phase", models.PROTECT, related_name="+")  # the position that it ends in
    published_at = models.DateTimeField(null=True)  # none while a turn of several phases is under way
    superseded = models.BooleanField(default=False)  # by a rollback

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_report_a_number")]

    def get_absolute_url(self) -> str:
        return reverse("reports:report", args=[self.game.code, self.number])


class Phase(models.Model):
    """A position that waits for input. Its rows are in `position.py`, and only `store.py` touches them."""

    class State(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"  # waiting for a worker
        DRAFT = "draft"  # waiting for the GM's review
        PUBLISHED = "published"
        REPLACED = "replaced"  # by an amendment or a rollback, before it was resolved
        FINAL = "final"  # the game ended here

    CHOSEN_TIMES = ("deadline",)  # see `leaps.py`

    game = models.ForeignKey(Game, models.PROTECT, related_name="phases")
    serial = models.PositiveIntegerField()
    # The `serial` at which this position was opened for orders. Every form carries it, so a page of an
    # earlier turn is refused. A change of seats keeps it, so that a newcomer spoils nobody's open page.
    opening = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    state = models.CharField(max_length=9, choices=State, default=State.OPEN)
    superseded = models.BooleanField(default=False)  # by a rollback
    # How its position follows from the last one that stands: none by resolution, else as `amend` records.
    amendment = Plain(null=True)

    opened_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField()
    held = models.BooleanField(default=False)  # the rules have extended it, which they do once
    draft_until = models.DateTimeField(null=True)
    awaiting_plain = Plain()

    format_version = models.PositiveSmallIntegerField(default=PHASE_FORMAT)
    ruleset_version = models.PositiveSmallIntegerField()
    edition = models.PositiveSmallIntegerField(default=1)
    map_version = models.PositiveIntegerField(default=1)  # of the bundled map
    house_rules = Plain()
    rest = Plain()  # what of the position fits no row, such as decks
    digest = models.CharField(max_length=16)

    report = models.ForeignKey(Report, models.PROTECT, null=True, related_name="phases")
    commentary = models.TextField(blank=True)  # the GM's, in Markdown
    calls = Plain(default=list)  # each GM call that was asked, with its `answer`

    class Meta:
        ordering = ["serial"]
        constraints = [
            models.UniqueConstraint(fields=["game", "serial"], name="one_phase_a_serial"),
            models.UniqueConstraint(
                fields=["game"],
                condition=Q(state__in=["open", "closed", "draft"]),
                name="one_unpublished_phase",
            ),
        ]

    @property
    def awaiting(self) -> rules.Awaiting:
        return msgspec.convert(self.awaiting_plain, rules.Awaiting)

    @property
    def board(self) -> Board:
        return self.game.board if self.game.custom_map else self.game.ruleset.board_of(self.map_version)

    @property
    def name(self) -> str:
        return self.game.words.explain(self.awaiting.name)

    @property
    def is_open(self) -> bool:
        return self.state == Phase.State.OPEN

    def latest_sheets(self) -> dict[str, "Sheet"]:
        """Each faction's newest revision, in the order that their text last changed."""
        sheets = (
            self.sheets.filter(Sheet.is_newest()).select_related("entered_by").order_by("changed_at", "pk")
        )
        return {sheet.faction: sheet for sheet in sheets}

    def act_records(self) -> tuple[rules.Act, ...]:
        return rules.on_the_clock(
            rules.Act(a.kind, a.subject, a.at, a.faction or None, a.values) for a in self.acts.all()
        )


class Sheet(models.Model):
    """One revision of a faction's orders. Its text is never changed."""

    phase = models.ForeignKey(Phase, models.PROTECT, related_name="sheets")
    faction = key()
    revision = models.PositiveIntegerField()
    text = models.TextField(blank=True)
    reading = Plain(null=True)  # what its `Order` rows do not hold of how it was read; none in version 1
    ready = models.BooleanField(default=False)
    saved_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)  # pressing Ready is no change (L3.2)
    entered_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")  # none for a bot

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["phase", "faction", "revision"], name="one_sheet_a_revision")
        ]

    @staticmethod
    def is_newest(path: str = "") -> Q:
        """A filter for each phase's and faction's last revision; `path` leads to the sheet."""
        same = {name: models.OuterRef(path + name) for name in ("phase", "faction")}
        return ~Q(
            models.Exists(Sheet.objects.filter(**same, revision__gt=models.OuterRef(path + "revision")))
        )


class Order(models.Model):
    """An order as it was understood when its sheet was saved."""

    sheet = models.ForeignKey(Sheet, models.PROTECT, related_name="orders")
    line = models.PositiveIntegerField()
    verb = key()
    values = Plain()


class Act(models.Model):
    phase = models.ForeignKey(Phase, models.PROTECT, related_name="acts")
    kind = key()
    subject = models.CharField(max_length=200)
    faction = key(blank=True)  # blank for the GM, and for a timer
    values = Plain(default=dict)
    at = models.DateTimeField(default=timezone.now)
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]


class Event(models.Model):
    phase = models.ForeignKey(Phase, models.PROTECT, related_name="events")
    kind = key()
    clause = models.CharField(max_length=16)
    audience = Plain()
    values = Plain()
