"""Reading a sheet against what its author knows: a design on turn 0, a salvo after it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from rules.core.order_lines import Misread
from rules.core.orders import Line, Problem, Reading, Severity, numbered
from rules.core.records import cause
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
    lines = list(numbered(text))
    next_row, on_top = 0, len(lines) > 1  # a title needs something under it
    for number, typed in lines:
        line = parse.plain(typed)
        if not line or (on_top and parse.is_title(line)):
            yield Line(number, typed)
        else:
            yield (parsed := _parsed_line(number, typed, line, next_row))
            next_row = next((o.y + 1 for o in parsed.orders if isinstance(o, Row)), next_row)
        on_top = on_top and not line


def _parsed_line(number: int, typed: str, line: str, next_row: int) -> Line[AnyOrder]:
    try:
        return Line(number, typed, tuple(parse.parse(line, next_row)))
    except Misread as misread:
        mended = line.replace(*misread.mend, 1) if misread.mend else ""
        return Line(number, typed, problems=(misread.problem.but(suggestion=mended),))


def _turn_away(order: AnyOrder) -> None:
    raise Illegal("W5.1", "not_playing")


def _judged(lines: Iterable[Line[AnyOrder]], admit: Callable[[AnyOrder], None]) -> Lines:
    def judged(line: Line[AnyOrder]) -> Line[AnyOrder]:
        orders, problems = [], list(line.problems)
        for order in line.orders:
            try:
                admit(order)
                orders.append(order)
            except Illegal as illegal:
                problems.append(Problem(Severity.ILLEGAL, illegal.cause, illegal.clause))
        return line.but(orders=tuple(orders), problems=tuple(p for p, _ in groupby(problems)))

    return tuple(map(judged, lines))
