"""A phase's position as rows, written in bulk and never changed. They are its only copy, until packed."""

from django.db import models

from gamemaster.games.models.fields import Plain, amount, key
from gamemaster.games.models.game import Game
from gamemaster.games.models.phase import Phase


class Faction(models.Model):
    phase = models.ForeignKey(Phase, models.PROTECT, related_name="factions")
    name = key()
    played = models.BooleanField()
    alive = models.BooleanField()
    treasury = amount()
    rest = Plain()


class Province(models.Model):
    phase = models.ForeignKey(Phase, models.PROTECT, related_name="provinces")
    name = key()
    owner = key(null=True)
    rest = Plain()


class Army(models.Model):
    phase = models.ForeignKey(Phase, models.PROTECT, related_name="armies")
    owner = key()
    place = key()
    kind = key()
    strength = amount()
    rest = Plain()


class Loan(models.Model):
    phase = models.ForeignKey(Phase, models.PROTECT, related_name="loans")
    lender = key()
    borrower = key()
    principal = amount()
    rate = amount()
    rest = Plain()


class Pack(models.Model):
    """What were the position and event rows of some past phases. `packs.py` writes and reads it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="packs", db_index=False)
    first = models.PositiveIntegerField()  # serials
    last = models.PositiveIntegerField()
    owners = models.BinaryField()  # apart, since a province's history reads every pack
    rows = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "first"], name="one_pack_a_phase")]
