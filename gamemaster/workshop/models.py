"""A scenario, and the steps by which it came to be as it is."""

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.games.models.fields import Plain, key
from gamemaster.games.models.game import new_code
from rules import registry
from rules.core.board import MapFile
from rules.core.ruleset import AnyRuleset


class Scenario(models.Model):
    """Change one only through `changes.save`, which keeps its revision and its undo history."""

    code = models.CharField(max_length=12, unique=True, default=new_code)
    owner = models.ForeignKey(User, models.CASCADE, related_name="scenarios")
    title = models.CharField(max_length=100)
    ruleset_id = key()
    map = Plain()  # a `MapFile`, which may have faults
    position = Plain(default=dict)  # `edits`: the cells that its author has set
    house_rules = Plain(default=dict)  # those that are not the usual
    about = Plain(default=dict)  # a `games.scenarios.About`, without its title
    picture = models.ForeignKey(
        "uploads.Picture", models.PROTECT, null=True, blank=True, related_name="+"
    )  # that the map was made from
    revision = models.PositiveIntegerField(default=1)
    changed_at = models.DateTimeField(default=timezone.now)

    def get_absolute_url(self) -> str:
        return reverse("workshop:map", args=[self.code])

    @property
    def ruleset(self) -> AnyRuleset:
        return registry.get(self.ruleset_id)

    @property
    def draft(self) -> MapFile:
        return msgspec.convert(self.map, MapFile)


class Step(models.Model):
    """One change to a scenario."""

    scenario = models.ForeignKey(Scenario, models.CASCADE, related_name="steps")
    label = models.CharField(max_length=200)  # what was done, in the language of whoever did it
    patch = Plain()  # that takes the change back or, once `undone`, makes it again
    undone = models.BooleanField(default=False)


class ColumnMatches(models.Model):
    """What the headings in a user's spreadsheets of one game have meant."""

    user = models.ForeignKey(User, models.CASCADE, related_name="column_matches")
    ruleset_id = key()
    meanings = Plain(default=dict)  # a column's id, or blank to skip it, by the heading's `names.key`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "ruleset_id"], name="one_matching_for_a_game")]


class Published(models.Model):
    """A scenario in the library, as it was when it was last published."""

    scenario = models.OneToOneField(Scenario, models.CASCADE, related_name="+")
    key = models.CharField(max_length=12, unique=True, default=new_code)
    file = Plain()  # a `ScenarioFile`
    about = Plain()  # this and the next two are from the file, so that a list need load no map
    seats = models.PositiveSmallIntegerField()
    provinces = models.PositiveSmallIntegerField()
    published_at = models.DateTimeField(default=timezone.now)


class Trial(models.Model):
    """Games that bots play on a scenario, and how far they have come."""

    class State(models.TextChoices):
        PLAYING = "playing"
        DONE = "done"
        FAILED = "failed"

    scenario = models.OneToOneField(Scenario, models.CASCADE, related_name="+")
    file = Plain()  # a `ScenarioFile`, as it was when the trial began
    state = models.CharField(max_length=8, choices=State, default=State.PLAYING, db_index=True)
    results = Plain(default=list)  # of the games that are over
    position = Plain(null=True)  # this and the next are of the game in play
    turns = models.PositiveSmallIntegerField(default=0)
    stretches = models.PositiveIntegerField(default=0)  # so that of two workers who play one, only one saves
    played_at = models.DateTimeField(default=timezone.now)
