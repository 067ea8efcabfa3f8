"""Building, ammunition, training, gifts and loans (D2.3, D3, D7.2)."""

from collections.abc import Callable, Iterator
from decimal import Decimal

from rules.core.entry import Amount
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.amounts import CENT, total
from rules.diplomacy3.model.orders import Borrow, Branch, Build, BuyAmmo, Kind, Lend, Pay, Repay, Train
from rules.diplomacy3.model.position import Offer
from rules.diplomacy3.orders.choices.questions import other_nations, pick, which_nation, which_place
from rules.diplomacy3.orders.choices.so_far import SoFar
from rules.diplomacy3.orders.choices.tree import Ask, Choice, Count, Node
from rules.diplomacy3.orders.planning.dealings import MAX_RATE, MAX_TERM

_LARGEST_LOAN = 1_000_000


def beginnings(so_far: SoFar) -> Iterator[Choice]:
    words, view, nations = so_far.words, so_far.view, other_nations(so_far)
    players = [nation for nation in nations if view.factions[nation].played]
    lenders = {loan.lender for loan in view.loans if loan.borrower == view.me}
    for token, label, then in (
        (
            "build",
            words("Build…"),
            Ask(words("Build what?"), (_build(so_far, kind) for kind in so_far.rules.kinds)),
        ),
        ("ammo", words("Buy ammunition…"), _ammunition(so_far)),
        ("train", words("Train…"), Ask(words("Training goes on until you change it."), _training(so_far))),
        ("pay", words("Give money…"), which_nation(so_far, nations, lambda nation: _gift(so_far, nation))),
        ("bid", words("Bid for a loan that is sought…"), Ask(words("Which loan?"), _bids(so_far))),
        ("lend", words("Lend…"), which_nation(so_far, players, lambda nation: _lend(so_far, nation))),
        ("borrow", words("Borrow…"), which_nation(so_far, players, lambda nation: _borrow(so_far, nation))),
        ("repay", words("Repay early…"), which_nation(so_far, lenders, lambda nation: Repay(nation=nation))),
    ):
        yield pick(token, label, then, group=words("Economy"))


def _build(so_far: SoFar, kind: Kind) -> Choice:
    words, unit = so_far.words, so_far.rules.units[kind]
    amount = Amount(1, int(so_far.budget // unit.price), 1, 1, unit.price)

    def how_many(place: str) -> Count:
        return Count(
            words("How many?"), amount, lambda count: Build(count=int(count), kind=kind, place=place)
        )

    sites = which_place(
        so_far, words("Where?"), filter(so_far.planner.homeland, so_far.view.provinces), how_many
    )
    hint = words.plural("{price:n} L, {n} turn", "{price:n} L, {n} turns", unit.build_turns, price=unit.price)
    return pick(kind, words("{kind:cause}", kind=kind), sites, hint=hint)


def _ammunition(so_far: SoFar) -> Count:
    need, most = (
        int(prices.ammunition(so_far.view.units_of(so_far.view.me), so_far.rules)),
        int(so_far.budget / so_far.rules.ammo_price),
    )
    prompt = so_far.words("How much? One battle of all your units uses {need:n}.", need=need)
    return Count(
        prompt,
        Amount(1, most, min(need or 1, most), 1, so_far.rules.ammo_price),
        lambda n: BuyAmmo(amount=int(n)),
    )


def _training(so_far: SoFar) -> Iterator[Choice]:
    words, units = so_far.words, so_far.view.units_of(so_far.view.me)
    for branch, group in ((Branch.LAND, words("Land forces")), (Branch.NAVAL, words("Naval forces"))):
        for level in range(4):
            label = words("Level {level}", level=level) if level else words("No training")
            hint = words("{price:n} L a turn", price=prices.training(units, branch, level, so_far.rules))
            yield pick(f"{branch}:{level}", label, Train(branch=branch, level=level), group=group, hint=hint)


def _sum(so_far: SoFar, most: Decimal, then: Callable[[Decimal], Node]) -> Count:
    return Count(so_far.words("How many lira?"), Amount(1, int(most), min(50, int(most))), then)


def _spare(so_far: SoFar) -> Decimal:
    """Gifts and loans come out of the opening treasury (D3.8)."""
    promised = total(order.amount for order in so_far.orders if isinstance(order, Pay | Lend))
    return min(so_far.budget, so_far.view.factions[so_far.view.me].treasury - promised)


def _gift(so_far: SoFar, nation: str) -> Count:
    return _sum(so_far, _spare(so_far), lambda amount: Pay(amount=amount, nation=nation))


def _lend(so_far: SoFar, nation: str) -> Count:
    return _sum(so_far, _spare(so_far), lambda amount: _terms(so_far, Lend, nation, amount))


def _borrow(so_far: SoFar, nation: str) -> Count:
    return _sum(so_far, Decimal(_LARGEST_LOAN), lambda amount: _terms(so_far, Borrow, nation, amount))


def _terms(so_far: SoFar, side: type[Lend] | type[Borrow], nation: str, amount: Decimal) -> Count:
    def term(rate: Decimal) -> Count:
        return Count(
            so_far.words("For how many turns? Both nations must send the same terms."),
            Amount(1, MAX_TERM, 4),
            lambda turns: side(amount=amount, nation=nation, rate=rate, turns=int(turns)),
        )

    return _rate(so_far, Decimal(MAX_RATE), term)


def _rate(so_far: SoFar, highest: Decimal, then: Callable[[Decimal], Node]) -> Count:
    return Count(
        so_far.words("At what interest, in percent a turn?"),
        Amount(0, highest, min(Decimal(5), highest), CENT),
        then,
    )


def _bids(so_far: SoFar) -> Iterator[Choice]:
    return (_bid(so_far, index, offer) for index, offer in enumerate(so_far.view.offers))


def _bid(so_far: SoFar, index: int, offer: Offer) -> Choice:
    words = so_far.words
    order = Lend(amount=offer.amount, nation=offer.borrower, rate=offer.rate, turns=offer.turns)
    label = words("{nation:faction}: {amount:n} L", nation=offer.borrower, amount=offer.amount)
    hint = words.plural(
        "{n} turn, up to {rate:n}%", "{n} turns, up to {rate:n}%", offer.turns, rate=offer.rate
    )
    return pick(str(index), label, _rate(so_far, offer.rate, lambda rate: order.but(rate=rate)), hint=hint)
