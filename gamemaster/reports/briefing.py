"""A faction's briefing after a report, in the active language."""

from django.utils.translation import gettext as _

from gamemaster.games import report_events, store
from gamemaster.games.models import Phase, Report
from gamemaster.reports import changes, keys, own_cache
from rules.core.document import Document, Paragraph
from rules.core.events import GUEST, Viewer
from rules.core.story.briefing import Briefing, failed_orders


def after(report: Report, faction: str, *, public: bool = False, now: Phase | None = None) -> Document:
    """If `public`, it is made from what a guest may know. `now` is the position of the threats."""
    viewer = GUEST if public else Viewer(faction)
    key = ("briefing", faction, keys.of_report(report), now and keys.of_phase(now))
    return own_cache.value(viewer, key, lambda: _written(report, faction, viewer, now or report.after))


def _written(report: Report, faction: str, viewer: Viewer, phase: Phase) -> Document:
    ruleset, words = report.game.ruleset, report.game.words
    if faction not in store.load_position(phase).factions:
        return ()
    events = report_events.load(report, viewer)
    if ruleset.briefing:
        return ruleset.briefing(events, store.load_view(phase, viewer), faction, words).document(words)
    failed = tuple(failed_orders(events, faction, ruleset.write, words))
    return Briefing(fortunes=_land(report, faction), failed=failed).document(words)


def _land(report: Report, faction: str) -> tuple[Paragraph, ...]:
    change = changes.between(report.phases.earliest("serial"), report.after).get(faction)
    if change is None:
        return ()
    words = report.game.words
    gained, lost = ({"places": words.join(map(words.place, places))} for places in change)
    return (
        *([Paragraph(_("Lost: %(places)s.") % lost, tone="bad")] if change.lost else []),
        *([Paragraph(_("Gained: %(places)s.") % gained, tone="good")] if change.gained else []),
    )
