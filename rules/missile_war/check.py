"""Reading a sheet against what its author knows: a design on turn 0, a salvo after it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from rules.core.order_lines import Misread
from rules.core.orders import Line, Problem, Reading, Severity, numbered
from rules.core.records import cause
from rules.core.turns import Illegal, require
from rules.missile_war import arms, design, faults, grid, parse
from rules.missile_war.buildings import Kind
from rules.missile_war.country import Country
from rules.missile_war.orders import AnyOrder, Build, Fire, Govern, Placing, Row
from rules.missile_war.steps.starvation import starved
from rules.missile_war.supply import Supply
from rules.missile_war.view import View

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


def forfeit(country: Country, problems: Iterable[Problem]) -> Iterator[Problem]:
    """Whoever has drawn something is told that one broken rule loses all of it."""
    if country.land and any(problem.refuses for problem in problems):
        yield Problem(Severity.DOUBTFUL, cause("will_be_replaced"), "W5.1")


def read_design(side: str, text: str) -> Reading[AnyOrder]:
    """Line by line, without the rules that hold for a design as a whole."""
    lines = tuple(_parsed(text))
    cells = [cell for line in lines for o in line.orders if isinstance(o, Placing) for cell in o.cells]
    if 2 * sum(cell in grid.SIDES[grid.ENEMY[side]] for cell in cells) <= len(cells):
        return Reading(_judged(lines, _Surveyor(side).admit))
    turned = tuple(line.but(orders=tuple(map(design.mirrored, line.orders))) for line in lines)
    return Reading(
        _judged(turned, _Surveyor(side).admit), (Problem(Severity.DOUBTFUL, cause("mirrored"), "W1.1"),)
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


class _Surveyor:
    """Admits the lines of a design that do not clash with those above them."""

    def __init__(self, side: str) -> None:
        self._side = grid.SIDES[side]
        self._governed = False
        self._rows: set[int] = set()
        self._objects: dict[grid.Cell, Kind] = {}

    def admit(self, order: AnyOrder) -> None:
        require(not isinstance(order, Fire), "W5.1", "design_first")
        if isinstance(order, Placing):
            outside = set(order.cells) - self._side
            require(not outside, "W1.1", "off_side", where=grid.listed(outside))
        match order:
            case Govern():
                require(not self._governed, "W4", "second_government")
                self._governed = True
            case Row():
                require(order.y not in self._rows, "W1.1", "second_row", row=order.y)
                self._rows.add(order.y)
            case Build():
                taken = [
                    cell for cell in order.cells if self._objects.get(cell, order.kind) is not order.kind
                ]
                require(not taken, "W2", "occupied", where=grid.listed(taken))
                self._objects |= dict.fromkeys(order.cells, order.kind)


class Gunner:
    """Admits as many missiles as will be ready once this turn's starvation is over (W5.3)."""

    def __init__(self, view: View, side: str) -> None:
        supply = Supply(starved(view.country(side)))
        self.missiles = self._launches = arms.launches(supply)
        self.over_the_edge = arms.may_fire_over_the_edge(supply.country)
        self.targets = grid.SIDES[grid.ENEMY[side]]

    def admit(self, order: AnyOrder) -> None:
        if not isinstance(order, Fire):
            raise Illegal("W5.1", "design_over")
        require(order.target in self.targets, "W5.1", "not_enemy_side", where=grid.place(order.target))
        require(self.over_the_edge or not order.over_the_edge, "W4.3", "flat_earth")
        require(self.missiles, "W5.1", "no_missile", most=self._launches)
        self.missiles -= 1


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
