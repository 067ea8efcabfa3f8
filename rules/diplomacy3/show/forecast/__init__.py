"""What a sheet will cost and is likely to do. The engine plays it on what its nation may know."""

from collections.abc import Iterable, Sequence
from itertools import chain

from rules.core import incident_words
from rules.core.document import Bullets, Document, Fold, Heading, Paragraph
from rules.core.words import Words
from rules.diplomacy3.model.incidents import INCIDENTS
from rules.diplomacy3.model.orders import AnyOrder
from rules.diplomacy3.model.view import View
from rules.diplomacy3.show.forecast.attacks import attacks
from rules.diplomacy3.show.forecast.budget import budget
from rules.diplomacy3.show.forecast.dangers import dangers
from rules.diplomacy3.show.forecast.partners import consents
from rules.diplomacy3.show.forecast.rehearsal import Rehearsal, rehearse


def forecast(view: View, orders: Sequence[AnyOrder], words: Words) -> Document:
    return *incident_words.outlook(INCIDENTS, view, words), *_of_orders(view, orders, words)


def _of_orders(view: View, orders: Sequence[AnyOrder], words: Words) -> Document:
    if view.turn == 0 and view.house_rules.colonial_start:
        return (Paragraph(words("Deploying before turn 1 is free, in your homeland or colonies."), "D1.3"),)
    if view.turn == 0:
        return (Paragraph(words("Deploying before turn 1 is free, anywhere in your homeland."), "D1.3"),)
    if not view.factions[view.me].alive:
        return (Paragraph(words("A defeated nation can only accept its restoration."), "D9.1"),)
    alone = rehearse(view, orders, {})
    premise = Paragraph(words("If no other nation gives an order:"), tone="muted")
    outlook = _outlook(alone, words)
    return premise, *budget(alone, "budget", words), *chain(*outlook), *_if_agreed(alone, outlook, words)


def _if_agreed(alone: Rehearsal, told: Sequence[Document], words: Words) -> Document:
    """The budget again, and of the other sections those that consent changes."""
    if not (partners := consents(alone)):
        return ()
    agreed = rehearse(alone.view, alone.orders, partners)
    summary = words(
        "With the consent of {partners:factions}: {after:n} L after this turn",
        partners=sorted(partners),
        after=agreed.treasury,
    )
    changed = (section for section in _outlook(agreed, words) if section not in told)
    return (Fold(summary, (*budget(agreed, "budget-agreed", words), *chain(*changed))),)


def _outlook(rehearsal: Rehearsal, words: Words) -> Sequence[Document]:
    return (
        _section(words("Your attacks"), attacks(rehearsal, words)),
        _section(words("Warnings"), dangers(rehearsal, words)),
    )


def _section(title: str, items: Iterable[Paragraph]) -> Document:
    listed = tuple(items)
    return (Heading(title), Bullets(listed)) if listed else ()
