"""A report's events, decoded once in a process for all who come to read it."""

from functools import lru_cache

from gamemaster.games import store
from gamemaster.games.models import Report
from rules.core.events import GM, Event, Viewer, known_to


def version(report: Report) -> tuple[object, ...]:
    """It changes as a report grows. Ids alone would not do: those of an aborted transaction are reused."""
    game, moment = report.game, report.published_at
    state = moment.timestamp() if moment else report.after.digest
    return game.code, game.ruleset.version, report.number, report.after_id, state


def load(report: Report, viewer: Viewer) -> tuple[Event, ...]:
    return known_to(viewer, _all(report, version(report)))


@lru_cache(maxsize=8)
def _all(report: Report, _version: tuple[object, ...]) -> tuple[Event, ...]:
    return store.load_events(report.game, report.phases.all(), GM)


def forget() -> None:
    _all.cache_clear()
