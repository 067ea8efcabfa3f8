"""What a short post says: a report cut down for a forum's reader, with the sections that the GM chose."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from gamemaster.games import log, store
from gamemaster.games.models import Game, Phase, Report
from gamemaster.games.times import spell_time
from gamemaster.reports import changes, charts
from gamemaster.reports.copies import Copy
from rules.core.document import Bullets, Document, Heading, Paragraph
from rules.core.events import GUEST
from rules.core.scene import Standing

SECTIONS = {
    "story": gettext_lazy("The story of the turn"),
    "map": gettext_lazy("The map"),
    "events": gettext_lazy("Events"),
    "battles": gettext_lazy("Battles"),
    "changes": gettext_lazy("Gains and losses"),
    "standings": gettext_lazy("Standings"),
    "proclamations": gettext_lazy("Proclamations"),
    "log": gettext_lazy("GM calls and the log"),
    "deadline": gettext_lazy("The next deadline"),
}
USUAL = tuple(name for name in SECTIONS if name != "log")
MOST_PLAYERS, MOST_PLACES = 20, 6


def chosen_sections(game: Game) -> Sequence[str]:
    return USUAL if game.post_sections is None else list(game.post_sections)


@dataclass(frozen=True)
class Summary:
    """All that goes under the map."""

    report: Report
    public: Copy
    sections: Sequence[str]

    def blocks(self, most: int) -> Document:
        """With at most that many lines in a list."""
        listed = (
            block for title, lines in self._lists if lines for block in (Heading(title), _first(lines, most))
        )
        return (*listed, *self._standings)

    @property
    def longest(self) -> int:
        return max((len(lines) for _title, lines in self._lists), default=0)

    @cached_property
    def _lists(self) -> list[tuple[str, list[str]]]:
        public = self.public
        makers: dict[str, Callable[[], Iterable[str]]] = {
            "events": lambda: public.story.events,
            "battles": lambda: public.story.battles,
            "changes": self._changes,
            "log": lambda: [
                *(call.text for call in public.calls if isinstance(call, Paragraph)),
                *map(log.sentence, public.log),
            ],
        }
        return [(str(SECTIONS[name]), list(make())) for name, make in makers.items() if name in self.sections]

    @cached_property
    def _first_phase(self) -> Phase:
        return self.report.phases.earliest("serial")

    def _changes(self) -> Iterator[str]:
        """An unplayed faction's losses are somebody's gains, and are told as those."""
        words, factions = self.report.game.words, store.load_position(self._first_phase).factions
        changed = changes.between(self._first_phase, self.report.after)
        unplayed = {id_ for id_, faction in factions.items() if not faction.played}
        for faction, change in sorted(
            changed.items(), key=lambda item: (item[0] in unplayed, len(item[1].lost) - len(item[1].gained))
        ):
            if change.gained or faction not in unplayed:
                parts = (
                    f"{sign} {_some([words.place(place) for place in places], MOST_PLACES)}"
                    for sign, places in zip("+−", change, strict=True)
                    if places
                )
                yield f"{words.faction(faction)}: {'; '.join(parts)}"

    @cached_property
    def _standings(self) -> Document:
        game, factions = self.report.game, store.load_position(self.report.after).factions
        if "standings" not in self.sections or not self.report.turn:
            return ()
        old, new = (
            game.ruleset.standings(store.load_view(p, GUEST)) for p in (self._first_phase, self.report.after)
        )
        players = [row for row in new if (seat := factions.get(row.faction)) and seat.played and seat.alive]
        titles = charts.titles(game)
        known = (name for name in titles if not any(name in row.hidden for row in players))
        if not players or (measure := next(known, None)) is None:
            return ()
        before = {row.faction: row for row in old if measure not in row.hidden}
        rows = [_standing(game, row, before.get(row.faction, row), measure) for row in players]
        title = f"{SECTIONS['standings']} ({str(titles[measure]).lower()})"
        return Heading(title), Paragraph(_some(rows, MOST_PLAYERS, " · "))


def _standing(game: Game, row: Standing, before: Standing, measure: str) -> str:
    words, figure = game.words, getattr(row, measure)
    text = f"{words.faction(row.faction)} {words.number(figure)}"
    change = figure - getattr(before, measure)
    return f"{text} ({'+' if change > 0 else '−'}{words.number(abs(change))})" if change else text


def _some(texts: list[str], most: int, between: str = ", ") -> str:
    if len(texts) <= most + 1:
        return between.join(texts)
    return _("%(some)s and %(count)s more") % {"some": between.join(texts[:most]), "count": len(texts) - most}


def _first(lines: list[str], most: int) -> Bullets:
    if len(lines) > most + 1:
        lines = [*lines[:most], _("And %(count)s more in the full report.") % {"count": len(lines) - most}]
    return Bullets(tuple(map(Paragraph, lines)))


def next_deadline(report: Report) -> str:
    """Only under the latest report, and in the game's own time zone."""
    game = report.game
    if not game.in_play or report != game.reports.filter(superseded=False).exclude(published_at=None).last():
        return ""
    if game.status == Game.Status.PAUSED:
        return _("The game is paused.")
    phase = game.current_phase()
    with timezone.override(None):
        values = {"phase": phase.name, "time": spell_time(phase.deadline, game)}
    return _("Next: “%(phase)s”, until %(time)s.") % values if phase.is_open else ""
