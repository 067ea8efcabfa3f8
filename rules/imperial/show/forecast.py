"""The odds of a move's battles, and what the end of the round would pay."""

from collections.abc import Iterator, Sequence

from rules.core import document as doc
from rules.core.dice import Dice
from rules.core.words import Words
from rules.imperial.model.orders import AnyOrder, Lay, Move
from rules.imperial.model.turn import Turn
from rules.imperial.model.view import View, turn_of
from rules.imperial.orders.actions import war
from rules.imperial.orders.check import is_legal
from rules.imperial.orders.hints import battle_hint
from rules.imperial.turn import accounts
from rules.imperial.turn.resolve import perform


def forecast(view: View, orders: Sequence[AnyOrder], words: Words) -> doc.Document:
    turn = turn_of(view)
    if view.winners or not view.turn or view.me not in view.seats:
        return ()
    for order in orders[:1]:
        if not isinstance(order, Lay) and is_legal(turn, view.me, order):
            if isinstance(order, Move) and (battles := tuple(_battles(turn, order, words))):
                return battles
            perform(turn, view.me, order, Dice("never rolled"))
    return tuple(_outlook(turn, view.me, words))


def _battles(turn: Turn, order: Move, words: Words) -> Iterator[doc.Paragraph]:
    nation = turn.stacks[order.marches[0].source].nation
    for target, sources in war.columns(turn, order.marches).items():
        if enemy := turn.foreign(target, nation):
            yield doc.Paragraph(
                f"{words.place(target)}, {battle_hint(turn, nation, sources.total(), enemy, words)}", "M2.4"
            )


def _outlook(turn: Turn, investor: str, words: Words) -> Iterator[doc.Block]:
    """As if nobody else acted before the books are next closed."""
    wealth, stakes = turn.money(investor), {card.nation for card in turn.portfolio(investor)}
    turn.round += turn.stage == "investing"
    accounts.close_books(turn)
    yield doc.Figures(((words("Wealth"), wealth), (words("After the next dividends"), turn.money(investor))))
    yield doc.Paragraph(words("That is if nobody else changes anything."), "M3.3", "muted")
    for nation in sorted(stakes):
        if not turn.controller(nation):
            yield doc.Paragraph(words("{nation:faction} would go bankrupt.", nation=nation), "M3.2", "bad")
