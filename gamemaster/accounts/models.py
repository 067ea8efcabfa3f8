from functools import cache
from zoneinfo import available_timezones

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext as _


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


class User(AbstractUser):
    language = models.CharField(max_length=8, default="en")  # of the last page they read, for mail
    time_zone = models.CharField(max_length=64, blank=True)  # blank: the game's own

    def __str__(self) -> str:
        return self.username if self.is_active else _("a former member")
