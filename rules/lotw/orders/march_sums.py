"""How much a march takes: what "all", "half", "the rest", "each" and "except 3000" come to."""

from fractions import Fraction

from rules.core.misread import misread
from rules.lotw.model import land
from rules.lotw.orders.context import ANYWHERE, Context
from rules.lotw.orders.drafts import Keep, March


def amounts(march: March, context: Context) -> dict[str, int]:
    """By origin, what goes from it to each target."""
    ways, marks = len(march.targets), march.marks
    moves = ways * len(march.origins)
    if (not march.has_sum() and "evenly" not in marks) or ("as_much" in marks and march.amount is None):
        raise misread("needs_amount", origins=list(march.origins), targets=list(march.targets))
    if march.amount is None:
        is_all = march.share in (None, 1)
        if ways > 1 and is_all and "evenly" not in marks:
            raise misread("form_move")
        return {
            origin: _whole(_share(march, origin, context) / (ways if is_all else 1))
            for origin in march.origins
        }
    if moves > 1 and marks.isdisjoint(("each", "evenly")):
        raise misread("ambiguous_each", amount=march.amount)
    amount = march.amount if moves == 1 or "each" in marks else _whole(Fraction(march.amount, moves))
    for origin in march.origins if march.share or "rest" in marks else ():  # «всё (10000)» says it twice
        if (right := _share(march, origin, context)) != amount * ways:
            raise misread("ambiguous_sum", place=origin, stated=march.amount, right=int(right))
    return dict.fromkeys(march.origins, amount)


def _share(march: March, origin: str, context: Context) -> Fraction:
    fresh, opening = context.fresh.get(origin, 0), context.ledger.opening.get(origin, 0)
    if "rest" in march.marks and context.doubted & {origin, ANYWHERE}:
        raise misread("rest_unknown", place=origin)
    if not march.share or march.share == 1:
        keep = context.kept.get(origin, 0) if march.keep is None else march.keep
        left = fresh - _kept(origin, keep, context)
        if left <= 0:
            raise misread("too_little_money", place=origin, fresh=max(fresh, 0))
        return Fraction(left)
    if "rest" in march.marks:
        return fresh * march.share
    # Two halves make the whole. After a sum has left, "half" may be of either figure.
    if opening - fresh != context.shared.get(origin, 0):
        raise misread("ambiguous_share", place=origin, opening=opening, fresh=fresh)
    context.shared[origin] = opening - fresh + int(opening * march.share) * len(march.targets)
    return opening * march.share


def _kept(place: str, keep: Keep, context: Context) -> int:
    if keep == "half":
        return context.ledger.opening.get(place, 0) // 2
    return (
        land.garrison(context.ledger.faction, context.ledger.world.house_rules)
        if keep == "garrison"
        else keep
    )


def check_left(place: str, keep: Keep, context: Context) -> None:
    """A line that moves more than it says it leaves contradicts itself."""
    left, stated = context.fresh.get(place, 0) + context.ledger.spent(place), _kept(place, keep, context)
    if 0 <= left < stated:
        raise misread("ambiguous_sum", place=place, stated=stated, right=left)


def _whole(amount: Fraction) -> int:
    if amount.denominator != 1:
        raise misread("not_whole", typed=f"{float(amount):.2f}")
    return int(amount)
