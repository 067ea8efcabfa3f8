"""The bot's dealings: passage, settling with the defeated, and lending and borrowing."""

from collections.abc import Iterator
from decimal import Decimal

from rules.diplomacy3.bot import odds
from rules.diplomacy3.bot.survey import Survey
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.orders import Accept, Allow, Annex, AnyOrder, Borrow, Forbid, Lend, Vassalize
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.planning.dealings import smallest_vassal, spoils, victor

# Bots cannot write to each other, so friends lend on fixed terms, by a rule that both can work out.
_ALLIED_LOAN = Decimal(50)
_ALLIED_RATE = Decimal(5)
_ALLIED_TERM = 4


def plea(view: View) -> list[AnyOrder]:
    holder = victor(view, view.me)
    return [Accept(nation=holder)] if holder else []


def dealings(survey: Survey) -> Iterator[AnyOrder]:
    view = survey.view
    yield from (Allow(nation=id_) for id_ in survey.opening)
    for id_ in () if survey.nation.suzerain else survey.nation.allows:
        if id_ not in survey.partners and survey.relations.closes(survey.me, id_):
            yield Forbid(nation=id_)
    yield from (_settlement(survey, id_) for id_ in view.factions if victor(view, id_) == survey.me)
    yield from _loans(survey)


def _settlement(survey: Survey, nation: str) -> AnyOrder:
    """The smallest vassal that the rules allow is worth the most points."""
    view = survey.view
    held, least = spoils(view, nation), smallest_vassal(view, nation)
    scored = nation in survey.nation.honours.vassals and not survey.rules.last_settlement_scores
    if len(held) < least or scored:
        return Annex(nation=nation)
    steps = view.board.steps_from(view.factions[nation].capital)
    kept = sorted(held, key=lambda place: steps.get(place, len(steps)))[least:]
    return Vassalize(nation=nation, keeping=tuple(kept))


def _loans(survey: Survey) -> Iterator[AnyOrder]:
    """It lends at most half of its money, and to an unplayed nation only if nobody is at its gates."""
    spare = survey.nation.treasury / 2
    if lender := _lender_to(survey, survey.me):
        yield Borrow(amount=_ALLIED_LOAN, nation=lender, rate=_ALLIED_RATE, turns=_ALLIED_TERM)
    for id_ in survey.nation.allows:
        if _lender_to(survey, id_) == survey.me and (spare := spare - _ALLIED_LOAN) >= 0:
            yield Lend(amount=_ALLIED_LOAN, nation=id_, rate=_ALLIED_RATE, turns=_ALLIED_TERM)
    for offer in survey.view.offers:
        land = survey.held[offer.borrower]
        safe = offer.borrower in survey.at_peace and not any(odds.menace(survey, place) for place in land)
        idle_money = survey.nation.treasury > 2 * survey.income
        if offer.amount <= spare and (safe or (idle_money and len(land) > offer.turns)):
            spare -= offer.amount
            rate = round(offer.rate * Decimal(1 - survey.chance("bid", offer.borrower) / 3), 1)
            yield Lend(
                amount=offer.amount, nation=offer.borrower, rate=min(rate, offer.rate), turns=offer.turns
            )


def _lender_to(survey: Survey, borrower: str) -> str | None:
    """The richest friend of a player who has no debts and less in hand than a turn's income."""
    view, players = survey.view, survey.relations.players
    nation = view.factions[borrower]
    needy = borrower in players and nation.treasury < prices.income(
        nation, survey.held[borrower], survey.rules
    )
    if not needy or any(loan.borrower == borrower for loan in view.loans):
        return None
    least = max(4 * _ALLIED_LOAN, 2 * nation.treasury)
    friends = [
        id_
        for id_ in players
        if borrower in view.factions[id_].allows and view.factions[id_].treasury >= least
    ]
    return max(friends, key=lambda id_: (view.factions[id_].treasury, id_), default=None)
