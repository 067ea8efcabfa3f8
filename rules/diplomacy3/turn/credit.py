"""Gifts, loans and the loan market (D2.3, D3.6, D3.7)."""

from collections import defaultdict
from decimal import Decimal
from itertools import groupby

from rules.core.events import PUBLIC, Fate
from rules.core.records import cause
from rules.diplomacy3.model import ground, prices
from rules.diplomacy3.model.amounts import ZERO, share, total
from rules.diplomacy3.model.events import LoanMade, LoansSought
from rules.diplomacy3.model.forces import Entry
from rules.diplomacy3.model.orders import Borrow, Lend, LoanTerms, Pay, Repay
from rules.diplomacy3.model.position import Loan, Offer
from rules.diplomacy3.model.prices import fall_due
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.orders.planning.dealings import offer_for

Bid = tuple[Entry, Lend]
Requests = dict[tuple[str, Borrow], list[Entry]]  # by borrower and terms
MOST_OFFERS = 3


def give_and_lend(turn: Turn) -> None:
    requests: Requests = defaultdict(list)
    for entry, borrow in turn.ordered(Borrow):
        entry.end(Fate.FAILED, cause("no_match", nation=borrow.nation))
        requests[entry.nation, borrow].append(entry)
    bids: dict[Offer, list[Bid]] = defaultdict(list)
    for giver in sorted({entry.nation for kind in (Pay, Lend) for entry, _ in turn.ordered(kind)}):
        _draw_on_treasury(turn, giver, requests, bids)
    for offer, rivals in bids.items():
        _auction(turn, offer, rivals)
    for entry, repay in turn.ordered(Repay):
        parties = entry.nation, repay.nation
        turn.loans = [
            x.but(due=min(x.due, turn.turn)) if (x.borrower, x.lender) == parties else x for x in turn.loans
        ]


def _draw_on_treasury(turn: Turn, giver: str, requests: Requests, bids: dict[Offer, list[Bid]]) -> None:
    """In the order of the sheet, from the opening treasury (D3.8). A bid holds its money until it is lost."""
    cash = turn.before.factions[giver].treasury
    for entry in turn.entries[giver]:
        if not isinstance(order := entry.order, Pay | Lend):
            continue
        asking = requests[order.nation, _mirror(order, giver)] if isinstance(order, Lend) else []
        offer = offer_for(turn.before.offers, order) if isinstance(order, Lend) else None
        if isinstance(order, Lend) and not (asking or offer):
            entry.end(Fate.FAILED, cause("no_match", nation=order.nation))
        elif order.amount > cash:
            entry.end(Fate.REFUSED, cause("cannot_pay", price=str(order.amount), cash=str(cash)))
            for request in asking:
                request.end(Fate.FAILED, cause("lender_cannot_pay", nation=giver))
        else:
            cash -= order.amount
            if isinstance(order, Pay):
                turn.pay(giver, order.nation, order.amount, "gift")
            elif asking:
                asking.pop(0).end(Fate.DONE)
                _lend(turn, giver, order)
            elif offer:
                bids[offer].append((entry, order))


def _mirror(order: Lend, lender: str) -> Borrow:
    return Borrow(amount=order.amount, nation=lender, rate=order.rate, turns=order.turns)


def _auction(turn: Turn, offer: Offer, bids: list[Bid]) -> None:
    lowest = min(order.rate for _, order in bids)
    equals = {entry.nation: (entry, order) for entry, order in reversed(bids) if order.rate == lowest}
    tied = tuple(sorted(equals)) if len(equals) > 1 else ()
    lender = tied[turn.dice.roll(len(tied), turn.turn, "loan", offer.borrower) - 1] if tied else min(equals)
    winner, terms = equals[lender]
    _lend(turn, lender, terms, tied)
    for entry, _ in bids:
        if entry is not winner:
            entry.end(Fate.FAILED, cause("outbid", nation=lender, rate=str(lowest)))


def new_loan(lender: str, borrower: str, terms: LoanTerms, turn: int) -> Loan:
    due = turn + terms.turns - 1
    return Loan(lender=lender, borrower=borrower, principal=terms.amount, rate=terms.rate, made=turn, due=due)


def _lend(turn: Turn, lender: str, terms: Lend, drawn_among: tuple[str, ...] = ()) -> None:
    turn.pay(lender, terms.nation, terms.amount, "loan")
    turn.loans.append(new_loan(lender, terms.nation, terms, turn.turn))
    turn.events.append(
        LoanMade(
            clause="D3.6",
            audience=PUBLIC,
            lender=lender,
            borrower=terms.nation,
            amount=terms.amount,
            rate=terms.rate,
            turns=terms.turns,
            drawn_among=drawn_among,
        )
    )


def serve_loans(turn: Turn) -> None:
    """The oldest first and equals pro rata, out of what each borrower had before this step."""
    cash = {nation: max(treasury, ZERO) for nation, treasury in turn.treasury.items()}
    loans = sorted(
        (fall_due(loan, turn.turn) for loan in turn.loans), key=lambda x: (x.borrower, x.made, x.lender)
    )
    turn.loans = []
    for (borrower, _), group in groupby(loans, key=lambda loan: (loan.borrower, loan.made)):
        equals = list(group)
        dues = [loan.overdue for loan in equals]
        paid = min(cash[borrower], total(dues))
        cash[borrower] -= paid
        for loan, amount in zip(equals, share(paid, dues) if paid else [ZERO] * len(dues), strict=True):
            if amount:
                turn.pay(borrower, loan.lender, amount, "repayment")
            if loan.owed > amount:
                turn.loans.append(loan.but(overdue=loan.overdue - amount))


def seek_loans(turn: Turn) -> None:
    """Unplayed nations without debts ask for up to two turns' income, once every interval."""
    interval = turn.house_rules.loan_interval
    if not interval or (turn.turn + 1) % interval:
        return
    indebted = {loan.borrower for loan in turn.loans}
    able = [id_ for id_, n in turn.factions.items() if n.alive and not n.played and id_ not in indebted]
    held = ground.holdings(turn)
    seekers = sorted(turn.dice.shuffle(able, turn.turn, "offers")[:MOST_OFFERS])
    turn.offers = tuple(
        _offer(turn, id_, prices.income(turn.factions[id_], held[id_], turn.house_rules)) for id_ in seekers
    )
    if turn.offers:
        turn.events.append(LoansSought(clause="D3.7", audience=PUBLIC, offers=turn.offers))


def _offer(turn: Turn, nation: str, income: Decimal) -> Offer:
    def draw(what: str, low: int, high: int) -> int:
        return turn.dice.pick(range(low, high + 1), turn.turn, "offer", nation, what)

    return Offer(nation, income * draw("amount", 1, 4) / 2, draw("term", 3, 6), Decimal(draw("rate", 4, 10)))
