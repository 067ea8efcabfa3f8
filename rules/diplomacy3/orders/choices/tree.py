"""The questions of click entry. Their choices are generators, so only the branches looked at are built."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from rules.core.entry import Amount, Menu, Option
from rules.core.orders import Order
from rules.diplomacy3.model.orders import AnyOrder
from rules.diplomacy3.orders.choices.so_far import SoFar
from rules.diplomacy3.orders.write import write

_NUMBER = re.compile(r"[0-9]{1,12}(\.[0-9]{1,2})?")
_DONE = "done"


class Choice(NamedTuple):
    option: Option
    then: "Node"


class Ask(NamedTuple):
    prompt: str
    choices: Iterable[Choice]


class Count(NamedTuple):
    prompt: str
    amount: Amount
    then: Callable[[Decimal], "Node"]
    drafts: bool = False  # the order stands with the initial amount until another is given


class Draft(NamedTuple):
    """An order that may be given as it is, or changed further."""

    order: AnyOrder
    changes: Iterable[Choice]


Node = Ask | Count | Draft | AnyOrder


def walk(so_far: SoFar, root: Node, tokens: Sequence[str]) -> Menu:
    node: Node | None = root
    for token in tokens:
        node = _follow(_skipping(node), token)
    return _menu(so_far, _skipping(node))


def _skipping(node: Node | None) -> Node | None:
    """A number that has only one value is not asked for."""
    while isinstance(node, Count) and node.amount.low == node.amount.high:
        node = node.then(Decimal(node.amount.low))
    return node


def _follow(node: Node | None, token: str) -> Node | None:
    match node:
        case Draft(order) if token == _DONE:
            return order
        case Ask(_, choices) | Draft(_, choices):
            return next((then for option, then in choices if option.token == token), None)
        case Count(_, amount, then) if _NUMBER.fullmatch(token):
            number = Decimal(token)
            in_range = amount.low <= number <= amount.high and not (number - amount.low) % amount.step
            return then(number) if in_range else None
    return None


def _menu(so_far: SoFar, node: Node | None) -> Menu:
    if isinstance(node, Ask):
        options = tuple(_options(so_far, node.choices))
        return Menu(node.prompt, options) if options else Menu()
    if node is None or not _leads_to_order(so_far, node):
        return Menu()
    if isinstance(node, Count):
        draft = _menu(so_far, node.then(Decimal(node.amount.initial))).line if node.drafts else ""
        return Menu(node.prompt, amount=node.amount, draft=draft)
    if isinstance(node, Draft) and (changes := tuple(_options(so_far, node.changes))):
        done = _priced(so_far, Option(_DONE, so_far.words("Done")), node)
        draft = write(node.order, so_far.words)
        return Menu(draft, (done, *changes), draft=draft)
    return Menu(line=write(node.order if isinstance(node, Draft) else node, so_far.words))


def _options(so_far: SoFar, choices: Iterable[Choice]) -> Iterator[Option]:
    return (_priced(so_far, option, then) for option, then in choices if _leads_to_order(so_far, then))


def _leads_to_order(so_far: SoFar, node: Node) -> bool:
    match node:
        case Ask(_, choices):
            return any(_leads_to_order(so_far, choice.then) for choice in choices)
        case Count(_, amount, then):
            return amount.low <= amount.high and _leads_to_order(so_far, then(Decimal(amount.low)))
        case Draft(order):
            return so_far.allows(order)
    return so_far.allows(node)


def _priced(so_far: SoFar, option: Option, node: Node) -> Option:
    order = node.order if isinstance(node, Draft) else node
    price = so_far.price(order) if isinstance(order, Order) else None
    return option.but(hint=so_far.words("{price:n} L", price=price)) if price and not option.hint else option
