"""The odds of a move's battles, and what the end of the round would pay."""

from collections.abc import Iterator, Sequence

from rules.core import document as doc
from rules.core.dice import Dice
from rules.core.turns import percent
from rules.core.words import Words
from rules.imperial.check import is_legal
from rules.imperial.odds import battle_odds
from rules.imperial.orders import AnyOrder, Lay, Move
from rules.imperial.resolve import perform
from rules.imperial.steps import accounts, war
from rules.imperial.table import Table
from rules.imperial.view import View, table_of


def odds_hint(attackers: int, defenders: int, words: Words) -> str:
    win, tie, _ = (percent(float(chance), words) for chance in battle_odds(attackers, defenders))
    return words(
        "{ours} against {theirs}: win {win}, tie {tie}", ours=attackers, theirs=defenders, win=win, tie=tie
    )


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
