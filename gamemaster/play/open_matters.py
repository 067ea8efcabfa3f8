"""Keeps whom a phase's battles wait for, since working it out takes the whole position and every act."""

from collections.abc import Iterable

from gamemaster.games import acts, news
from gamemaster.games.models import Phase
from gamemaster.play.models import OpenMatters
from rules.core.phase import Act, Ending, Matter


def of(phase: Phase) -> OpenMatters:
    """It is worked out only until a worker has first looked at the phase."""
    kept: OpenMatters | None = getattr(phase, "open_matters", None)
    return kept or _summary(acts.pending(phase).matters)


def _summary(matters: Iterable[Matter]) -> OpenMatters:
    matters = list(matters)
    waiting_for = sorted({faction for matter in matters for faction in matter.waiting_for})
    return OpenMatters(waiting_for=waiting_for, disputed=any(matter.disputed for matter in matters))


@news.matters_waiting.listen
def keep(phase: Phase, matters: Iterable[Matter]) -> None:
    if phase.awaiting.ending is Ending.SETTLED:
        summary = _summary(matters)
        summary.phase_id = phase.pk
        summary.save()


@news.acted.listen
def keep_after_act(phase: Phase, _act: Act, _matter: Matter, matters: Iterable[Matter]) -> None:
    keep(phase, matters)
