"""A faction's briefing after a report, in the active language."""

from django.utils.translation import gettext as _

from gamemaster.games import store
from gamemaster.games.models import Phase, Report
from gamemaster.reports import changes
from rules.core.document import Document, Paragraph
from rules.core.events import GUEST, Viewer
from rules.core.story.briefing import Briefing, failed_orders


def after(report: Report, faction: str, *, public: bool = False, now: Phase | None = None) -> Document:
    """If `public`, it is made from what a guest may know. `now` is the position of the threats."""
    game, viewer = report.game, GUEST if public else Viewer(faction)
    ruleset, words, phase = game.ruleset, game.words, now or report.after
    if faction not in store.load_position(phase).factions:
        return ()
    events = store.load_events(game, report.phases.all(), viewer)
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
