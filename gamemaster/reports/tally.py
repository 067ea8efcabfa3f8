"""The columns that a ruleset adds to the standings, for the page and the API alike."""

from collections.abc import Mapping
from typing import Any

from gamemaster.games import store
from gamemaster.games.models import Game
from rules.core.document import Cell

Columns = Mapping[str, Mapping[str, Cell]]  # by title, and then by faction


def more_standings(game: Game, view: Any) -> Columns:
    """A position has no memory of battles, so those are counted from the reports that stand."""
    ruleset, words = game.ruleset, game.words
    more = ruleset.more_standings(view, words)
    if ruleset.matters is None or not ruleset.matters.tallied:
        return more
    by_turn = store.load_public_events_by_turn(
        game, game.phases.filter(superseded=False), ruleset.matters.tallied
    )
    return {**more, **ruleset.matters.tally([each for events in by_turn.values() for each in events], words)}
