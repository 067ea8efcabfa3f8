"""A rehearsed turn's money, from its events."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from rules.core.document import Document, Figures, Paragraph, Table
from rules.core.events import Event
from rules.core.incidents import Befell, Effect
from rules.core.words import N_, Words
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.events import Accounts, Defeated, Paid, Spent, Transaction
from rules.diplomacy3.show.forecast.rehearsal import Rehearsal
from rules.diplomacy3.show.report.tables import PURPOSES

_GIVEN = N_("Gifts and loans")
_PAID: dict[Transaction, str] = {
    "gift": _GIVEN,
    "loan": _GIVEN,
    "tribute": N_("Tribute"),
    "repayment": N_("Loan payments"),
}
_RECEIVED: dict[Transaction, str] = {**_PAID, "loan": N_("Borrowed")}


def budget(rehearsal: Rehearsal, table_id: str, words: Words) -> Document:
    view = rehearsal.view
    lines: dict[str, Decimal] = defaultdict(Decimal)
    for event in rehearsal.turn.events:
        for item, amount in _items(event, view.me):
            lines[item] += amount
    unpaid = total(
        Decimal(e.cause.values["price"]) for e in rehearsal.entries if e.cause.code == "cannot_pay"
    )
    figures = (
        (words("Treasury"), view.factions[view.me].treasury),
        (words("This sheet costs"), unpaid - total(lines[item] for item in (_GIVEN, *PURPOSES.values()))),
        (words("After this turn"), rehearsal.treasury),
    )
    rows = tuple((words(item), amount) for item, amount in lines.items() if amount)
    table = Table(table_id, (words("Item"), words("Lira")), rows)
    return Figures(figures), table, *_troubles(rehearsal, unpaid, words)


def _items(event: Event, nation: str) -> Iterator[tuple[str, Decimal]]:
    match event:
        case Paid() if event.payer == nation:
            yield _PAID[event.why], -event.amount
        case Paid() if event.payee == nation:
            yield _RECEIVED[event.why], event.amount
        case Spent() if event.nation == nation:
            yield from ((PURPOSES[purpose], -amount) for purpose, amount in event.items.items())
        case Accounts() if event.nation == nation:
            yield N_("Income"), event.income
            yield N_("Upkeep"), -event.upkeep
        case Befell(incident=incident) if incident.effect is not Effect.LOSSES and nation in event.changes:
            yield N_("Events"), event.changes[nation]
            if incident.effect is not Effect.MONEY and not incident.secret:
                yield N_("Income"), -event.changes[nation]  # which `Accounts` has counted in
        case Defeated() if event.nation == nation:
            yield N_("Lost with your last province"), -event.treasury


def _troubles(rehearsal: Rehearsal, unpaid: Decimal, words: Words) -> Iterator[Paragraph]:
    view = rehearsal.view
    if unpaid:
        text = words("Orders worth {sum:n} L will be refused unless money arrives.", sum=unpaid)
        yield Paragraph(text, "D3.8", "bad")
    if rehearsal.treasury < 0:
        text = words(
            "Upkeep will leave you in debt, which costs {morale:n} morale.",
            morale=view.house_rules.debt_morale,
        )
        yield Paragraph(text, "D3.8", "bad")
    if overdue := total(loan.overdue for loan in rehearsal.turn.loans if loan.borrower == view.me):
        yield Paragraph(words("{sum:n} L of your debts will be overdue.", sum=overdue), "D3.6", "bad")
