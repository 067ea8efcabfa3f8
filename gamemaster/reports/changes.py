"""Who gained and lost what in a report, for any game whose map has owners."""

from collections import defaultdict
from typing import NamedTuple

from gamemaster.games import store
from gamemaster.games.models import Phase
from rules.core.events import GUEST


class Change(NamedTuple):
    gained: list[str]
    lost: list[str]


def between(first: Phase, last: Phase) -> dict[str, Change]:
    """By faction, from one position to the other."""
    game = first.game
    old, new = (
        game.ruleset.scene(store.load_view(phase, GUEST), game.words).owners for phase in (first, last)
    )
    changes: dict[str, Change] = defaultdict(lambda: Change([], []))
    for place in {**old, **new}:
        if (loser := old.get(place)) != (gainer := new.get(place)):
            if gainer:
                changes[gainer].gained.append(place)
            if loser:
                changes[loser].lost.append(place)
    return dict(changes)
