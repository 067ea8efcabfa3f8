"""Orders as canonical text. Translations of these messages must keep to the words of `grammar.lark`."""

from collections.abc import Iterable

from rules.core.words import N_, Words
from rules.imperator.model import orders as o
from rules.imperator.model.orders import (
    AcceptPact,
    AnyOrder,
    Attack,
    BreakPact,
    DeclinePact,
    EndTurn,
    Move,
    OfferPact,
    PactOrder,
    Place,
    PlaceRest,
    Reinforce,
    Trade,
)
from rules.imperator.model.position import FEWEST_DICE
from rules.imperator.model.view import View

_PACT_VERBS = {
    OfferPact: N_("offer pact to {other:faction}"),
    AcceptPact: N_("accept pact with {other:faction}"),
    DeclinePact: N_("decline pact with {other:faction}"),
    BreakPact: N_("break pact with {other:faction}"),
}


def write(order: AnyOrder, words: Words) -> str:
    match order:
        case Attack():
            return _attack(order, words)
        case Move(armies, source, target):
            return words(
                "move {n} from {source:place} to {target:place}", n=armies, source=source, target=target
            )
        case Reinforce():
            return words("take reinforcements")
        case Trade(letters):
            return words("trade {letters}", letters=letters)
        case Place(armies, country):
            return words("place {n} in {country:place}", n=armies, country=country)
        case PlaceRest():
            return words("place the rest")
        case EndTurn():
            return words("end turn")
        case _:
            return _pact(order, words)


def _attack(order: Attack, words: Words) -> str:
    parts = [words("attack {target:place} from {source:place}", source=order.source, target=order.target)]
    if order.limit != FEWEST_DICE:
        parts.append(words("with {n} dice", n=order.limit))
    if order.until is not None:
        parts.append(words("to the end") if order.until == 1 else words("until {n} are left", n=order.until))
    return ", ".join(parts)


def _pact(order: PactOrder, words: Words) -> str:
    verb = words(_PACT_VERBS[type(order)], other=order.other)
    if not order.continents:
        return verb
    first, second = order.continents
    return words("{verb} between {first:region} and {second:region}", verb=verb, first=first, second=second)


def as_sheet(view: View, orders: Iterable[o.AnyOrder]) -> str:
    words = Words("en", view.board, "imperator", {})
    return "\n".join(write(order, words) for order in orders)
