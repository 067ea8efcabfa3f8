"""What a turn means for one faction."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from rules.core import incident_words
from rules.core.document import Bullets, Document, Heading, Paragraph
from rules.core.events import Event, Fate, Verdict, of_kind
from rules.core.incidents import EVERYBODY, Befell, Looms
from rules.core.records import Record
from rules.core.words import Words

MOST_LINES = 5  # under one heading


class Briefing(Record, frozen=True, kw_only=True):
    """Each part has its weightiest line first."""

    fortunes: tuple[Paragraph, ...] = ()  # what it won and lost, and why
    failed: tuple[Paragraph, ...] = ()
    threats: tuple[Paragraph, ...] = ()
    due: tuple[Paragraph, ...] = ()

    def document(self, words: Words) -> Document:
        parts = (
            (words("Won and lost"), self.fortunes),
            (words("Orders that failed"), self.failed),
            (words("Threats"), self.threats),
            (words("Coming up"), self.due),
        )
        return tuple(
            block for title, lines in parts if lines for block in (Heading(title), _first_few(lines, words))
        )


def _first_few(lines: tuple[Paragraph, ...], words: Words) -> Bullets:
    if len(lines) <= MOST_LINES + 1:
        return Bullets(lines)
    rest = Paragraph(words("And {count} more.", count=len(lines) - MOST_LINES), tone="muted")
    return Bullets((*lines[:MOST_LINES], rest))


def failed_orders(
    events: Iterable[Event], faction: str, write: Callable[[Any, Words], str], words: Words
) -> Iterator[Paragraph]:
    """Those that were refused come first: they are the ones that a player can mend."""
    own = [
        each for each in of_kind(Verdict, events) if each.faction == faction and each.fate is not Fate.DONE
    ]
    for verdict in sorted(own, key=lambda each: each.fate is not Fate.REFUSED):
        order = write(verdict.order, words) if verdict.order else verdict.text.strip()
        why = words.explain(verdict.cause) if verdict.cause else ""
        yield Paragraph(" — ".join(filter(None, (order, why))), verdict.clause)


def befallen(events: Sequence[Event], faction: str, words: Words) -> Iterator[Paragraph]:
    """The GM's events that touched the faction, and the answers to its requests."""
    for event in of_kind(Befell, events):
        if event.incident.faction == faction or faction in event.changes:
            yield Paragraph(incident_words.told(event.incident, words), event.clause)


def looming(events: Sequence[Event], faction: str, words: Words) -> Iterator[Paragraph]:
    for event in of_kind(Looms, events):
        if event.incident.faction in (faction, EVERYBODY):
            yield Paragraph(incident_words.told(event.incident, words), event.clause)
