"""Of requests with one key, the first to insert its row is carried out, and the rest get its answer.

Each step is a transaction of its own, so no lock is held while a view runs or a request waits.
"""

from datetime import timedelta
from time import monotonic, sleep

from django.db.models import Q
from django.utils import timezone

from gamemaster.once.models import Receipt

KEPT_FOR = timedelta(days=1)
ABANDONED_AFTER = timedelta(minutes=5)  # without an answer: its process has died
SECONDS_TO_WAIT = 20.0
SECONDS_BETWEEN_LOOKS = 0.05


class Unfinished(Exception):
    """The first request with this key has no answer yet."""


def claim(key: str, kept_for: timedelta = KEPT_FOR) -> Receipt:
    """With the first request's answer; or with none, and then the caller must `settle` or `release` it."""
    lapsed = Q(key=key, at__lt=timezone.now() - kept_for, answer__isnull=False)
    Receipt.objects.filter(_old() | lapsed).delete()
    until = monotonic() + SECONDS_TO_WAIT
    while monotonic() < until:
        receipt, first = Receipt.objects.get_or_create(key=key)
        if first or receipt.answer is not None:
            return receipt
        sleep(SECONDS_BETWEEN_LOOKS)
    raise Unfinished


def settle(key: str, answer: bytes) -> None:
    Receipt.objects.filter(key=key).update(answer=answer, at=timezone.now())


def release(key: str) -> None:
    """Nothing was changed, so the same request may be tried again."""
    Receipt.objects.filter(key=key).delete()


def is_taken(key: str) -> bool:
    return Receipt.objects.filter(key=key).exclude(_old()).exists()


def _old() -> Q:
    now = timezone.now()
    return Q(at__lt=now - KEPT_FOR) | Q(at__lt=now - ABANDONED_AFTER, answer=None)
