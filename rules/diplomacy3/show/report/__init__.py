"""The turn as a newspaper: the biggest event, the battles, the tables, and every order with its verdict."""

from collections.abc import Sequence

from rules.core import incident_words
from rules.core.document import Article, Document, Heading
from rules.core.events import Event
from rules.core.words import Words
from rules.diplomacy3.model.view import View
from rules.diplomacy3.show.ledgers import debts_table, market
from rules.diplomacy3.show.report import battles, headlines, news, tables


def report(events: Sequence[Event], view: View, words: Words) -> Article:
    sections: list[tuple[str, Document]] = [
        (words("The end of the game"), news.ending(events, view, words)),
        (words("The fate of nations"), news.fates(events, words)),
        (words("Events"), incident_words.report(events, words)),
        (words("Battles"), battles.folds(events, words)),
        (words("Changes of owner"), tables.changes_of_owner(events, words)),
        (words("Retreats and surrenders"), news.setbacks(events, words)),
        (words("Diplomacy and credit"), news.dealings(events, words)),
        (words("Debts"), (debts_table(view.loans, words),) if view.loans else ()),
        (words("The loan market"), market(view.offers, words)),
        (words("The economy"), tables.economy(events, view, words)),
        (words("Standings"), tables.standings_table(view, words)),
        (words("For your eyes only"), tables.private_part(events, view, words)),
        (words("Orders"), tables.verdicts(events, view, words)),
    ]
    blocks = tuple(block for title, section in sections if section for block in (Heading(title), *section))
    return Article(headlines.headline(events, view, words), (*news.figures(events, words), *blocks))
