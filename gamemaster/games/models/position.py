"""A phase's position as rows, written in bulk and never changed. They are its only copy."""

from django.db import models

from gamemaster.games.models.fields import Plain, amount, key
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
