"""Reading a sheet against what its author knows: a design on turn 0, a salvo after it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from rules.core.order_lines import judged
from rules.core.orders import Line, Problem, Reading, Severity
from rules.core.records import cause
from rules.core.sheet_lines import sheet_lines
from rules.core.turns import Illegal
from rules.missile_war.model import design, grid
from rules.missile_war.model.country import Country
from rules.missile_war.model.orders import AnyOrder, Placing, Row
from rules.missile_war.model.supply import Supply
from rules.missile_war.model.view import View
from rules.missile_war.orders import faults, parse
from rules.missile_war.orders.check import Gunner, Surveyor, forfeit

Lines = tuple[Line[AnyOrder], ...]


def read(view: View, text: str) -> Reading[AnyOrder]:
    if view.me is None:
        return Reading(_judged(_parsed(text), _turn_away))
    if view.turn > 0:
        return _read_salvo(view, view.me, text)
    reading = read_design(view.me, text)
    country = Country(design.assemble(view.me, reading.orders))
    problems = faults.of_design(Supply(country), view.house_rules)
    return reading.but(advice=(*forfeit(country, problems), *problems, *reading.advice))


def read_design(side: str, text: str) -> Reading[AnyOrder]:
    """Line by line, without the rules that hold for a design as a whole."""
    lines = tuple(_parsed(text))
    cells = [cell for line in lines for o in line.orders if isinstance(o, Placing) for cell in o.cells]
    if 2 * sum(cell in grid.SIDES[grid.ENEMY[side]] for cell in cells) <= len(cells):
        return Reading(_judged(lines, Surveyor(side).admit))
    turned = tuple(line.but(orders=tuple(map(design.mirrored, line.orders))) for line in lines)
    return Reading(
        _judged(turned, Surveyor(side).admit), (Problem(Severity.DOUBTFUL, cause("mirrored"), "W1.1"),)
    )


def _read_salvo(view: View, side: str, text: str) -> Reading[AnyOrder]:
    gunner = Gunner(view, side)
    lines = _judged(_parsed(text), gunner.admit)
    unaimed = Problem(Severity.DOUBTFUL, cause("unaimed", missiles=gunner.missiles), "W5.1")
    return Reading(lines, (unaimed,) if gunner.missiles else ())


def _parsed(text: str) -> Iterator[Line[AnyOrder]]:
    next_row = 0
    for line in sheet_lines(text, parse.STYLE, parse.GRAMMAR):
        if (
            line.may_be_title
            and line.text
            and parse.is_title(line.text)
            and not parse.GRAMMAR.reads(line.text)
        ):
            yield line.read_as()
        else:
            yield (parsed := line.parsed(partial(parse.parse, next_row=next_row)))
            next_row = next((o.y + 1 for o in parsed.orders if isinstance(o, Row)), next_row)


def _turn_away(order: AnyOrder) -> None:
    raise Illegal("W5.1", "not_playing")


def _judged(lines: Iterable[Line[AnyOrder]], admit: Callable[[AnyOrder], None]) -> Lines:
    return tuple(judged(line, admit, go_on=True) for line in lines)
