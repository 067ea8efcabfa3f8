"""How many turns each player has missed since their seat last sent a sheet."""

from collections import Counter
from collections.abc import Iterable

from django.db.models import Exists, OuterRef

from gamemaster.games.models import Miss, Phase, Player, Sheet


def in_a_row(players: Iterable[Player]) -> Counter[int]:
    """By each one's id, in one query."""
    sent_since = Sheet.objects.filter(
        faction=OuterRef("player__faction"),
        phase__game=OuterRef("phase__game"),
        phase__serial__gte=OuterRef("phase__serial"),
        phase__superseded=False,
        phase__state=Phase.State.PUBLISHED,
    )
    missed = Miss.objects.filter(~Exists(sent_since), player__in=players, phase__superseded=False)
    return Counter(missed.values_list("player", flat=True))
