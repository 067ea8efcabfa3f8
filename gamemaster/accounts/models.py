from datetime import UTC, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from allauth.account import signals
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.dispatch import receiver
from django.utils.translation import gettext as _


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def chosen_zone(name: str) -> tzinfo | None:
    """A chosen UTC is another object than the server's default, which stands for no choice."""
    if not name:
        return None
    return UTC if name == "UTC" else ZoneInfo(name)


class User(AbstractUser):
    language = models.CharField(max_length=8, default="en")  # of the last page they read, for mail
    time_zone = models.CharField(max_length=64, blank=True)  # blank: the game's own

    def __str__(self) -> str:
        return self.username if self.is_active else _("a former member")

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.email = self.email.lower()  # or allauth would not find it for a password reset
        super().save(*args, **kwargs)

    @property
    def gets_mail(self) -> bool:
        """About games."""
        entered = EnteredAddress.objects.filter(address__user=self, address__email__iexact=self.email)
        return self.is_active and bool(self.email) and not entered.filter(address__verified=False).exists()


class EnteredAddress(models.Model):
    """Typed in by its user, so it must be confirmed. One from the operator or an import need not be."""

    address = models.OneToOneField("account.EmailAddress", models.CASCADE, related_name="+")


@receiver(signals.user_signed_up)
def _signed_up(user: Any, **_rest: Any) -> None:
    for address in user.emailaddress_set.all():
        EnteredAddress.objects.get_or_create(address=address)


@receiver(signals.email_added)
def _address_added(email_address: Any, **_rest: Any) -> None:
    EnteredAddress.objects.get_or_create(address=email_address)
