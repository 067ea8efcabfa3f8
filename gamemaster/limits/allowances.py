"""Counting use against a limit. A whole allowance may be used at once, and it grows back evenly."""

import ipaddress
import math
from dataclasses import dataclass
from datetime import timedelta

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.db.models import F, Model
from django.db.models.functions import Greatest
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from gamemaster.errors import NotDone
from gamemaster.limits import rates
from gamemaster.limits.models import Allowance

_SECOND = 10**6
_KEPT_FOR = 7 * 24 * 60 * 60 * _SECOND  # once it is whole, so that a weekly player's use costs one query


class TooMuch(NotDone):
    def __init__(self, reason: str, wait: timedelta) -> None:
        self.seconds = max(1, math.ceil(wait.total_seconds()))
        minutes = math.ceil(self.seconds / 60)
        advice = ngettext("Try again in %(n)s minute.", "Try again in %(n)s minutes.", minutes)
        super().__init__(f"{reason} {advice % {'n': minutes}}")


@dataclass(frozen=True)
class Limit:
    """`who` is a user, a game or any other row, or else text such as `address_of` gives."""

    name: str  # the operator sets LIMIT_<NAME>
    usual: str  # such as "30/hour"
    reason: StrOrPromise

    @property
    def rate(self) -> rates.Rate:
        chosen: dict[str, rates.Rate] = settings.LIMITS
        return chosen.get(self.name) or rates.parse(self.usual)

    def spend(self, who: Model | str, amount: int = 1) -> None:
        """Raises `TooMuch`. In a transaction, it is given back if the work is undone."""
        if wait := self.try_to_spend(who, amount):
            raise TooMuch(str(self.reason), wait)

    def try_to_spend(self, who: Model | str, amount: int = 1) -> timedelta:
        """No time at all if it was spent, or else how long to wait."""
        key, now, period = self._key(who), _now(), self.rate.seconds * _SECOND
        cost = min(period, period * amount // self.rate.most)
        latest = now + period - cost
        row = Allowance.objects.filter(key=key)
        while not row.filter(whole_at__lte=latest).update(whole_at=Greatest(F("whole_at"), now) + cost):
            whole_at = Allowance.objects.get_or_create(key=key, defaults={"whole_at": now})[0].whole_at
            if whole_at > now + 2 * period:  # the clock was ahead, and has come back
                row.update(whole_at=now)
            elif whole_at > latest:
                return timedelta(microseconds=whole_at - latest)
        return timedelta()

    def _key(self, who: Model | str) -> str:
        if isinstance(who, Model):
            return f"{self.name} {who._meta.model_name} {who.pk}"
        return f"{self.name} {salted_hmac('limits', who, algorithm='sha256').hexdigest()[:32]}"


def address_of(request: HttpRequest) -> str:
    """For counting a guest's use. One IPv6 customer has a whole /64."""
    address = ipaddress.ip_address(get_adapter().get_client_ip(request))
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def forget_unused() -> None:
    unused = Allowance.objects.filter(whole_at__lt=_now() - _KEPT_FOR)
    if unused.exists():  # a read does not wait for SQLite's write lock
        unused.delete()


def _now() -> int:
    return round(timezone.now().timestamp() * _SECOND)
