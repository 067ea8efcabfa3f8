"""What may be ordered between nations (D2, D3.6, D3.7, D9). It all rests on public facts."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil

from rules.core.events import Fate
from rules.core.records import Refusal
from rules.diplomacy3.model import ground, prices
from rules.diplomacy3.model.amounts import ZERO
from rules.diplomacy3.model.forces import Entry
from rules.diplomacy3.model.ground import World
from rules.diplomacy3.model.orders import (
    Accept,
    Allow,
    Annex,
    Borrow,
    Cede,
    Forbid,
    Lend,
    Pay,
    Release,
    Repay,
    Restore,
    StateOrder,
    Vassalize,
)
from rules.diplomacy3.model.position import Offer
from rules.diplomacy3.model.view import View

Dealing = StateOrder | Pay | Lend | Borrow | Repay
Settlement = Annex | Vassalize | Restore
MAX_RATE = 1000
MAX_TERM = 1000
VASSAL_SHARE = Decimal("0.4")
INDEMNITY_TURNS = 3


def victor(world: World, nation: str) -> str | None:
    """Who may settle the fate of a defeated nation."""
    defeated = world.factions[nation]
    return None if defeated.alive or defeated.annexed else ground.owner(world, defeated.capital)


def spoils(world: World, nation: str) -> list[str]:
    """The provinces that a defeated nation started with and its victor holds."""
    holder = victor(world, nation)
    return [place for place, p in world.provinces.items() if p.founder == nation and p.owner == holder]


def smallest_vassal(world: World, nation: str) -> int:
    return ceil(world.factions[nation].size * VASSAL_SHARE)


def highest_indemnity(world: World, nation: str, provinces: Sequence[str]) -> Decimal:
    """That an unplayed nation accepts."""
    return INDEMNITY_TURNS * prices.income(world.factions[nation], provinces, world.house_rules)


def offer_for(offers: Sequence[Offer], bid: Lend) -> Offer | None:
    terms = bid.nation, bid.amount, bid.turns
    return next((o for o in offers if (o.borrower, o.amount, o.turns) == terms and bid.rate <= o.rate), None)


def check_dealings(view: View, entries: Sequence[Entry]) -> Decimal:
    """Refuses or doubts each, and returns the money left to spend if every loan is made."""
    said: set[object] = set()
    opening = view.factions[view.me].treasury
    given = lent = borrowed = ZERO
    for entry in entries:
        if isinstance(order := entry.order, Dealing) and not entry.refused:
            try:
                _check(view, entry, order)
                if isinstance(order, Pay | Lend):
                    _check_funds(entry, order.amount, opening - given, lent)
                if not said.isdisjoint(subjects := _subjects(order)):
                    raise Refusal("said_before")
            except Refusal as refusal:
                entry.end(Fate.REFUSED, refusal.cause)
                continue
            said.update(subjects)
            given += order.amount if isinstance(order, Pay) else 0
            lent += order.amount if isinstance(order, Lend) else 0
            borrowed += order.amount if isinstance(order, Borrow) else 0
    return opening - given - lent + borrowed


def _subjects(order: Dealing) -> list[object]:
    """What only one order of a sheet may decide."""
    match order:
        case Allow() | Forbid():
            return [("permission", order.nation)]
        case Restore():
            return [("fate", order.nation), *(("province", place) for place in order.provinces)]
        case Annex() | Vassalize() | Release():
            return [("fate", order.nation)]
        case Cede():
            return [("province", order.place)]
    return []


def _check_funds(entry: Entry, amount: Decimal, cash: Decimal, lent: Decimal) -> None:
    """D3.8"""
    if amount > cash:
        raise Refusal("beyond_treasury", price=str(amount), cash=str(cash))
    if amount > cash - lent:
        entry.doubt("lent_already")


def _check(view: View, entry: Entry, order: Dealing) -> None:
    if order.nation == view.me:
        raise Refusal("oneself")
    if order.nation not in view.factions:
        raise Refusal("not_in_game", nation=order.nation)
    if isinstance(order, Settlement):
        _check_settlement(view, entry, order)
    elif not view.factions[order.nation].alive:
        raise Refusal("nation_defeated", nation=order.nation)
    elif isinstance(order, Allow | Forbid):
        _check_permission(view, order)
    elif isinstance(order, Lend | Borrow):
        _check_loan(view, entry, order)
    elif isinstance(order, Cede):
        _check_cession(view, entry, order)
    elif isinstance(order, Release) and view.factions[order.nation].suzerain != view.me:
        raise Refusal("not_your_vassal", nation=order.nation)
    elif isinstance(order, Repay):
        if not any(loan.borrower == view.me and loan.lender == order.nation for loan in view.loans):
            raise Refusal("no_debt", nation=order.nation)
    elif (
        isinstance(order, Accept)
        and not view.factions[view.me].alive
        and victor(view, view.me) != order.nation
    ):
        raise Refusal("not_your_victor", nation=order.nation)


def _check_permission(view: View, order: Allow | Forbid) -> None:
    if suzerain := view.factions[view.me].suzerain:
        raise Refusal("suzerain_decides", nation=suzerain)
    if isinstance(order, Forbid) and ground.bound(view, view.me, order.nation):
        raise Refusal("feudal_peace", nation=order.nation)


def _check_loan(view: View, entry: Entry, order: Lend | Borrow) -> None:
    if order.rate > MAX_RATE or order.turns > MAX_TERM:
        raise Refusal("loan_limits", rate=MAX_RATE, turns=MAX_TERM)
    if isinstance(order, Lend) and offer_for(view.offers, order):
        return
    entry.doubt(
        "needs_match" if view.factions[order.nation].played else "unplayed_partner", nation=order.nation
    )


def _check_cession(view: View, entry: Entry, order: Cede) -> None:
    _check_disposable(view, order.place, order.nation)
    if view.factions[order.nation].played:
        entry.doubt("needs_acceptance", nation=order.nation)


def _check_disposable(view: View, place: str, receiver: str) -> None:
    if ground.owner(view, place) != view.me:
        raise Refusal("not_yours", place=place)
    if place == view.factions[view.me].capital:
        raise Refusal("own_capital")
    if ground.refuses(view, receiver, place):
        raise Refusal("land_unwanted", nation=receiver, place=place)


def _check_settlement(view: View, entry: Entry, order: Settlement) -> None:
    nation = view.factions[order.nation]
    if nation.alive or nation.annexed:
        raise Refusal("not_defeated" if nation.alive else "annexed_for_good", nation=order.nation)
    if victor(view, order.nation) != view.me:
        raise Refusal("not_the_victor", nation=order.nation, place=nation.capital)
    if isinstance(order, Vassalize):
        _check_vassal(view, order)
    elif isinstance(order, Restore):
        _check_restoration(view, entry, order)


def _check_vassal(view: View, order: Vassalize) -> None:
    held, capital = spoils(view, order.nation), view.factions[order.nation].capital
    for place in order.keeping:
        if place not in held:
            raise Refusal("not_spoils", place=place, nation=order.nation)
    if capital in order.keeping:
        raise Refusal("needs_capital", nation=order.nation, place=capital)
    if (left := len(held) - len(order.keeping)) < (least := smallest_vassal(view, order.nation)):
        raise Refusal("vassal_too_small", nation=order.nation, least=least, left=left)


def _check_restoration(view: View, entry: Entry, order: Restore) -> None:
    nation = view.factions[order.nation]
    for place in order.provinces:
        _check_disposable(view, place, order.nation)
    if nation.capital not in order.provinces:
        raise Refusal("needs_capital", nation=order.nation, place=nation.capital)
    if nation.played:
        entry.doubt("needs_acceptance", nation=order.nation)
    elif order.indemnity > (most := highest_indemnity(view, order.nation, order.provinces)):
        raise Refusal("indemnity_too_high", nation=order.nation, most=str(most))
