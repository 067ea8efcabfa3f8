"""Money, strength and corps are exact to 0.01, and dividing them loses nothing."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal

ZERO = Decimal(0)
ONE = Decimal(1)
CENT = Decimal("0.01")


def cents(amount: Decimal) -> Decimal:
    return amount.quantize(CENT, ROUND_HALF_UP)


def total(amounts: Iterable[Decimal]) -> Decimal:
    return sum(amounts, ZERO)


def share(amount: Decimal, weights: Sequence[Decimal]) -> list[Decimal]:
    """In proportion to the weights. The odd hundredths go to those who were rounded down the most."""
    if len(weights) == 1:
        return [amount]
    whole = total(weights)
    exact = [amount * weight / whole for weight in weights]
    shares = [part.quantize(CENT, ROUND_DOWN) for part in exact]
    if odd := int((amount - total(shares)) / CENT):
        for index in sorted(range(len(shares)), key=lambda i: shares[i] - exact[i])[:odd]:
            shares[index] += CENT
    return shares


def evenly(amount: Decimal, parts: int) -> list[Decimal]:
    each, odd = divmod(int(amount / CENT), parts)
    return [(each + 1) * CENT] * odd + [each * CENT] * (parts - odd)
