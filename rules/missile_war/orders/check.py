"""Whether a line of a design, or a missile, is legal after those before it."""

from collections.abc import Iterable, Iterator

from rules.core.orders import Problem, Severity
from rules.core.records import cause
from rules.core.turns import Illegal, require
from rules.missile_war.model import arms, grid
from rules.missile_war.model.buildings import Kind
from rules.missile_war.model.country import Country
from rules.missile_war.model.hunger import starved
from rules.missile_war.model.orders import AnyOrder, Build, Fire, Govern, Placing, Row
from rules.missile_war.model.supply import Supply
from rules.missile_war.model.view import View


def forfeit(country: Country, problems: Iterable[Problem]) -> Iterator[Problem]:
    """Whoever has drawn something is told that one broken rule loses all of it."""
    if country.land and any(problem.refuses for problem in problems):
        yield Problem(Severity.DOUBTFUL, cause("will_be_replaced"), "W5.1")


class Surveyor:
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
