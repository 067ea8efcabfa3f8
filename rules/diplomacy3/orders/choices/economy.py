"""Building, ammunition, training, gifts and loans (D2.3, D3, D7.2)."""

from collections.abc import Callable, Iterator
from decimal import Decimal

from rules.core.entry import Amount
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.amounts import CENT, total
from rules.diplomacy3.model.orders import Borrow, Branch, Build, BuyAmmo, Kind, Lend, Pay, Repay, Train
from rules.diplomacy3.model.position import Offer
from rules.diplomacy3.model.units import AMMO_PRICE, UNITS
from rules.diplomacy3.orders.choices.questions import other_nations, pick, which_nation, which_place
from rules.diplomacy3.orders.choices.so_far import Desk
from rules.diplomacy3.orders.choices.tree import Ask, Choice, Count, Node
from rules.diplomacy3.orders.planning.dealings import MAX_RATE, MAX_TERM

_LARGEST_LOAN = 1_000_000


def beginnings(desk: Desk) -> Iterator[Choice]:
    words, view, nations = desk.words, desk.view, other_nations(desk)
    players = [nation for nation in nations if view.factions[nation].played]
    lenders = {loan.lender for loan in view.loans if loan.borrower == view.me}
    for token, label, then in (
        ("build", words("Build…"), Ask(words("Build what?"), (_build(desk, kind) for kind in Kind))),
        ("ammo", words("Buy ammunition…"), _ammunition(desk)),
        ("train", words("Train…"), Ask(words("Training goes on until you change it."), _training(desk))),
        ("pay", words("Give money…"), which_nation(desk, nations, lambda nation: _gift(desk, nation))),
        ("bid", words("Bid for a loan that is sought…"), Ask(words("Which loan?"), _bids(desk))),
        ("lend", words("Lend…"), which_nation(desk, players, lambda nation: _lend(desk, nation))),
        ("borrow", words("Borrow…"), which_nation(desk, players, lambda nation: _borrow(desk, nation))),
        ("repay", words("Repay early…"), which_nation(desk, lenders, lambda nation: Repay(nation=nation))),
    ):
        yield pick(token, label, then, group=words("Economy"))


def _build(desk: Desk, kind: Kind) -> Choice:
    words, unit = desk.words, UNITS[kind]
    amount = Amount(1, int(desk.budget // unit.price), 1, 1, unit.price)

    def how_many(place: str) -> Count:
        return Count(
            words("How many?"), amount, lambda count: Build(count=int(count), kind=kind, place=place)
        )

    sites = which_place(desk, words("Where?"), filter(desk.staff.homeland, desk.view.provinces), how_many)
    hint = words.plural("{price:n} L, {n} turn", "{price:n} L, {n} turns", unit.build_turns, price=unit.price)
    return pick(kind, words("{kind:cause}", kind=kind), sites, hint=hint)


def _ammunition(desk: Desk) -> Count:
    need, most = int(prices.ammunition(desk.view.units_of(desk.view.me))), int(desk.budget / AMMO_PRICE)
    prompt = desk.words("How much? One battle of all your units uses {need:n}.", need=need)
    return Count(
        prompt, Amount(1, most, min(need or 1, most), 1, AMMO_PRICE), lambda n: BuyAmmo(amount=int(n))
    )


def _training(desk: Desk) -> Iterator[Choice]:
    words, units = desk.words, desk.view.units_of(desk.view.me)
    for branch, group in ((Branch.LAND, words("Land forces")), (Branch.NAVAL, words("Naval forces"))):
        for level in range(4):
            label = words("Level {level}", level=level) if level else words("No training")
            hint = words("{price:n} L a turn", price=prices.training(units, branch, level))
            yield pick(f"{branch}:{level}", label, Train(branch=branch, level=level), group=group, hint=hint)


def _sum(desk: Desk, most: Decimal, then: Callable[[Decimal], Node]) -> Count:
    return Count(desk.words("How many lira?"), Amount(1, int(most), min(50, int(most))), then)


def _spare(desk: Desk) -> Decimal:
    """Gifts and loans come out of the opening treasury (D3.8)."""
    promised = total(order.amount for order in desk.orders if isinstance(order, Pay | Lend))
    return min(desk.budget, desk.view.factions[desk.view.me].treasury - promised)


def _gift(desk: Desk, nation: str) -> Count:
    return _sum(desk, _spare(desk), lambda amount: Pay(amount=amount, nation=nation))


def _lend(desk: Desk, nation: str) -> Count:
    return _sum(desk, _spare(desk), lambda amount: _terms(desk, Lend, nation, amount))


def _borrow(desk: Desk, nation: str) -> Count:
    return _sum(desk, Decimal(_LARGEST_LOAN), lambda amount: _terms(desk, Borrow, nation, amount))


def _terms(desk: Desk, side: type[Lend] | type[Borrow], nation: str, amount: Decimal) -> Count:
    def term(rate: Decimal) -> Count:
        return Count(
            desk.words("For how many turns? Both nations must send the same terms."),
            Amount(1, MAX_TERM, 4),
            lambda turns: side(amount=amount, nation=nation, rate=rate, turns=int(turns)),
        )

    return _rate(desk, Decimal(MAX_RATE), term)


def _rate(desk: Desk, highest: Decimal, then: Callable[[Decimal], Node]) -> Count:
    return Count(
        desk.words("At what interest, in percent a turn?"),
        Amount(0, highest, min(Decimal(5), highest), CENT),
        then,
    )


def _bids(desk: Desk) -> Iterator[Choice]:
    return (_bid(desk, index, offer) for index, offer in enumerate(desk.view.offers))


def _bid(desk: Desk, index: int, offer: Offer) -> Choice:
    words = desk.words
    order = Lend(amount=offer.amount, nation=offer.borrower, rate=offer.rate, turns=offer.turns)
    label = words("{nation:faction}: {amount:n} L", nation=offer.borrower, amount=offer.amount)
    hint = words.plural(
        "{n} turn, up to {rate:n}%", "{n} turns, up to {rate:n}%", offer.turns, rate=offer.rate
    )
    return pick(str(index), label, _rate(desk, offer.rate, lambda rate: order.but(rate=rate)), hint=hint)
