"""The odds of a move's battles, and what the end of the round would pay."""

from collections.abc import Iterator, Sequence

from rules.core import document as doc
from rules.core.dice import Dice
from rules.core.words import Words
from rules.imperial.model.orders import AnyOrder, Lay, Move
from rules.imperial.model.turn import Table
from rules.imperial.model.view import View, table_of
from rules.imperial.orders.actions import war
from rules.imperial.orders.check import is_legal
from rules.imperial.orders.hints import odds_hint
from rules.imperial.turn import accounts
from rules.imperial.turn.resolve import perform


def forecast(view: View, orders: Sequence[AnyOrder], words: Words) -> doc.Document:
    table = table_of(view)
    if view.winners or not view.turn or view.me not in view.seats:
        return ()
    for order in orders[:1]:
        if not isinstance(order, Lay) and is_legal(table, view.me, order):
            if isinstance(order, Move) and (battles := tuple(_battles(table, order, words))):
                return battles
            perform(table, view.me, order, Dice("never rolled"))
    return tuple(_outlook(table, view.me, words))


def _battles(table: Table, order: Move, words: Words) -> Iterator[doc.Paragraph]:
    nation = table.stacks[order.marches[0].source].nation
    for target, sources in war.columns(table, order.marches).items():
        if enemy := table.foreign(target, nation):
            yield doc.Paragraph(
                f"{words.place(target)}, {odds_hint(sources.total(), enemy.size, words)}", "M2.4"
            )


def _outlook(table: Table, investor: str, words: Words) -> Iterator[doc.Block]:
    """As if nobody else acted before the books are next closed."""
    wealth, stakes = table.money(investor), {card.nation for card in table.portfolio(investor)}
    table.round += table.stage == "investing"
    accounts.close_books(table)
    yield doc.Figures(((words("Wealth"), wealth), (words("After the next dividends"), table.money(investor))))
    yield doc.Paragraph(words("That is if nobody else changes anything."), "M3.3", "muted")
    for nation in sorted(stakes):
        if not table.controller(nation):
            yield doc.Paragraph(words("{nation:faction} would go bankrupt.", nation=nation), "M3.2", "bad")
