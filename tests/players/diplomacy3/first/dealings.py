"""The bot's dealings: settling with the defeated, and lending and borrowing."""

from collections.abc import Iterator
from decimal import Decimal

from rules.diplomacy3.model import ground, prices
from rules.diplomacy3.model.orders import Accept, Annex, AnyOrder, Borrow, Lend, Vassalize
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.planning.dealings import smallest_vassal, spoils, victor
from tests.players.diplomacy3.first.survey import Survey

# Bots cannot write to each other, so allies lend on fixed terms, by a rule that both can work out.
_ALLIED_LOAN = Decimal(50)
_ALLIED_RATE = Decimal(5)
_ALLIED_TERM = 4


def plea(view: View) -> list[AnyOrder]:
    holder = victor(view, view.me)
    return [Accept(nation=holder)] if holder else []


def dealings(survey: Survey) -> Iterator[AnyOrder]:
    view = survey.view
    yield from (_settlement(survey, id_) for id_ in view.factions if victor(view, id_) == survey.me)
    if lender := _lender_to(survey, survey.me):
        yield Borrow(amount=_ALLIED_LOAN, nation=lender, rate=_ALLIED_RATE, turns=_ALLIED_TERM)
    for id_ in view.factions:
        if id_ != survey.me and ground.allows(view, survey.me, id_) and _lender_to(survey, id_) == survey.me:
            yield Lend(amount=_ALLIED_LOAN, nation=id_, rate=_ALLIED_RATE, turns=_ALLIED_TERM)
    for offer in view.offers:
        if 2 * offer.amount <= survey.nation.treasury and not any(
            map(survey.menace, survey.held[offer.borrower])
        ):
            rate = round(offer.rate * (1 - survey.chance("bid", offer.borrower) / 2), 1)
            yield Lend(amount=offer.amount, nation=offer.borrower, rate=rate, turns=offer.turns)


def _settlement(survey: Survey, nation: str) -> AnyOrder:
    """The smallest vassal that the rules allow is worth the most points, once."""
    view = survey.view
    held, least = spoils(view, nation), smallest_vassal(view, nation)
    if len(held) < least or nation in survey.nation.honours.vassals:
        return Annex(nation=nation)
    steps = view.board.steps_from(view.factions[nation].capital)
    return Vassalize(
        nation=nation, keeping=tuple(sorted(held, key=lambda p: steps.get(p, len(steps)))[least:])
    )


def _lender_to(survey: Survey, borrower: str) -> str | None:
    """The richest ally of a player who has no debts and less in hand than a turn's income."""
    view = survey.view
    nation = view.factions[borrower]
    needy = (
        nation.played
        and nation.alive
        and nation.treasury < prices.income(nation, survey.held[borrower], survey.rules)
    )
    if not needy or any(loan.borrower == borrower for loan in view.loans):
        return None
    allies = [
        id_
        for id_, ally in view.factions.items()
        if ally.played
        and ally.treasury >= max(4 * _ALLIED_LOAN, 2 * nation.treasury)
        and ground.allows(view, id_, borrower)
    ]
    return max(allies, key=lambda id_: (view.factions[id_].treasury, id_), default=None)
