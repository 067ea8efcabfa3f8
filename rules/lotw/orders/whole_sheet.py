"""A sheet written out in the original's form, with its balances."""

from collections.abc import Sequence

from rules.core.words import Words
from rules.lotw.model import land
from rules.lotw.model.orders import AnyOrder
from rules.lotw.model.sums import Ledger
from rules.lotw.orders.write import closing_sum, faction_name, phrase, place_name, write


def whole_sheet(ledger: Ledger, orders: Sequence[AnyOrder], words: Words) -> str:
    """L2.5: the message that a player would have sent to a human GM."""
    language, turn = words.language, ledger.world.turn
    own = land.provinces_of(ledger.world, ledger.faction)
    opening = [place for place in ledger.places() if place in own or place in ledger.opening]
    lines = [
        f"{faction_name(ledger.faction, words)}.",
        phrase("opening", language, turn=turn),
        *(f"{place_name(place, words)} - {ledger.opening.get(place, 0)}" for place in opening),
        phrase("moves", language, turn=turn),
        *(write(order, words) for order in orders),
        phrase("closing", language, turn=turn),
        *(_closing(ledger, place, words) for place in ledger.places()),
        phrase("total", language, amount=sum(ledger.opening.values())),
    ]
    return "\n".join(lines)


def _closing(ledger: Ledger, place: str, words: Words) -> str:
    figures = closing_sum(ledger.fresh.get(place, 0), ledger.arrivals.get(place, ()))
    mark = phrase("attack", words.language) if place in ledger.attacked() else ""
    return f"{place_name(place, words)} - {figures}{mark}"
