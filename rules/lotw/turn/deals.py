"""Gifts and swaps (L1.5): agreed with the manoeuvres, carried out at the change of turn."""

from collections.abc import Collection, Iterator

from rules.core.events import Fate
from rules.core.records import cause
from rules.lotw.model.events import DealVoid
from rules.lotw.model.orders import Give, Swap
from rules.lotw.model.position import Deal, War
from rules.lotw.model.turn import Turn


def agree(turn: Turn) -> tuple[Deal, ...]:
    deals = []
    for gift in turn.orders(Give):
        deals.append(Deal(gift.faction, gift.order.faction, gift.order.place))
        turn.judge(gift, "L1.5", Fate.DONE, cause("deal_agreed"))
    swaps = {given.faction: given.order for given in turn.orders(Swap)}
    for given in turn.orders(Swap):
        faction, _, swap = given
        if swaps.get(swap.faction) == Swap(place=swap.wanted, wanted=swap.place, faction=faction):
            deals.append(Deal(faction, swap.faction, swap.place, swap.wanted))
            turn.judge(given, "L1.5", Fate.DONE, cause("deal_agreed"))
        else:
            turn.judge(given, "L1.5", Fate.FAILED, cause("swap_unmatched", faction=swap.faction))
    return tuple(deals)


def still_good(war: War, lost: Collection[str], turn: Turn) -> Iterator[Deal]:
    for deal in war.deals:
        if deal.place in lost or deal.wanted in lost:
            turn.note(DealVoid(deal=deal))
        else:
            yield deal
