"""Which mail a user wants, and the signed link that turns one topic off without signing in."""

from django.core import signing
from django.db import transaction

from gamemaster.accounts.models import User
from gamemaster.notify.models import Preferences, Topic

SALT = "gamemaster.notify.unsubscribe"


def of(user: User) -> Preferences:
    return Preferences.objects.get_or_create(user=user)[0]


def choose(user: User, wanted: list[str]) -> None:
    muted = [topic for topic in Topic.values if topic not in wanted]
    Preferences.objects.filter(pk=of(user).pk).update(muted=muted)


@transaction.atomic
def mute(user: User, topics: list[str]) -> None:
    preferences = Preferences.objects.select_for_update().get(pk=of(user).pk)
    preferences.muted = sorted({*preferences.muted, *topics})
    preferences.save(update_fields=["muted"])


def unsubscribe_token(user: User, topic: Topic) -> str:
    return signing.Signer(salt=SALT, sep=".").sign(f"{user.pk}-{topic}")


def read_token(token: str) -> tuple[int, Topic]:
    """The user's id and the topic. Raises `BadSignature`."""
    user_id, topic = signing.Signer(salt=SALT, sep=".").unsign(token).split("-")
    return int(user_id), Topic(topic)
