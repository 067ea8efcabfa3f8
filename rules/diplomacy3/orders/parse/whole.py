"""What the lines of a sheet do to one another: troops that stay, and orders for "the rest"."""

from collections.abc import Iterable, Mapping, Sequence

from rules.core.misread import unread
from rules.core.orders import Line
from rules.core.records import cause
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.orders import AnyOrder
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.orders.parse.prose import Passage
from rules.diplomacy3.orders.parse.situation import Situation
from rules.diplomacy3.orders.parse.staying import Post, Stay, posts, without


def narrowed(passage: Passage, situation: Situation) -> Sequence[AnyOrder]:
    """The orders of one line, were it the whole sheet."""
    line: Line[AnyOrder] = Line(0, "", tuple(passage.orders))
    (line,) = settled([line], {0: passage.stays}, {}, passage.rest, situation)
    return line.orders


def settled(
    lines: Sequence[Line[AnyOrder]],
    stays: Mapping[int, Sequence[Stay]],
    unread_stays: Mapping[int, Sequence[Stay]],
    rest: Sequence[AnyOrder],
    situation: Situation,
) -> list[Line[AnyOrder]]:
    """The stays are by line number. `unread_stays` are what refused lines may have said."""
    named = (order for line in lines for order in line.orders if not _among(order, rest))
    taken = {post for order in named for post in posts(order, situation)} if rest else set()
    result = []
    for line in lines:
        orders: list[AnyOrder] = []
        problems = list(line.problems)
        for order in line.orders:
            is_rest = _among(order, rest)
            left = without(order, taken.__contains__, situation) if is_rest else [order]
            left, fault = _without_stays(left, stays, situation)
            if fault and not is_rest:
                problems.append(unread(cause("stays_and_goes", line=fault), "D11"))
            elif fault := _may_be_held(left, unread_stays, situation):
                problems.append(unread(cause("exception_unread", line=fault), "D11"))
            else:
                orders += left
                taken.update(post for each in left if is_rest for post in posts(each, situation))
        once = tuple(problem for index, problem in enumerate(problems) if problem not in problems[:index])
        result.append(line.but(orders=tuple(orders), problems=once))
    return result


def _among(order: AnyOrder, orders: Iterable[AnyOrder]) -> bool:
    return any(order is other for other in orders)


def _without_stays(
    orders: list[AnyOrder], stays: Mapping[int, Sequence[Stay]], situation: Situation
) -> tuple[list[AnyOrder], int | None]:
    """And the line that leaves nothing of them, if one does. Troops that stay may still support."""
    for number, said in stays.items():
        for stay in said if orders else ():
            orders = [left for order in orders for left in _left(order, stay, situation)]
            if not orders:
                return [], number
    return orders, None


def _left(order: AnyOrder, stay: Stay, situation: Situation) -> list[AnyOrder]:
    if isinstance(order, o.Defend):
        return [order]
    left = without(order, stay.covers, situation)
    return [order] if not left and isinstance(order, o.Support) else left


def _may_be_held(
    orders: Sequence[AnyOrder], stays: Mapping[int, Sequence[Stay]], situation: Situation
) -> int | None:
    """Only an order that names no kind takes troops along unasked."""
    broad = [
        order
        for order in orders
        if stays and not getattr(order, "kind", None) and not isinstance(order, o.Defend)
    ]
    sent: list[Post] = [post for order in broad for post in posts(order, situation)]
    return next(
        (number for number, said in stays.items() if any(s.covers(post) for s in said for post in sent)), None
    )


def with_holders(lines: list[Line[AnyOrder]], situation: Situation) -> list[Line[AnyOrder]]:
    """Corps that are disbanded where there is no garrison belong to the one army there."""
    if any(isinstance(order, o.Detach) for line in lines for order in line.orders):
        return lines

    def held(order: AnyOrder) -> AnyOrder:
        if not isinstance(order, o.DisbandCorps) or order.army is not None:
            return order
        armies = situation.troops(None, [order.kind], [order.place])
        is_plain = len(armies) == 1 and not situation.troops(UNATTACHED, [order.kind], [order.place])
        return order.but(army=armies[0].army) if is_plain else order

    return [line.but(orders=tuple(map(held, line.orders))) for line in lines]
