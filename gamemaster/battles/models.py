"""These rows name factions and no users: they pass to a substitute, and tell nobody who holds a seat."""

from datetime import datetime
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from gamemaster.games.models import Game, Phase
from gamemaster.games.models.fields import Plain, key


class OfMatter(models.Model):
    """By turn and not by phase, so that it outlives a correction, as the matter's acts do."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    turn = models.PositiveIntegerField()
    matter = key()
    number = models.PositiveIntegerField()  # in its matter
    faction = key()  # that sent it
    sent_at = models.DateTimeField(default=timezone.now)
    undone = models.BooleanField(default=False)  # by a rollback to before the battles

    class Meta:
        abstract = True
        ordering = ["pk"]

    @classmethod
    def of(cls, phase: Phase, matter_id: str) -> models.QuerySet[Self]:
        return cls._default_manager.filter(game=phase.game, turn=phase.turn, matter=matter_id)

    @classmethod
    def next_number(cls, phase: Phase, matter_id: str) -> int:
        return (cls.of(phase, matter_id).aggregate(last=models.Max("number"))["last"] or 0) + 1


class Appointment(OfMatter):
    """A time that was proposed for playing a matter."""

    CHOSEN_TIMES = ("at", "remind_at")  # see `games/leaps.py`

    at = models.DateTimeField()
    sides = Plain(default=list)  # the factions that must accept it
    accepted = Plain(default=list)
    agreed_at = models.DateTimeField(null=True)  # when the last of them did
    dropped_by = key(blank=True)  # the faction that declined or withdrew it
    remind_at = models.DateTimeField(null=True, db_index=True)  # none once that is done

    @property
    def awaited(self) -> list[str]:
        return [faction for faction in self.sides if faction not in self.accepted]

    def was_agreed_by(self, moment: datetime) -> bool:
        return self.agreed_at is not None and self.agreed_at <= moment


class Attachment(OfMatter):
    """A screenshot, encoded again, or a replay file as it came. The name that it came under is not kept."""

    act = key()  # the kind of act that carried it
    is_picture = models.BooleanField()
    suffix = models.CharField(max_length=10)
    size = models.PositiveIntegerField()
    data = models.BinaryField()

    def get_absolute_url(self) -> str:
        return reverse("play:matter_file", args=[self.game.code, self.turn, self.matter, self.number])
