from datetime import UTC, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from allauth.account import signals
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.dispatch import receiver
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

LONGEST_FORUM_NAME = 60


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def chosen_zone(name: str) -> tzinfo | None:
    """A chosen UTC is another object than the server's default, which stands for no choice."""
    if not name:
        return None
    return UTC if name == "UTC" else ZoneInfo(name)


class User(AbstractUser):
    """An account or, with a `forum_name`, somebody who holds one seat by its link and cannot sign in."""

    language = models.CharField(max_length=8, default="en")  # of the last page they read, for mail
    time_zone = models.CharField(max_length=64, blank=True)  # blank: the game's own
    forum_name = models.CharField(max_length=LONGEST_FORUM_NAME, blank=True, default="")
    # A link holder's confirmed address. In `email` it would bar a sign-up, and let a password be reset.
    seat_email = models.EmailField(blank=True, default="")

    def __str__(self) -> str:
        return (self.forum_name or self.username) if self.is_active else _("a former member")

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.email = self.email.lower()  # or allauth would not find it for a password reset
        super().save(*args, **kwargs)

    @property
    def has_account(self) -> bool:
        return not self.forum_name

    @property
    def mail_address(self) -> str:
        return self.email if self.has_account else self.seat_email

    @property
    def gets_mail(self) -> bool:
        """About games."""
        if not self.has_account:
            return self.is_active and bool(self.seat_email)
        entered = EnteredAddress.objects.filter(address__user=self, address__email__iexact=self.email)
        return self.is_active and bool(self.email) and not entered.filter(address__verified=False).exists()


def new_link_holder(forum_name: str) -> User:
    """Unsaved. Nobody can sign up under its user name, which has spaces."""
    user = User(username=f"link holder {get_random_string(16)}", forum_name=forum_name)
    user.set_unusable_password()
    return user


class SeatLink(models.Model):
    """The secret that opens a seat without an account."""

    user = models.OneToOneField(User, models.CASCADE, related_name="link")
    digest = models.CharField(max_length=64)  # SHA-256 of the secret
    secret = models.CharField(max_length=64, blank=True)  # for the GM to copy, until its first use
    first_opened_at = models.DateTimeField(null=True)
    last_opened_at = models.DateTimeField(null=True)  # in a browser that did not have it yet
    browsers = models.PositiveIntegerField(default=0)
    replaced_at = models.DateTimeField(null=True)
    unconfirmed_email = models.EmailField(blank=True)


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
