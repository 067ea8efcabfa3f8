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
    position = Plain(default=dict)  # the keys of a case that describe its start
    house_rules = Plain(default=dict)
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
