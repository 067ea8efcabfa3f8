"""The public pages of debts and of relations (D2.2, D3.6, D3.7, D9)."""

from collections.abc import Sequence

from rules.core.document import Cell, Document, Heading, Paragraph, Table
from rules.core.words import N_, Words
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.orders import Lend
from rules.diplomacy3.model.position import Loan, Offer
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.planning.dealings import victor
from rules.diplomacy3.orders.write import write


def loans(view: View, words: Words) -> Document:
    debts = (
        debts_table(view.loans, words) if view.loans else Paragraph(words("Nobody owes anything."), "D3.6")
    )
    nobody = (Paragraph(words("No unplayed nation seeks a loan this turn."), "D3.7"),)
    return (
        Heading(words("Debts")),
        debts,
        Heading(words("The loan market")),
        *(market(view.offers, words) or nobody),
    )


def debts_table(loans: Sequence[Loan], words: Words) -> Table:
    """The most overdue first."""
    columns = (
        words("Borrower"),
        words("Lender"),
        words("Principal"),
        words("Interest a turn, %"),
        words("Due in turn"),
        words("Overdue"),
    )
    rows = tuple(
        (
            words.mention_faction(x.borrower),
            words.mention_faction(x.lender),
            x.principal,
            x.rate,
            x.due,
            x.overdue,
        )
        for x in sorted(loans, key=lambda loan: (-loan.overdue, loan.due))
    )
    return Table("debts", columns, rows)


def market(offers: Sequence[Offer], words: Words) -> Document:
    if not offers:
        return ()
    columns = (words("Borrower"), words("Amount"), words("Turns"), words("Highest rate, %"), words("A bid"))
    rows = tuple(
        (words.mention_faction(o.borrower), o.amount, o.turns, o.rate, _bid(o, words)) for o in offers
    )
    rule = words("Bid this amount and term at any rate up to the highest. The lowest rate wins.")
    return Paragraph(rule, "D3.7"), Table("loan-offers", columns, rows)


def _bid(offer: Offer, words: Words) -> str:
    return write(Lend(amount=offer.amount, nation=offer.borrower, rate=offer.rate, turns=offer.turns), words)


def relations(view: View, words: Words) -> Document:
    columns = (words("Nation"), words("Status"), words("Opens its ground to"))
    rows: list[tuple[Cell, ...]] = []
    for id_ in sorted(view.factions, key=words.faction):
        guests = [
            g
            for g, guest in view.factions.items()
            if g != id_ and guest.alive and ground.allows(view, id_, g)
        ]
        rows.append(
            (words.mention_faction(id_), _status(view, id_, words), words.join(map(words.faction, guests)))
        )
    return (Table("relations", columns, tuple(rows)),)


def _status(view: View, id_: str, words: Words) -> str:
    nation = view.factions[id_]
    if nation.annexed:
        return words("annexed")
    if holder := victor(view, id_):
        return words("defeated; {victor:faction} decides its fate", victor=holder)
    return (
        words("vassal of {suzerain:faction}", suzerain=nation.suzerain)
        if nation.suzerain
        else words("independent")
    )


LEDGERS = {"loans": (N_("Loans"), loans), "relations": (N_("Relations"), relations)}
