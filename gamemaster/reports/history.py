"""What changed over a whole game, as far as anyone may know it."""

from itertools import pairwise
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import QuerySet

from gamemaster.games import packs, store
from gamemaster.games.models import Game, Phase, Report
from rules.core.events import GM, GUEST, Viewer
from rules.core.scene import Standing

MOST_TURNS = 64  # a chart is too small to show more
MONTH = 30 * 24 * 60 * 60

Series = dict[int, tuple[Standing, ...]]  # by the turn that had just ended


class Tenure(NamedTuple):
    owner: str | None
    turn: int  # in which it began
    report: int | None  # none at the start, and for a correction or a change of seats


def standing_reports(game: Game) -> QuerySet[Report]:
    return game.reports.filter(superseded=False)


def first_phase(game: Game) -> Phase:
    """The one that the first report resolved, or the open one."""
    return game.phases.filter(superseded=False).exclude(state=Phase.State.REPLACED).earliest("serial")


def standings_at(phase: Phase, viewer: Viewer = GUEST) -> tuple[Standing, ...]:
    return phase.game.ruleset.standings(store.load_view(phase, viewer))


def series(game: Game) -> Series:
    """Measures that were secret are given for every turn once the latest shows them to all (W5.1)."""
    first = first_phase(game)
    ends = {max(first.turn - 1, 0): first.pk} | dict(standing_reports(game).values_list("turn", "after"))
    ends = {turn: ends[turn] for turn in thinned(list(ends))}
    public = _series(game, ends, GUEST)
    hidden = [any(row.hidden for row in rows) for rows in public.values()]
    return _series(game, ends, GM) if any(hidden) and not hidden[-1] else public


def _series(game: Game, ends: dict[int, int], viewer: Viewer) -> Series:
    """A position never changes, so each is loaded once: a new turn costs one load."""
    key = f"standings:{game.code}:{game.ruleset.version}:{'whole' if viewer.gm else 'public'}"
    known: dict[int, tuple[Standing, ...]] = cache.get(key, {})
    if missing := set(ends.values()) - set(known):
        known |= {phase.pk: standings_at(phase, viewer) for phase in game.phases.filter(pk__in=missing)}
        cache.set(key, {pk: known[pk] for pk in ends.values()}, MONTH)
    return {turn: known[pk] for turn, pk in ends.items()}


def thinned(turns: list[int]) -> list[int]:
    """Every second, fourth or eighth, so that a longer game keeps to turns that are cached, and the last."""
    past = turns[:-1]
    while len(past) > MOST_TURNS:
        past = past[::2]
    return past + turns[-1:]


def tenures(game: Game, place: str) -> list[Tenure]:
    phases = game.phases.filter(superseded=False)
    owners = packs.owners(game, phases, [place])
    held = [
        Tenure(owners[serial][place], turn, report)
        for serial, turn, report in phases.values_list("serial", "turn", "report__number")
        if place in owners.get(serial, ())
    ]
    changes = [
        before._replace(owner=after.owner) for before, after in pairwise(held) if before.owner != after.owner
    ]
    return [first._replace(report=None) for first in held[:1]] + changes
