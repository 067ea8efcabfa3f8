"""One faction's own affairs, for the side panel."""

from collections.abc import Iterator

from rules.core import document as doc
from rules.core.words import Words
from rules.imperial.model.turn import Turn
from rules.imperial.model.view import View, turn_of
from rules.imperial.orders.write import card_name
from rules.imperial.show.ledgers import bonds, mention
from rules.imperial.turn import accounts
from rules.imperial.turn.rounds import score


def overview(view: View, party: str, words: Words) -> doc.Document:
    if party in view.seats:
        return (*_investor(view, party, words), *bonds(view, words))
    return tuple(_nation(turn_of(view), party, words))


def _investor(view: View, id_: str, words: Words) -> Iterator[doc.Block]:
    turn = turn_of(view)
    wealth, value = score(turn, id_)
    yield doc.Figures(
        (
            (words("Wealth"), wealth),
            (words("Value of bonds"), value),
            (words("Cards in hand"), view.parties[id_].cards),
        )
    )
    if hand := view.hands.get(id_):
        yield doc.Paragraph(
            words("Secret hand: {cards}.", cards=", ".join(card_name(c, words) for c in hand)), "M1.2"
        )
    if turn.rules.rotating_lead and turn.round and not turn.winners:
        yield doc.Paragraph(
            words("This round's order: {players:factions}.", players=turn.order_of_play()), "M2"
        )
    for nation in turn.controlled_by(id_):
        text = words(
            "Controls {nation:faction}, whose treasury holds {money:n}.",
            nation=nation,
            money=turn.money(nation),
        )
        yield doc.Paragraph(text, "M1.3")


def _nation(turn: Turn, id_: str, words: Words) -> Iterator[doc.Block]:
    yield doc.Figures(
        (
            (words("Controller"), mention(turn.controller(id_), words)),
            (words("Treasury"), turn.money(id_)),
            (words("Armies"), turn.strength(id_)),
            (words("Income a round"), accounts.net_income(turn, id_, accounts.regions_held(turn))),
        )
    )
    if rows := tuple(
        (words.mention_faction(investor), value) for investor, value in turn.stakes(id_).most_common()
    ):
        yield doc.Table("bondholders", (words("Investor"), words("Value of bonds")), rows)
