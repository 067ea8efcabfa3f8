"""How much an account may keep in the workshop, and freeing it."""

from django.db import transaction
from django.db.models import QuerySet, Sum, TextField
from django.db.models.functions import Cast, Length
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games.models import Game
from gamemaster.limits import usual
from gamemaster.press.models import Piece
from gamemaster.uploads.models import Picture
from gamemaster.workshop.models import Scenario

MOST_SCENARIOS, MOST_MEGABYTES = 100, 100


def make_room(owner: User) -> None:
    """Before any work on a new scenario, so the last picture may go over the limit. It counts as a try."""
    pictures = Picture.objects.filter(pk__in=owner.scenarios.values("picture"))
    used = pictures.aggregate(used=Sum(Length("data"), default=0))["used"]
    if owner.scenarios.count() >= MOST_SCENARIOS or used >= MOST_MEGABYTES * 1024 * 1024:
        message = _(
            "Your workshop is full: it holds %(scenarios)s scenarios, or %(megabytes)s MB of pictures. "
            "Download one that you no longer work on, and delete it."
        )
        raise NotDone(message % {"scenarios": MOST_SCENARIOS, "megabytes": MOST_MEGABYTES})
    usual.MAPS.spend(owner)


@transaction.atomic
def discard(scenarios: QuerySet[Scenario]) -> None:
    """With their pictures, unless something else shows them."""
    digests = set(scenarios.filter(picture__isnull=False).values_list("picture", flat=True))
    scenarios.delete()
    for digest in digests:
        if _is_under_a_map(digest):
            continue
        picture = Picture.objects.filter(pk=digest)
        if Piece.objects.filter(picture=digest).exists():
            picture.update(guarded=True)  # only the report's readers need it now
        else:
            picture.delete()


def _is_under_a_map(digest: str) -> bool:
    games = Game.objects.alias(text=Cast("custom_map", TextField())).filter(text__contains=digest)
    return Scenario.objects.filter(picture=digest).exists() or games.exists()


def forget(user: User) -> None:
    discard(user.scenarios.all())
    user.column_matches.all().delete()
