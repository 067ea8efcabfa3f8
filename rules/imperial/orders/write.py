"""Orders as canonical text. Translations of these messages must keep to the words of `grammar.lark`."""

from rules.core.words import Words
from rules.imperial.model import orders as o
from rules.imperial.model.orders import (
    AnyAction,
    AnyOrder,
    BuildArmies,
    BuildFactory,
    Buy,
    Lay,
    March,
    Move,
    Tax,
)
from rules.imperial.model.position import Card
from rules.imperial.model.view import View


def card_name(card: Card, words: Words) -> str:
    return f"{words.faction(card.nation)} {card.value}"


def write(order: AnyOrder, words: Words) -> str:
    if isinstance(order, Lay):
        return words("lay {card}", card=card_name(order.card, words))
    action = _action(order, words)
    return (
        words("play {card}, {action}", card=card_name(order.card, words), action=action)
        if order.card
        else action
    )


def _action(order: AnyAction, words: Words) -> str:
    match order:
        case Buy(bond=bond, keep=True):
            return words("buy {card} to keep", card=card_name(bond, words))
        case Buy(bond=bond):
            return words("buy {card}", card=card_name(bond, words))
        case Tax(nation=nation):
            return words("tax {nation:faction}", nation=nation)
        case BuildFactory(place=place):
            return words("build a factory in {place:place}", place=place)
        case BuildArmies(places=places):
            return words("build armies in {places}", places=", ".join(map(words.place, places)))
        case Move(marches=marches):
            return words("move {marches}", marches=", ".join(_march(march, words) for march in marches))
    return words("pass")


def _march(march: March, words: Words) -> str:
    way = words("from {source:place} to {target:place}", source=march.source, target=march.target)
    return way if march.armies is None else f"{march.armies} {way}"


def as_sheet(view: View, order: o.AnyOrder) -> str:
    return write(order, Words("en", view.board, "imperial", {}))
