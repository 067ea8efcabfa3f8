"""Orders as canonical text."""

from collections.abc import Iterable

from rules.core.words import Words
from rules.missile_war.model import grid
from rules.missile_war.model.orders import Adopt, AnyOrder, Build, Designate, Fire, Govern, Row, SeaRoute
from rules.missile_war.orders.vocabulary import word


def write(order: AnyOrder, words: Words) -> str:
    return _line(order, words.language)


def sheet(orders: Iterable[AnyOrder], language: str = "en") -> str:
    return "".join(f"{_line(order, language)}\n" for order in orders)


def _line(order: AnyOrder, language: str) -> str:
    def headed(heading: str, rest: str) -> str:
        return f"{word(heading, language)}: {rest}"

    match order:
        case Govern():
            return headed("government", word(order.government, language))
        case Adopt():
            return headed("options", ", ".join(word(id_, language) for id_ in order.options))
        case Row():
            return f"{order.y:02} {order.marks}"
        case Build():
            return headed(order.kind, _stretches(order.cells))
        case Designate():
            return headed(order.role, _stretches(order.cells))
        case SeaRoute():
            return headed("sea-route", " ".join(map(grid.place, order.cells)))
        case Fire():
            way = f" {word('edge', language)}" if order.over_the_edge else ""
            return f"{word('fire', language)} {grid.place(order.target)}{way}"


def _stretches(cells: Iterable[grid.Cell]) -> str:
    """Along rows, and what is then left single, down columns."""
    along = grid.runs(cells)
    single = {first for first, last in along if first == last}
    down = [(min(column), max(column)) for column in grid.groups(single)]
    stretches = sorted([run for run in along if run[0] not in single] + down)
    return " ".join("-".join(map(grid.place, dict.fromkeys(ends))) for ends in stretches)
